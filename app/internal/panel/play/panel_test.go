package play

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/app/internal/doc/match"
	"tsugiban/app/internal/panel/paneltest"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/window/windowtest"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/clock"
	"tsugiban/engine"
	"tsugiban/engine/usi"
	"tsugiban/engine/usi/usitest"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func TestMain(m *testing.M) {
	usitest.ServeIfEngine()
	m.Run()
}

// rig is a game against a scripted engine, with the test as its UI thread.
type rig struct {
	*Panel
	t      *testing.T
	queue  backgroundtest.Queue
	sounds int
}

var asBlack = match.Terms{Engine: "Mock"}

func newRig(t *testing.T, start board.Position, with match.Terms, answer string) *rig {
	w, queue := windowtest.New(t)
	path, args := usitest.Script{"go": {answer}, "go infinite": {"!echo", "bestmove resign"}}.Command()
	w.Data.Engines.Change(func(all *store.Engines) {
		all.AnswersAtOnce = true
		all.Put("", store.Engine{Name: "Mock", Path: store.Path(path), Arguments: `"` + strings.Join(args, `" "`) + `"`})
	})
	state, _ := json.Marshal(match.State{Terms: with, Begins: true})
	r := &rig{Panel: newPanel(paneltest.Host(w, with.NewRecord(start, nil, "Me")), state), t: t, queue: queue}
	w.Speaker = func([]byte) { r.sounds++ }
	t.Cleanup(func() { r.Close() })
	return r
}

// thinking returns a game in which the engine is to answer ▲７六歩.
func thinking(t *testing.T, with match.Terms, answer string) *rig {
	r := newRig(t, board.Even.Position(), with, answer)
	r.await("Your move")
	r.move("7g7f")
	return r
}

func (r *rig) status() string { return r.view.headline.Text() + "|" + r.view.detail.Text() }

func (r *rig) await(status string) {
	r.t.Helper()
	r.queue.Until(r.t, func() bool { return strings.Contains(r.status(), status) }, status)
}

func (r *rig) move(moves ...string) {
	r.t.Helper()
	for _, move := range moves {
		if err := r.host.Doc.PlayText(move); err != nil {
			r.t.Fatal(move, err)
		}
	}
}

func (r *rig) want(moves string) {
	r.t.Helper()
	var all []string
	for n := range r.host.Doc.Record().All() {
		if n.Ending() != record.NoEnding {
			all = append(all, n.Ending().String())
		} else if n.Parent() != nil {
			all = append(all, n.Move().String())
		}
	}
	if got := strings.Join(all, " "); got != moves {
		r.t.Fatalf("the record is %q, want %q", got, moves)
	}
}

func (r *rig) clocks() string {
	players := r.host.Pane.Scene().Players
	return players[board.Black].Clock + " " + players[board.White].Clock
}

func TestTheEngineAnswersAtTheEndOfTheGameWhereverTheCursorIs(t *testing.T) {
	r := thinking(t, asBlack, "bestmove 3c3d")
	if !r.host.Pane.Scene().Locked {
		t.Error("the user may move the engine's pieces")
	}
	r.host.Doc.Step(-1)
	r.await("Your move")
	r.want("7g7f 3c3d")
	r.host.Doc.Step(-2)
	if !r.host.Pane.Scene().Locked {
		t.Error("the user may move in an earlier position")
	}
	r.game.end(record.Resigned)
	r.want("7g7f 3c3d 投了")
	if r.status() != "You lost|Sente (Black) resigns. Gote (White) wins." || r.host.Playing || r.State() != nil {
		t.Errorf("got %q", r.status())
	}
}

func TestAnAnswerIsDroppedWithTheMoveTakenBack(t *testing.T) {
	r := thinking(t, asBlack, "bestmove 3c3d")
	r.queue.Until(t, func() bool { return r.game.answer != nil })
	r.game.takeBack()
	r.game.tick()
	r.want("")
}

