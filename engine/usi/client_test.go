package usi

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/engine/usi/usitest"
	"tsugiban/kifio/record"
)

func TestMain(m *testing.M) {
	usitest.ServeIfEngine()
	os.Exit(m.Run())
}

var (
	patient      = timeouts{time.Minute, time.Minute, time.Second}
	afterOneMove = Request{Start: new(board.Even.Position()), Moves: legalLine(board.Even.Position(), []string{"7g7f"}), Time: time.Millisecond}
)

// timeoutContext returns a context that ends any wait in a test.
func timeoutContext(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	return ctx
}

func awaitExit(t *testing.T, e *Engine) {
	t.Helper()
	select {
	case <-e.conn.(*process).exited:
	case <-timeoutContext(t).Done():
		t.Fatal("the engine is still running")
	}
}

func searchWith(t *testing.T, script usitest.Script, patience timeouts, options map[string]string, r Request) (*Engine, Answer, error) {
	t.Helper()
	conn, err := launch(script.Command())
	if err != nil {
		t.Fatal(err)
	}
	e, err := handshake(timeoutContext(t), conn, patience)
	if err != nil {
		return nil, Answer{}, err
	}
	t.Cleanup(e.Close)
	if err := e.Prepare(timeoutContext(t), options); err != nil {
		return e, Answer{}, err
	}
	a, err := e.Search(timeoutContext(t), r)
	return e, a, err
}

func TestMisbehavingEngines(t *testing.T) {
	const brief = 50 * time.Millisecond
	for name, c := range map[string]struct {
		script   usitest.Script
		patience timeouts
		want     *Error
	}{
		"silent":         {usitest.Script{"usi": {"!hang"}}, timeouts{brief, 0, 0}, &Error{Fault: NotUSI}},
		"no engine":      {usitest.Script{"usi": {"usage: cat", "!exit"}}, patient, &Error{NotUSI, "usage: cat"}},
		"lacks its data": {usitest.Script{"isready": {"info string no nn.bin", "!exit"}}, patient, &Error{Died, "no nn.bin"}},
		"hangs":          {usitest.Script{"go": {"!hang"}}, timeouts{time.Minute, brief, 0}, &Error{Fault: Hung}},
		"dies":           {usitest.Script{"go": {"\x83G\x83\x89\x81[", "!exit"}}, patient, &Error{Died, "エラー"}},
		"cheats":         {usitest.Script{"go": {"bestmove 2b8h"}}, patient, &Error{IllegalMove, "2b8h"}},
		"claims a win":   {usitest.Script{"go": {"bestmove win"}}, patient, &Error{IllegalMove, "win"}},
		"slow":           {usitest.Script{"isready": {"!sleep 200ms", "readyok"}, "stop": {"bestmove 3c3d ponder 2g2f"}}, patient, nil},
		"rubbish":        {usitest.Script{"go": {"\xff\x00\x1b", "!flood info pv 3c3d", "bestmove 3c3d\r"}}, patient, nil},
	} {
		e, a, err := searchWith(t, c.script, c.patience, nil, afterOneMove)
		if got, _ := errors.AsType[*Error](err); !reflect.DeepEqual(got, c.want) || (err == nil) != (a.Move.String() == "3c3d") {
			t.Errorf("%s: got %v, %v", name, a.Move, err)
		}
		if e != nil && err != nil && c.want.Fault != IllegalMove {
			awaitExit(t, e)
		}
	}
	if _, a, err := searchWith(t, usitest.Script{"go": {"bestmove resign"}}, patient, nil, afterOneMove); err != nil || a.Move != board.NoMove || a.Declares {
		t.Errorf("resigning: got %+v, %v", a, err)
	}
	entered, _ := board.ParseSFEN("+R+R+B+BKGGGG/SSSS5/9/9/9/9/9/9/4k4 b - 1")
	if _, a, err := searchWith(t, usitest.Script{"go": {"bestmove win"}}, patient, nil, Request{Start: &entered}); err != nil || !a.Declares {
		t.Errorf("declaring: got %+v, %v", a, err)
	}
}

