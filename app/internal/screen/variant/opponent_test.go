package variant

import (
	"encoding/json"
	"strings"
	"testing"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/screen/screentest"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/board"
	"tsugiban/board/surface"
)

func open(t *testing.T, host *screen.Host, state recovery.Tab, origin study.Origin, moves ...string) *Screen {
	g := surface.NewGame(surface.Mobius.Start(), 0)
	for _, move := range moves {
		g, _ = g.PlayText(move)
	}
	s := Kind.Open(host, state, document.Variant{Document: variant.New(g, origin)}).(*Screen)
	t.Cleanup(s.Close)
	s.SetVisible(true)
	return s
}

func TestAMoveIsAnsweredAndTakenBackWithItsReply(t *testing.T) {
	host, _, queue := screentest.NewHost(t)
	s := open(t, host, recovery.Tab{}, study.Origin{})
	s.OnTyped("e3e4")
	if s.OnTyped("e9e8") || !s.scene.Locked || s.CanResign() || !strings.Contains(s.Message().Text, "other side's turn") {
		t.Errorf("the user can act for the opponent: %+v", s.Message())
	}
	queue.Until(t, func() bool { return s.doc.Ply() == 2 }, "the reply")
	whole := s.historyText()
	for _, step := range []struct {
		name       string
		do         func()
		ply, plies int
	}{
		{"undo", s.Undo, 0, 0},
		{"redo", s.Redo, 2, 2},
		{"take back", s.TakeBack, 0, 0},
		{"undo of that", s.Undo, 2, 2},
		{"the same move again", func() { s.Step(-2); s.OnTyped("e3e4") }, 2, 2},
	} {
		if step.do(); s.doc.Ply() != step.ply || s.doc.End() != step.plies || step.plies == 2 && s.historyText() != whole {
			t.Fatalf("%s: at %d of %s", step.name, s.doc.Ply(), s.historyText())
		}
	}
}

func TestAFinishedSearchIsNotPlayedAfterAChange(t *testing.T) {
	for name, change := range map[string]func(*Screen){
		"undo": (*Screen).Undo, "take back": (*Screen).TakeBack, "close": (*Screen).Close,
		"hide": func(s *Screen) { s.SetVisible(false) }, "step": func(s *Screen) { s.Step(-1) },
		"two people": func(s *Screen) { s.choose(store.VariantTerms{}) },
	} {
		host, _, _ := screentest.NewHost(t)
		queue := backgroundtest.NewQueue()
		host.Dispatch = queue.Dispatch
		s := open(t, host, recovery.Tab{}, study.Origin{})
		s.OnTyped("e3e4")
		queue.Next(t)() // The pause ends.
		reply := queue.Next(t)
		change(s)
		before := s.historyText()
		if reply(); s.historyText() != before {
			t.Errorf("%s: %s", name, s.historyText())
		}
	}
}

func TestTheTermsThatAGameOpensWith(t *testing.T) {
	host, _, queue := screentest.NewHost(t)
	first, chosen := open(t, host, recovery.Tab{}, study.Origin{}), store.VariantTerms{Level: 3, User: board.White}
	first.choose(chosen)
	queue.Until(t, func() bool { return first.doc.Ply() == 1 }, "the first move")
	if first.Chart.Viewer() != board.White || first.takeBackPly() >= 0 || first.doc.CanUndo() {
		t.Error("the board is not turned, or the opponent's move can be taken back alone")
	}
	stored := func(text string) recovery.Tab {
		return recovery.Tab{Panels: map[string]json.RawMessage{termsKey: []byte(text)}}
	}
	for name, c := range map[string]struct {
		s    *Screen
		want store.VariantTerms
	}{
		"a new game":             {open(t, host, recovery.Tab{}, study.Origin{}), chosen},
		"a file":                 {open(t, host, recovery.Tab{}, study.Origin{Path: "a.json"}), store.VariantTerms{}},
		"an older release's tab": {open(t, host, recovery.Tab{ID: "a"}, study.Origin{}, "e3e4"), store.VariantTerms{}},
		"a tab":                  {open(t, host, stored(`{"level":2,"user":0}`), study.Origin{}, "e3e4"), store.VariantTerms{Level: 2}},
		"values out of range":    {open(t, host, stored(`{"level":9,"user":7}`), study.Origin{}), chosen},
		"damaged terms":          {open(t, host, stored(`"x"`), study.Origin{}), store.VariantTerms{}},
		"lessons":                {newLessons(host, 0), store.VariantTerms{}},
	} {
		if c.s.terms != c.want {
			t.Errorf("%s: %+v", name, c.s.terms)
		}
	}
}