func TestTheMoveWaitsForADialogWithItsClockStopped(t *testing.T) {
	r := thinking(t, asBlack, "bestmove 3c3d")
	r.host.Dialogs.Tell("", "")
	r.await("Ready to move")
	used := r.game.thisMove.Elapsed()
	r.queue.Next(t)()
	r.want("7g7f")
	if r.game.thisMove.Elapsed() != used {
		t.Error("the engine's time runs")
	}
	r.host.Dialogs.Choose(0)
	r.await("Your move")
	r.want("7g7f 3c3d")
}

func TestResignationsAndFaultsStopPlay(t *testing.T) {
	for _, c := range []struct{ answer, status, moves string }{
		{"bestmove resign", "You won", "7g7f 投了"},
		{"bestmove win", "illegal move", "7g7f"},
		{"bestmove 7g7f", "illegal move", "7g7f"},
		{"!exit", "quit unexpectedly", "7g7f"},
	} {
		r := thinking(t, asBlack, c.answer)
		r.await(c.status)
		r.want(c.moves)
		if r.game.stopTicking != nil {
			t.Errorf("%s leaves the clock running", c.answer)
		}
		r.dismiss()
		if r.host.Pane.Scene().Locked {
			t.Errorf("%s leaves the board locked", c.answer)
		}
	}
}

func TestATrueDeclarationEndsTheGame(t *testing.T) {
	start, err := board.ParseSFEN("4K4/RRBB5/GGGGSS3/9/9/9/9/9/4k4 b 2S4N 1")
	if err != nil {
		t.Fatal(err)
	}
	for user, want := range map[board.Color]string{board.White: "You lost", board.Black: "You won"} {
		r := newRig(t, start, match.Terms{Engine: "Mock", User: user}, "bestmove win")
		if user == board.Black {
			r.await("Your move")
			test.Tap(r.view.declare)
		}
		r.await(want)
		r.want("入玉勝ち")
	}
}

func TestTheHandicapGiverOpens(t *testing.T) {
	t.Cleanup(func() { words.Use("en") })
	r := newRig(t, board.Handicaps()[1].Position(), asBlack, "bestmove 3c3d")
	r.await("Your move")
	r.want("3c3d")
	words.Use("ja")
	if _, detail := r.game.status(); !strings.HasPrefix(detail, "あなたは下手、") || r.host.Doc.Record().Header("上手") != "Mock" {
		t.Errorf("got %s", detail)
	}
}

func TestTheEngineHearsHowItsGameEnded(t *testing.T) {
	for ending, want := range map[record.Ending]string{record.Resigned: "win", record.TimeUp: "win", record.Impasse: "draw", record.FoulWin: "lose"} {
		r := thinking(t, asBlack, "bestmove 3c3d")
		r.await("Your move")
		r.game.end(ending)
		heard := ""
		r.game.runner.Search(usi.Request{Start: r.host.Doc.Record().Start()}, func(usi.Thinking) {}, func(a usi.Answer, _ error) { heard = a.Remark })
		r.queue.Until(t, func() bool { return heard != "" })
		if !strings.Contains(heard, "|gameover "+want+"|") || strings.Count(heard, "gameover") != 1 {
			t.Errorf("want %s once in %s", want, heard)
		}
	}
}