func TestOnlyTheCallerEndsTheWaitForReadiness(t *testing.T) {
	conn, err := launch(usitest.Script{"isready": {"!hang"}}.Command())
	if err != nil {
		t.Fatal(err)
	}
	e, err := handshake(timeoutContext(t), conn, patient)
	if err != nil {
		t.Fatal(err)
	}
	e.timeouts = timeouts{}
	ctx, cancel := context.WithCancel(timeoutContext(t))
	time.AfterFunc(200*time.Millisecond, cancel)
	if err := e.Prepare(ctx, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	awaitExit(t, e)
}

func TestASecondBestMoveIsIgnored(t *testing.T) {
	next := Request{Start: afterOneMove.Start, Moves: legalLine(board.Even.Position(), []string{"7g7f", "3c3d"}), Playing: true, Time: time.Minute}
	for _, second := range [][]string{
		{"bestmove 3c3d"}, {"bestmove 8c8d"}, {"bestmove resign"}, {"info score cp 999 pv 3c3d", "bestmove 3c3d"},
	} {
		for _, answer := range [][]string{{"bestmove 2g2f"}, {"info depth 1 pv 2g2f", "bestmove 2g2f"}} {
			script := usitest.Script{"go infinite": {"info depth 1"}, "stop": append([]string{"bestmove 3c3d", "!sleep 50ms"}, second...), "go": answer}
			e, _, err := searchWith(t, script, timeouts{time.Minute, time.Minute, time.Minute}, nil, afterOneMove)
			if err != nil {
				t.Fatal(err)
			}
			a, err := e.Search(timeoutContext(t), next)
			if err != nil || a.Move.String() != "2g2f" || slices.ContainsFunc(a.Lines, func(line Line) bool { return line.Scored }) {
				t.Errorf("after %q: got %+v, %v", second, a, err)
			}
		}
	}
}

func TestAnAnswerThatLooksRepeatedStandsIfNoneFollows(t *testing.T) {
	e, _, _ := searchWith(t, usitest.Script{"go": {"bestmove 3c3d"}}, timeouts{time.Minute, time.Minute, time.Millisecond}, nil, afterOneMove)
	if a, err := e.Search(timeoutContext(t), afterOneMove); err != nil || a.Move.String() != "3c3d" {
		t.Errorf("got %+v, %v", a, err)
	}
	if _, err := e.Search(timeoutContext(t), Request{Start: afterOneMove.Start}); !reflect.DeepEqual(err, &Error{IllegalMove, "3c3d"}) {
		t.Errorf("got %v", err)
	}
}

func TestGameOverIsSentOnceAndANewGameFollows(t *testing.T) {
	script := usitest.Script{"go": {"!echo", "bestmove 3c3d"}, "isready": {"!sleep 100ms", "readyok"}}
	e, _, _ := searchWith(t, script, patient, nil, afterOneMove)
	e.GameOver(Lose)
	e.GameOver(Draw)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := e.Search(ctx, afterOneMove); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	a, err := e.Search(timeoutContext(t), afterOneMove)
	if want := "|gameover lose|isready|usinewgame|position startpos moves 7g7f|go infinite"; err != nil || !strings.HasSuffix(a.Remark, want) {
		t.Errorf("heard %s, %v", a.Remark, err)
	}
}

func TestCommandsSentToAnEngine(t *testing.T) {
	script := usitest.Script{"go": {"!echo", "bestmove resign"}, "usi": {
		"id name \x8f\xab\x8a\xfb 2", "option name Book File type filename default a b", "option name Note type string default x",
		"option name MultiPV type spin default 1 min 1 max 2", "option name Threads type spin default 1 min 1 max 8", "usiok",
	}}
	request := afterOneMove
	request.Lines, request.Playing = 3, true
	e, a, err := searchWith(t, script, patient, map[string]string{"Book File": "", "Note": "a\nquit", "Threads": "99", "Absent": "1"}, request)
	if err != nil {
		t.Fatal(err)
	}
	folder, commands, _ := strings.Cut(a.Remark, "|")
	want := "usi|setoption name USI_Hash value 256|setoption name USI_Ponder value false|setoption name Book File value <empty>|" +
		"setoption name Note value a quit|isready|usinewgame|setoption name MultiPV value 2|position startpos moves 7g7f|go btime 0 wtime 0 byoyomi 1"
	path, _ := script.Command()
	if _, err := os.Stat(filepath.Join(folder, filepath.Base(path))); err != nil || commands != want || e.Name != "将棋 2" {
		t.Errorf("%q, in %s, heard %s", e.Name, folder, commands)
	}
}

func TestLateOutputIsNotTakenForTheNextPosition(t *testing.T) {
	script := usitest.Script{
		"go infinite": {"info depth 1 score cp 1 pv 3c3d"},
		"stop":        {"!sleep 100ms", "!flood info depth 9 score cp 999 pv 3c3d", "bestmove 3c3d"},
		"go":          {"info depth 2 score cp 5 pv 8c8d", "bestmove 8c8d"},
	}
	e, _, _ := searchWith(t, script, patient, nil, afterOneMove)
	ctx, cancel := context.WithCancel(timeoutContext(t))
	endless := afterOneMove
	endless.Time, endless.Progress = 0, func(Thinking) { cancel() }
	if _, err := e.Search(ctx, endless); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	next := afterOneMove
	next.Playing, next.Time = true, time.Minute
	if a, err := e.Search(timeoutContext(t), next); err != nil || a.Move.String() != "8c8d" || a.Lines[0].Depth != 2 {
		t.Errorf("got %+v, %v", a, err)
	}
}

func TestInfo(t *testing.T) {
	p, _, _ := afterOneMove.position(false)
	for lines, want := range map[string]string{
		"depth 3 score cp 40 pv 3c3d 2g2f":                             "[{[3c3d 2g2f] {-40 0 0} true false 3}]",
		"score mate + pv 3c3d 7g7f 8c8d":                               "[{[3c3d] {0 -1 0} true false 0}]",
		"score mate -4 pv 3c3d rep_draw":                               "[{[3c3d] {0 1 4} true false 0}]",
		"score mate -":                                                 "[{[] {0 1 0} true false 0}]",
		"score cp 7 lowerbound pv 3c3d":                                "[{[3c3d] {-7 0 0} true true 0}]",
		"score cp 1 pv 8c8d|score cp 900 upperbound pv 3c3d":           "[{[8c8d] {-1 0 0} true false 0}]",
		"multipv 2 score cp 2 pv 8c8d|pv 3c3d|multipv 9999 score cp 3": "[{[3c3d] {0 0 0} false false 0} {[8c8d] {-2 0 0} true false 0}]",

		// A line that is cut keeps the moves of the whole one.
		"depth 8 score cp 1 pv 3c3d 2g2f 8c8d|depth 9 score cp 900 pv 3c3d":                      "[{[3c3d 2g2f 8c8d] {-900 0 0} true false 9}]",
		"score cp 1 pv 3c3d 2g2f 8c8d 2f2e|score cp 2 pv 3c3d 2g2f 8c8d":                         "[{[3c3d 2g2f 8c8d 2f2e] {-2 0 0} true false 0}]",
		"score cp 1 pv 3c3d 2g2f 8c8d|score cp 9 pv 3c3d 6g6f|score cp 5 pv 3c3d":                "[{[3c3d 2g2f 8c8d] {-5 0 0} true false 0}]",
		"score cp 1 pv 3c3d 2g2f 8c8d|score cp 2 pv 8c8d 2g2f 8d8e|score cp 3 pv 3c3d":           "[{[3c3d 2g2f 8c8d] {-3 0 0} true false 0}]",
		"multipv 2 score cp 1 pv 3c3d 2g2f 8c8d|multipv 2 score cp 2 pv 8c8d|score cp 3 pv 3c3d": "[{[3c3d 2g2f 8c8d] {-3 0 0} true false 0} {[8c8d] {-2 0 0} true false 0}]",
		// A shorter line with a different score replaces the longer one.
		"score cp 1 pv 3c3d 2g2f 8c8d|score cp -900 pv 3c3d 8h2b+":       "[{[3c3d 8h2b+] {900 0 0} true false 0}]",
		"score cp 1 pv 3c3d 2g2f 8c8d|score mate 5 pv 3c3d":              "[{[3c3d] {0 -1 5} true false 0}]",
		"score cp 1 pv 3c3d 2g2f 8c8d 2f2e|score cp 1 pv 3c3d 6g6f 8c8d": "[{[3c3d 6g6f 8c8d] {-1 0 0} true false 0}]",

		"depth 32 multipv 1 score cp 0 nodes 0 pv 3c3d 2g2f (49.00%)": "[{[3c3d 2g2f] {0 0 0} false false 32}]",
		"pv 3c3d (50.00%) score cp 0 depth 32":                        "[{[3c3d] {0 0 0} false false 32}]",
		"depth 0 score cp 0 pv 3c3d":                                  "[{[3c3d] {0 0 0} false false 0}]",
		"depth 9 seldepth 0 score cp 0 nodes 100 pv 3c3d":             "[{[3c3d] {0 0 0} true false 9}]",

		"score cp 1148897 pv 3c3d":    "[{[3c3d] {0 -1 0} true false 0}]",
		"score cp -1148897 pv resign": "[{[] {0 1 0} true false 0}]",
		"score cp -858388 pv 3c3d":    "[{[3c3d] {858388 0 0} true false 0}]",

		"string score cp 5 pv 3c3d|score cp NaN|currmove 3c3d|score cp": "[]",
	} {
		var thinking Thinking
		for line := range strings.SplitSeq(lines, "|") {
			thinking.parseInfo(p, line)
		}
		if got := fmt.Sprint(thinking.Lines); got != want {
			t.Errorf("%s: got %s", lines, got)
		}
	}
}

func TestAnAnalysisEndsWithAWholeLine(t *testing.T) {
	const whole = "info score cp 10 pv 3c3d 2g2f 8c8d"
	for last, want := range map[string]string{
		"info score cp 20 pv 3c3d|bestmove 3c3d":                      "3c3d [3c3d 2g2f 8c8d] -20",
		"info score cp 20 pv 8c8d|bestmove 8c8d":                      "3c3d [3c3d 2g2f 8c8d] -10",
		"info score cp 20 lowerbound pv 8c8d 2g2f|bestmove 8c8d":      "3c3d [3c3d 2g2f 8c8d] -10",
		"info score cp 20 lowerbound pv 8c8d 2g2f 8d8e|bestmove 8c8d": "8c8d [8c8d 2g2f 8d8e] -10",
		"info score cp 900 pv 8c8d|bestmove 8c8d":                     "8c8d [8c8d] -900",
	} {
		script := usitest.Script{"go": {whole}, "stop": strings.Split(last, "|")}
		_, a, err := searchWith(t, script, patient, nil, afterOneMove)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(a.Move, a.Lines[0].Moves, a.Lines[0].Score.Centipawns); got != want {
			t.Errorf("%s: got %s", last, got)
		}
		game := afterOneMove
		game.Playing, script["go"], script["stop"] = true, slices.Concat(script["go"], script["stop"]), nil
		if _, a, err := searchWith(t, script, patient, nil, game); err != nil || !strings.HasSuffix(last, a.Move.String()) {
			t.Errorf("%s: played %v, %v", last, a.Move, err)
		}
	}
}

func TestOptions(t *testing.T) {
	for text, want := range map[string]Option{
		"name Skill Level type spin default 20 min -20 max 20":          {Name: "Skill Level", Type: Spin, Default: "20", Min: -20, Max: 20},
		"name Style type combo default Very Solid var Very Solid var x": {Name: "Style", Type: Combo, Default: "Very Solid", Choices: []string{"Very Solid", "x"}},
		"name Log type string default <empty>":                          {Name: "Log", Type: String},
		"name Dir type filename default my min  max":                    {Name: "Dir", Type: Filename, Default: "my min  max"},
		"name Clear Hash type button":                                   {Name: "Clear Hash", Type: Button},
	} {
		if got, ok := parseOption(text); !ok || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

func FuzzEngineOutput(f *testing.F) {
	f.Add("depth 3 multipv 2 score mate -4 lowerbound nodes 5 pv 3c3d 2g2f")
	f.Add("name A b type combo default x var x var y z")
	start, _, _ := afterOneMove.position(false)
	f.Fuzz(func(t *testing.T, text string) {
		parseOption(text)
		var thinking Thinking
		thinking.parseInfo(start, text)
		for _, line := range thinking.Lines {
			p := *start
			if slices.ContainsFunc(line.Moves, func(m board.Move) bool { return p.Play(m) != nil }) || !(line.Score.WinRate() >= 0) {
				t.Errorf("got %+v", line)
			}
		}
	})
}

func TestEnginesAreLookedForOffThePath(t *testing.T) {
	t.Setenv("PATH", "")
	for _, folder := range []string{"/usr/games", "/usr/local/bin", "/opt/homebrew/bin"} {
		if !slices.Contains(engineFolders(), folder) {
			t.Errorf("%s is not searched", folder)
		}
	}
}

func TestRealEngines(t *testing.T) {
	for _, name := range []string{"fairy-stockfish", "gpsusi"} {
		t.Run(name, func(t *testing.T) {
			i := slices.IndexFunc(Installed(), func(path string) bool { return filepath.Base(path) == name })
			if i < 0 {
				t.Skip("it is not installed; make test installs it")
			}
			e, err := Start(timeoutContext(t), Installed()[i])
			if err != nil {
				t.Fatal(err)
			}
			defer e.Close()
			if err := e.Prepare(timeoutContext(t), nil); err != nil || e.Name == "" || len(e.Options) == 0 {
				t.Fatalf("%q: %v", e.Name, err)
			}
			ctx, cancel := context.WithCancel(timeoutContext(t))
			defer cancel()
			// Black holds two more pieces, so any engine soon sees Black ahead.
			lopsided, _ := board.ParseSFEN("lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w RB 1")
			var score record.Score
			_, err = e.Search(ctx, Request{Start: &lopsided, Lines: 2, Progress: func(thinking Thinking) {
				if ctx.Err() == nil && len(thinking.Lines) > 0 && thinking.Lines[0].Scored {
					// Which of the engine's reports come through depends on timing, and its first may be far off.
					if score = thinking.Lines[0].Score; score.Centipawns >= 300 {
						cancel()
					}
				}
			}})
			if !errors.Is(err, context.Canceled) || score.Centipawns < 300 {
				t.Errorf("got %+v, %v", score, err)
			}
			if a, err := e.Search(timeoutContext(t), Request{Start: &lopsided, Time: 300 * time.Millisecond, Playing: true}); err != nil || a.Move == board.NoMove {
				t.Errorf("playing: got %+v, %v", a, err)
			}
		})
	}
}
