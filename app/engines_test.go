package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/engine/review"
	"tsugiban/tsume/practice"
)

// addEngine gives the window an engine, in place of the built-in one.
func (r *rig) addEngine(name, path string, args ...string) {
	r.host.Engines.Change(func(all *store.Engines) {
		all.Put("", store.Engine{Name: name, Path: store.Path(path), Arguments: strings.Join(args, " ")})
	})
}

func TestANewUserAnalysesReviewsAndPlaysWithNothingToSetUp(t *testing.T) {
	r := newRig(t)
	r.play("7g7f", "3c3d", "8h3c")
	r.review()
	if score, _ := r.doc().Node().Score(); score.Centipawns > -500 || len(review.FindingsAt(r.doc().Node())) == 0 {
		t.Errorf("giving the bishop away is noted as %q", r.doc().Node().Comment())
	}

	r.menu("menu.engine")
	if !r.can("menu.add_line") || r.Dialogs.Current() != nil {
		t.Errorf("analysis asks %+v", r.Dialogs.Current())
	}
	r.menu("menu.play_game")
	r.tap("Position in view")
	r.tap("Start the game (Enter)")
	r.awaitText("Your move")
	r.play("2b3c")
	r.until("its move", func() bool { return r.doc().Node().Ply() == 5 })
	for _, name := range []string{"menu.engine", "menu.search_mate", "menu.review_game", "menu.review_graph", "toolkit.Undo", "menu.delete"} {
		if r.can(name) {
			t.Errorf("%s is there during the game", name)
		}
	}
	if strings.Contains(r.copied(), "評価値") || len(r.tabs) != 2 {
		t.Error("the game has the review's scores")
	}
	r.tap("Resign")
	r.answer("Resign this game", "Resign")
	r.tap("Review this game")
	r.until("the review", func() bool { return !r.current.screen.IsWorking() })
	if !r.sees("Your moves") {
		t.Error("the report is not the user's")
	}
}

func TestAMatingProblemIsReviewedWithoutAnEngine(t *testing.T) {
	r := newRig(t)
	r.OpenFiles([]string{r.write("a.usi", "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1 moves G*6b")})
	r.awaitTitle("a.usi")
	r.review()
	if found := review.FindingsAt(r.doc().Line()[1]); r.Dialogs.Current() != nil || len(found) != 1 || found[0].Kind != review.MissedMate {
		t.Errorf("found %v, and asked %+v", found, r.Dialogs.Current())
	}
}

func TestTheEnginePanelIsRaisedAndItsEngineEndsWithItsTab(t *testing.T) {
	r := newRig(t)
	first := r.current
	r.menu("menu.engine")
	r.awaitText("Depth")
	r.menu("menu.search_mate")
	behind := !r.sees("Depth")
	r.menu("menu.engine")
	if !behind || !r.sees("Depth") {
		t.Error("the engine is not in front of the mate search")
	}
	r.tap("Mate")
	r.awaitText("No mate")
	r.NewBoard()
	r.closeTab(first)
	backgroundtest.Group(t, &r.Running)
	if r.can("menu.add_line") {
		t.Error("an engine panel is still open")
	}
}

// choose picks an option in the drop-down list that has it.
func (r *rig) choose(option string) {
	lists := shown[*look.Select](r)
	lists[slices.IndexFunc(lists, func(s *look.Select) bool { return slices.Contains(s.Options, option) })].SetSelected(option)
}

func TestATossDecidesTheSidesAndALossLowersTheLevel(t *testing.T) {
	r := newRig(t)
	r.ChangeSettings(func(s *store.Settings) { s.Strength = practice.DanPlayer })
	first := r.Data.Settings.Get().Strength.FirstLevel()
	r.ShowPlay()
	r.tap("Toss for it")
	r.key(fyne.KeyReturn)
	r.awaitText("Your move")
	game := r.doc().Record()
	toldSente := r.sees("3 face up") || r.sees("4 face up") || r.sees("5 face up")
	if !r.sees("The toss") || toldSente != (game.Header("先手") == "You") {
		t.Errorf("the toss does not match %v", game.Headers())
	}
	r.tap("Resign")
	r.answer("Resign this game", "Resign")
	r.awaitText("You lost")
	r.tap("Play again")
	if want := fmt.Sprintf("Level %d (suggested)", first-1); !strings.HasPrefix(shown[*look.Select](r)[0].Selected, want) || !r.sees("Game rating 1200 (-200)") {
		t.Errorf("the opponent is not %s", want)
	}
}

func TestAGameHasItsOwnOpponentAndSurvivesAKill(t *testing.T) {
	r := newRig(t).resumed()
	r.addEngine("Gone", r.path("gone"))
	r.menu("menu.play_game")
	r.tap("Handicap")
	r.choose("Increment")
	r.key(fyne.KeyReturn)
	r.awaitTurn()
	r = r.restart(nil)
	game := r.doc().Record()
	took, _ := game.Root().Last().Time()
	opponentsClock := words.Clock(10*60 + 30 - int(took.Spent.Seconds()))
	if !r.sees("Paused") || r.typed("76歩") || !r.sees(opponentsClock) || len(r.tabs) != 1 || game.Header("上手") != "Tsugiban Lv2" || game.Header("下手") != "You" {
		t.Fatalf("%d tabs, headers %v", len(r.tabs), game.Headers())
	}
	if r.Reviewer.IsUserBusy() {
		t.Error("a paused game holds up the library's reviews")
	}
	r.key(fyne.KeySpace)
	r.awaitTurn()
	r.play("76歩")
}

// awaitTurn resumes a timed game whenever a stall of a busy machine pauses it.
func (r *rig) awaitTurn() {
	r.t.Helper()
	r.until("the user's turn", func() bool {
		if r.sees("Paused") {
			r.key(fyne.KeySpace)
		}
		return r.sees("Your move")
	})
}