func TestTwoPeopleShareTheClocksUntilAFlagFalls(t *testing.T) {
	r := newRig(t, board.Even.Position(), match.Terms{TwoPlayers: true, Clock: clock.Control{Main: 60, Byoyomi: 30}}, "")
	think := func(d time.Duration) {
		r.game.thisMove.Run(false)
		r.game.thisMove.Set(d)
		r.game.tick()
	}
	for _, step := range []struct {
		move string
		took time.Duration
	}{{"7g7f", 20900 * time.Millisecond}, {"3c3d", 75 * time.Second}, {"2g2f", 3 * time.Second}} {
		think(step.took)
		r.move(step.move)
	}
	think(26 * time.Second)
	think(26 * time.Second)
	if r.clocks() != "0:37 0:04" || !r.host.Pane.Scene().Players[board.White].IsShortOfTime || r.sounds != 1 {
		t.Errorf("the clocks read %s after %d beeps", r.clocks(), r.sounds)
	}
	think(30 * time.Second)
	r.want("7g7f 3c3d 2g2f 切れ負け")
	data, _, err := kifio.Write(r.host.Doc.Record(), kifio.FileType{Format: kifio.KIF, Encoding: kifio.UTF8})
	for _, want := range []string{"持ち時間：1分+30秒", "開始日時：2", "終了日時：2", "( 0:03/00:00:23)", "( 0:30/00:01:45)"} {
		if err != nil || !strings.Contains(string(data), want) {
			t.Errorf("no %s in\n%s", want, data)
		}
	}
}

func TestAGameComesBackPausedWithItsTime(t *testing.T) {
	r := thinking(t, match.Terms{Engine: "Mock", Clock: clock.Control{Main: 600}}, "bestmove 3c3d")
	r.SetVisible(false)
	r.game.thisMove.Set(7 * time.Second)
	r.Close()
	r.Panel = newPanel(paneltest.Host(r.host.Window, r.host.Doc.Record().Clone()), r.State())
	r.host.Redraw()
	if !strings.HasPrefix(r.status(), "Paused") || !strings.HasSuffix(r.clocks(), " 9:53") || r.game.runner != nil {
		t.Fatalf("%s at %s", r.status(), r.clocks())
	}
	r.togglePause()
	r.await("Your move")
	r.want("7g7f 3c3d")
}

func TestAResultIsKeptWithItsOdds(t *testing.T) {
	for _, c := range []struct {
		start  board.Handicap
		user   board.Color
		hinted bool
		odds   engine.Odds
		rating string
	}{
		{board.Even, board.Black, false, engine.Odds{}, "Game rating 364 (-36). Try level 2 next."},
		{board.Even, board.Black, true, engine.Odds{}, "Game rating 382 (-18). Try level 2 next."},
		{board.Handicaps()[3], board.Black, false, engine.Odds{Favour: 1, Handicap: "bishop"}, "Game rating 304 (-96). At this handicap, level 3 is a match for you."},
		{board.Handicaps()[3], board.White, false, engine.Odds{Favour: -1, Handicap: "bishop"}, "Game rating 388 (-12). At this handicap, level 1 is a match for you."},
		{board.Handicaps()[15], board.Black, false, engine.Odds{Favour: 1, Handicap: "ten-piece"}, "Wins against level 1 will raise your game rating."},
	} {
		r := newRig(t, c.start.Position(), match.Terms{Engine: engine.BuiltinName, Level: 4, User: c.user}, "")
		r.await("Your move")
		if len(r.host.Pane.Scene().Shapes) > 0 {
			t.Error("a move is given away")
		}
		if c.hinted {
			r.game.askHint()
			r.queue.Until(t, func() bool { return r.game.hint != nil })
		}
		r.game.end(record.Resigned)
		if results := r.host.Engines.Stored().Results; !slices.Equal(results, []engine.LevelResult{{Level: 4, Score: -1, Odds: c.odds, Helped: c.hinted}}) || !strings.HasSuffix(r.status(), c.rating) {
			t.Errorf("%+v: got %v, %s", c, results, r.status())
		}
	}
}

