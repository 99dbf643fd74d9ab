package variant

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board/surface"
)

// quietHost drops what comes from the background, so that only Stop ends a pause.
func quietHost(t *testing.T) Host {
	test.NewTempApp(t).Settings().SetTheme(look.Theme{})
	t.Cleanup(func() { words.Use("en") })
	return Host{Dispatch: func(func()) {}, Changed: func() {}}
}

func TestEveryLessonIsPlayedByItsSentences(t *testing.T) {
	host := quietHost(t)
	for _, language := range []string{"en", "ja"} {
		words.Use(language)
		s := NewLessons(variant.Begin(0), host)
		s.Content().Resize(fyne.NewSize(900, 540))
		var refused []string
		for i, l := range variant.Lessons() {
			s.OpenLesson(i)
			for steps, done := 0, false; !done; steps++ {
				var text string
				text, done = s.instruction()
				if steps > 2 || !strings.Contains(text, unbroken(s.taskLabel())) || strings.HasPrefix(s.panel.title.Text(), "lesson.") {
					t.Fatalf("%s, %s: %q", language, l.ID, text)
				}
				if label := s.taskLabel(); !done && !s.OnTyped(label) {
					refused = append(refused, label)
				}
				s.Stop()
			}
			if string(s.doc.Game().Replay()) != string(l.Game.Replay()) {
				t.Errorf("%s was played as %s", l.ID, s.History())
			}
		}
		if !slices.Equal(refused, []string{"P*c4"}) {
			t.Errorf("refused: %q", refused)
		}
	}
}

func TestAWrongMoveIsShownAndTakenBack(t *testing.T) {
	s := NewLessons(variant.Begin(0), quietHost(t))
	start := s.scene.Position
	if s.OnTyped("e1d1"); s.scene.Position == start {
		t.Error("the move is not shown")
	}
	if s.Stop(); s.scene.Position != start || s.doc.End() != 0 || !strings.Contains(s.Message().Text, "try P\u00a0e3–e4") {
		t.Errorf("%s%+v", s.History(), s.Message())
	}
}

func TestReplacedMovesAndResignationAreUndone(t *testing.T) {
	doc := variant.New(surface.NewGame(surface.Mobius.Start(), 0), study.Origin{})
	s := NewGame(doc, quietHost(t))
	s.OnTyped("e3e4")
	s.OnTyped("e9e8")
	s.Resign()
	const whole = "Möbius strip\n1 ▲P e3–e4\n2 △P e9–e8\nSente (Black) resigns. Gote (White) wins.\n"
	if s.History() != whole || s.OnTyped("e4e5") {
		t.Fatal(s.History())
	}
	doc.MarkSaved(doc.Revision(), study.Origin{})
	s.Step(-3)
	if s.OnTyped("e3e4"); s.History() != whole || doc.Modified() {
		t.Errorf("following the game changed it: %s", s.History())
	}
	if s.OnTyped("d9d8"); doc.End() != 2 || !doc.Modified() || !strings.Contains(s.Message().Detail, "2 moves") {
		t.Errorf("%s%+v", s.History(), s.Message())
	}
	if s.Undo(); s.History() != whole || doc.Ply() != 1 || doc.Modified() {
		t.Errorf("undone at %d: %s", doc.Ply(), s.History())
	}
	if s.Redo(); !strings.HasSuffix(s.History(), "2 △P d9–d8\n") {
		t.Errorf("redone: %s", s.History())
	}
}

func TestTheStatusTellsOfCheckAndRefusals(t *testing.T) {
	host := quietHost(t)
	block := variant.Lessons()[slices.IndexFunc(variant.Lessons(), func(l surface.Lesson) bool { return l.ID == "block" })]
	s := NewGame(variant.New(block.Game, study.Origin{}), host)
	if !strings.HasPrefix(s.Message().Text, "Check") {
		t.Errorf("got %+v", s.Message())
	}
	for text, want := range map[string]string{"d2c2": "王手放置", "e1e2": "in check on that square", "d2d5": "gold cannot reach", "P*a5": "no pawn in hand", "7g7f": "Write it like"} {
		if s.OnTyped(text) || !s.Message().Alarm || !strings.Contains(s.Message().Text, want) {
			t.Errorf("%s: %+v", text, s.Message())
		}
	}
}
