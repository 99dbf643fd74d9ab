package app

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/kifio/library"
)

func TestGuessingMovesHidesTheRestAndChangesNothing(t *testing.T) {
	r := newRig(t)
	r.openFile("a.kifu", "先手：Abe\n後手：Baba\n1 ７六歩(77)\n2 ３四歩(33)\n3 ２六歩(27)\n*a hidden comment\n4 ８四歩(83)\n5 ２五歩(26)\n")
	record, rating := r.current, r.Learner.Progress.Rating()
	r.tap("Guess the move")
	r.answer("Guess the move", "☗ Abe")
	r.play("7g7f")
	r.until("the reply", func() bool { return r.sees("The game's move") && strings.Contains(r.message().Aside, "3d") })
	if r.sees("a hidden comment") || r.sees("2六歩") {
		t.Error("the next move shows")
	}
	r.play("8h3c+")
	r.awaitText("Worse than the game's")
	r.key(fyne.KeyR)
	r.awaitText("Your worst guesses")
	shown[*movelist.List](r)[0].OnTapped(1)
	r.awaitText("Worse than the game's")
	if r.typed("2g2f") {
		t.Error("a move has two guesses")
	}
	r.key(fyne.KeyReturn)
	r.until("the reply", func() bool { return r.sees("a hidden comment") && strings.Contains(r.message().Aside, "8d") })
	r.tap("Show the move")
	r.awaitText("The game's move: 1 of 2 (50%)")
	r.tap("Close")
	if r.current != record || record.modified() || r.doc().Node().Ply() != 0 || r.Learner.Progress.Rating() != rating {
		t.Error("the record or the rating has changed")
	}
}

func TestAWonPositionIsPlayedOutAndDoesNotCount(t *testing.T) {
	r := newRig(t)
	r.ChangeSettings(func(s *store.Settings) { s.AddName("taro") })
	path := r.write("a.kifu", "先手：taro\n後手：Abe\n*#評価値=0\n1 ７六歩(77)\n*#評価値=0\n2 ３四歩(33)\n*#評価値=2000\n"+
		"3 ２六歩(27)\n*#評価値=-2000\n4 ８四歩(83)\n*#評価値=-2000\n5 投了\n")
	r.OpenFiles([]string{r.folder})
	r.awaitText("1 of 1 game")
	r.tap("My weaknesses")
	r.awaitText("You lost 1 of the 1 games")
	r.tap("Win it from here")
	r.awaitText("vs Abe, move 3")
	r.tap("Win it from here")
	r.answer("Win it from here", "Cancel")

	r.OpenFiles([]string{path})
	r.awaitText("Accuracy")
	r.tap("Summary")
	r.tap("Win it from here (move 3)")
	r.answer("Win it from here", "Level 10")
	r.awaitTurn()
	r.tap("Resign")
	r.answer("Resign", "Resign")
	g := library.Describe(r.doc().Record())
	if _, counts := g.SideOf([]string{"taro"}); counts || len(g.Moves) != 2 || g.Players[0] != "taro" || len(r.Data.Engines.Get().Results) > 0 {
		t.Errorf("the game is %+v", g)
	}
}