func TestTheEnginesClockWaitsForItsBook(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	if err := os.WriteFile(path, []byte("sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2\n1a1b\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	r := thinking(t, match.Terms{Engine: "Mock", Book: store.Path(path)}, "bestmove 3c3d")
	// The book's answer waits in the queue until the test takes it.
	before := r.game.thisMove.Elapsed()
	time.Sleep(20 * time.Millisecond)
	if ran := r.game.thisMove.Elapsed() - before; ran != 0 {
		t.Errorf("the clock ran for %v", ran)
	}
	r.await("Your move")
	if reply := r.game.tip().Move().String(); reply != "1a1b" {
		t.Errorf("it plays %s", reply)
	}
}

func TestAStallPausesATimedGame(t *testing.T) {
	r := newRig(t, board.Even.Position(), match.Terms{TwoPlayers: true, Clock: clock.Control{Byoyomi: 10}}, "")
	r.game.pause()
	r.game.thisMove.Set(0)
	synctest.Test(t, func(*testing.T) {
		r.game.resume()
		time.Sleep(time.Hour)
		r.game.tick()
	})
	r.want("")
	if !strings.HasPrefix(r.status(), "Paused|The computer slept") || r.clocks() != "0:10 0:10" {
		t.Errorf("%s at %s", r.status(), r.clocks())
	}
}

func TestResigningAsksFirst(t *testing.T) {
	r := newRig(t, board.Even.Position(), match.Terms{TwoPlayers: true}, "")
	for choice, want := range []string{"", "投了"} {
		test.Tap(r.view.resign)
		r.want("")
		r.host.Dialogs.Choose(choice)
		r.want(want)
	}
}

func TestAHintSaysWhatToLookForAndThenTheMove(t *testing.T) {
	start, _ := board.ParseSFEN("4k4/9/4P4/8p/9/9/9/9/4K4 b G 1")
	r := newRig(t, start, match.Terms{TwoPlayers: true}, "")
	r.game.askHint()
	r.queue.Until(t, func() bool { return r.game.hint != nil })
	if m := r.host.Pane.Message(); !strings.HasPrefix(m.Text, "You have a mate.") || m.Lead != "" || len(r.host.Pane.Scene().Shapes) > 0 {
		t.Errorf("first: %+v", m)
	}
	r.game.askHint()
	if m := r.host.Pane.Message(); m.Lead != "▲５二金" || !strings.Contains(m.Text, "is mate") || len(r.host.Pane.Scene().Shapes) != 1 || r.game.offersHint() {
		t.Errorf("second: %+v", m)
	}
}

func TestAHintTellsOfADeclaration(t *testing.T) {
	start, _ := board.ParseSFEN("RRBBK4/GGGGSSSS1/9/9/9/9/9/9/4k4 b - 1")
	r := newRig(t, start, match.Terms{TwoPlayers: true}, "")
	if r.game.askHint(); r.host.Pane.Message().Text != words.Get("engine.would_declare") {
		t.Errorf("got %+v", r.host.Pane.Message())
	}
}

func TestALevelResignsToAllButALearner(t *testing.T) {
	level := match.Terms{Engine: engine.BuiltinName, Level: 1, Plan: "Yagura"}
	r := newRig(t, board.Even.Position(), level, "")
	r.game.pause()
	if request := r.game.moveRequest(); request.Resigns || request.TakesTime || request.Plan != "Yagura" {
		t.Errorf("against a beginner: %+v", request)
	}
	r.host.Engines.Change(func(all *store.Engines) { all.AddResult(engine.LevelResult{Level: 5, Score: 1}) })
	for _, terms := range []match.Terms{{Teaching: true}, {PlaysToMate: true}} {
		if terms.Resigns(r.host.Data.Rating()) {
			t.Errorf("it resigns in %+v", terms)
		}
	}
	if !r.game.moveRequest().Resigns {
		t.Error("it never resigns")
	}
}

func TestTheEnginesResignationIsAWin(t *testing.T) {
	r := thinking(t, match.Terms{Engine: "Mock", Level: 2}, "bestmove resign")
	r.await("You won|Gote (White) resigns. Sente (Black) wins. Game rating 600 (+200). Try level 3 next.")
	r.want("7g7f 投了")
}
