package variant

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/screen/screentest"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/words"
	"tsugiban/board/surface"
)

// quietHost runs nothing that comes from the background, so that only endPause ends a pause.
func quietHost(t *testing.T) *screen.Host {
	t.Cleanup(func() { words.Use("en") })
	host, _, _ := screentest.NewHost(t)
	return host
}

func TestEveryLessonIsPlayedByItsSentences(t *testing.T) {
	host := quietHost(t)
	for _, language := range []string{"en", "ja"} {
		words.Use(language)
		s := newLessons(host, 0)
		s.Content().Resize(fyne.NewSize(900, 540))
		var refused []string
		for i, l := range variant.Lessons() {
			s.openLesson(i)
			for steps, done := 0, false; !done; steps++ {
				var text string
				text, done = s.instruction()
				if steps > 2 || !strings.Contains(text, nonBreaking(s.taskLabel())) || strings.HasPrefix(s.sidebar.title.Text(), "lesson.") {
					t.Fatalf("%s, %s: %q", language, l.ID, text)
				}
				if label := s.taskLabel(); !done && !s.OnTyped(label) {
					refused = append(refused, label)
				}
				s.endPause()
			}
			if string(s.doc.Game().Replay()) != string(l.Game.Replay()) {
				t.Errorf("%s was played as %s", l.ID, s.historyText())
			}
		}
		if !slices.Equal(refused, []string{"P*c4"}) {
			t.Errorf("refused: %q", refused)
		}
	}
}

func TestAWrongMoveIsShownAndTakenBack(t *testing.T) {
	s := newLessons(quietHost(t), 0)
	start := s.scene.Position
	s.OnTyped("e1d1")
	if s.scene.Position == start {
		t.Error("the move is not shown")
	}
	s.endPause()
	if s.scene.Position != start || s.doc.End() != 0 || !strings.Contains(s.Message().Text, "try P\u00a0e3–e4") {
		t.Errorf("%s%+v", s.historyText(), s.Message())
	}
}

func TestReplacedMovesAndResignationAreUndone(t *testing.T) {
	doc := variant.New(surface.NewGame(surface.Mobius.Start(), 0), study.Origin{})
	s := newScreen(doc, nil, store.VariantTerms{}, quietHost(t))
	s.OnTyped("e3e4")
	s.OnTyped("e9e8")
	s.Resign()
	const whole = "Möbius strip\n1 ▲P e3–e4\n2 △P e9–e8\nSente (Black) resigns. Gote (White) wins.\n"
	if s.historyText() != whole || s.OnTyped("e4e5") {
		t.Fatal(s.historyText())
	}
	doc.MarkSaved(doc.Revision(), study.Origin{})
	s.Step(-3)
	s.OnTyped("e3e4")
	if s.historyText() != whole || doc.Modified() {
		t.Errorf("following the game changed it: %s", s.historyText())
	}
	s.OnTyped("d9d8")
	if doc.End() != 2 || !doc.Modified() || !strings.Contains(s.Message().Detail, "2 moves") {
		t.Errorf("%s%+v", s.historyText(), s.Message())
	}
	s.Undo()
	if s.historyText() != whole || doc.Ply() != 1 || doc.Modified() {
		t.Errorf("undone at %d: %s", doc.Ply(), s.historyText())
	}
	s.Redo()
	if !strings.HasSuffix(s.historyText(), "2 △P d9–d8\n") {
		t.Errorf("redone: %s", s.historyText())
	}
}

func TestTheStatusTellsOfCheckAndRefusals(t *testing.T) {
	host := quietHost(t)
	block := variant.Lessons()[slices.IndexFunc(variant.Lessons(), func(l surface.Lesson) bool { return l.ID == "block" })]
	s := newScreen(variant.New(block.Game, study.Origin{}), nil, store.VariantTerms{}, host)
	if !strings.HasPrefix(s.Message().Text, "Check") {
		t.Errorf("got %+v", s.Message())
	}
	for text, want := range map[string]string{"d2c2": "王手放置", "e1e2": "in check on that square", "d2d5": "gold cannot reach", "P*a5": "no pawn in hand", "7g7f": "Write it like"} {
		if s.OnTyped(text) || !s.Message().Alarm || !strings.Contains(s.Message().Text, want) {
			t.Errorf("%s: %+v", text, s.Message())
		}
	}
}
