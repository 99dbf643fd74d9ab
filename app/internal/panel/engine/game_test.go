package engine

import (
	"strings"
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/engine/usi/usitest"
	"tsugiban/kifio/record"
)

var asBlack = Terms{User: board.Black, Time: time.Second}

// thinking returns a game in which the engine is to answer ▲７六歩.
func thinking(t *testing.T, answer string) *rig {
	r := newRig(t, board.Even.Position(), usitest.Script{"go": {answer}})
	r.play(asBlack)
	r.await("Your move")
	r.move("7g7f")
	return r
}

func TestTheEnginesMoveIsAnOrdinaryEdit(t *testing.T) {
	r := thinking(t, "bestmove 3c3d")
	if !r.scene().Locked {
		t.Error("the user may move the engine's pieces")
	}
	r.await("Your move")
	r.want("7g7f 3c3d")
	r.doc.Undo()
	r.want("7g7f")
	if !r.state.isAway() || r.state.task != (task{}) {
		t.Fatalf("after undo: %q", r.status())
	}
	r.view.playOn.OnTapped()
	r.await("Your move")
	r.resign()
	r.await("Game over")
	r.want("7g7f 3c3d 投了")
}

func TestAnAnswerNeverLandsElsewhere(t *testing.T) {
	for want, leave := range map[string]func(*rig){
		"7g7f":      func(r *rig) { r.doc.Step(-1) },
		"":          func(r *rig) { r.doc.Delete() },
		"7g7f 2g2f": func(r *rig) { r.doc.Step(-1); r.move("2g2f") },
		"7g7f 8c8d": func(r *rig) { r.move("8c8d") },
	} {
		r := thinking(t, "bestmove 3c3d")
		late := r.next()
		leave(r)
		late()
		r.want(want)
	}
}

func TestTheMoveWaitsForTheUsersTyping(t *testing.T) {
	r := thinking(t, "bestmove 3c3d")
	r.state.Dialogs.Tell("", "")
	r.await("Ready to move")
	r.doc.SetComment("first")
	r.want("7g7f")
	r.state.Dialogs.Choose(0)
	r.await("Your move")
	r.want("7g7f 3c3d")
}

func TestTakeBackKeepsWhatWasNoted(t *testing.T) {
	for comment, want := range map[string]string{"": "", "sharp": "7g7f 3c3d"} {
		r := thinking(t, "bestmove 3c3d")
		r.await("Your move")
		r.doc.SetComment(comment)
		r.state.takeBack()
		r.want(want)
		if r.doc.Node().Ply() != 0 || r.state.isAway() {
			t.Errorf("at ply %d: %q", r.doc.Node().Ply(), r.status())
		}
	}
}

func TestResignationsAndFaultsStopPlay(t *testing.T) {
	for _, c := range []struct{ answer, status, moves string }{
		{"bestmove resign", "Game over", "7g7f 投了"},
		{"bestmove win", "illegal move", "7g7f"},
		{"bestmove 7g7f", "illegal move", "7g7f"},
		{"!exit", "quit unexpectedly", "7g7f"},
	} {
		r := thinking(t, c.answer)
		r.await(c.status)
		r.want(c.moves)
		if r.scene().Locked {
			t.Errorf("%s leaves the board locked", c.answer)
		}
	}
}

func TestATrueDeclarationEndsTheGame(t *testing.T) {
	start, err := board.ParseSFEN("4K4/RRBB5/GGGGSS3/9/9/9/9/9/4k4 b 2S4N 1")
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t, start, usitest.Script{"go": {"bestmove win"}})
	r.play(Terms{User: board.White, Time: time.Second})
	r.await("Game over")
	r.want("入玉勝ち")
}

func TestTheHandicapGiverOpens(t *testing.T) {
	r := newRig(t, board.Handicaps()[1].Position(), usitest.Script{"go": {"bestmove 3c3d"}})
	r.play(asBlack)
	r.await("Your move")
	r.want("3c3d")
}

func TestTheEngineHearsHowItsGameEnded(t *testing.T) {
	for _, c := range []struct {
		answer, want string
		end          func(*rig) error
	}{
		{"resign", "lose", nil},
		{"3c3d", "win", func(r *rig) error { r.resign(); return nil }},
		{"3c3d", "win", func(r *rig) error { return r.doc.End(record.TimeUp) }},
		{"3c3d", "draw", func(r *rig) error { return r.doc.End(record.Impasse) }},
	} {
		r := newRig(t, board.Even.Position(), usitest.Script{"go": {"bestmove " + c.answer}, "go infinite": {"!echo"}, "stop": {"bestmove resign"}})
		r.play(asBlack)
		r.await("Your move")
		r.move("7g7f")
		if c.end != nil {
			r.await("Your move")
			if err := c.end(r); err != nil {
				t.Fatal(err)
			}
		}
		r.await("Game over")
		r.state.stopPlaying()
		r.await("go infinite")
		if heard := r.status(); !strings.Contains(heard, "|gameover "+c.want+"|isready|usinewgame|") || strings.Count(heard, "gameover") != 1 {
			t.Errorf("want %s once in %s", c.want, heard)
		}
	}
}
