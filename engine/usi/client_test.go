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
	patient      = patience{time.Minute, time.Minute, time.Minute}
	afterOneMove = Request{Start: new(board.Even.Position()), Moves: legalLine(board.Even.Position(), []string{"7g7f"}), Time: time.Millisecond}
)

func consult(t *testing.T, script usitest.Script, patience patience, options map[string]string, r Request) (*Engine, Answer, error) {
	t.Helper()
	path, args := script.Command()
	e, err := start(t.Context(), patience, path, args)
	if err != nil {
		return nil, Answer{}, err
	}
	t.Cleanup(e.Close)
	if err := e.Prepare(t.Context(), options); err != nil {
		return e, Answer{}, err
	}
	a, err := e.Search(t.Context(), r)
	return e, a, err
}

func TestMisbehavingEngines(t *testing.T) {
	const brief = 50 * time.Millisecond
	for name, c := range map[string]struct {
		script   usitest.Script
		patience patience
		want     *Error
	}{
		"silent":         {usitest.Script{"usi": {"!hang"}}, patience{brief, 0, 0}, &Error{Fault: NotUSI}},
		"no engine":      {usitest.Script{"usi": {"usage: cat", "!exit"}}, patient, &Error{NotUSI, "usage: cat"}},
		"never ready":    {usitest.Script{"isready": {"!hang"}}, patience{time.Minute, brief, 0}, &Error{Fault: NotReady}},
		"lacks its data": {usitest.Script{"isready": {"info string no nn.bin", "!exit"}}, patient, &Error{Died, "no nn.bin"}},
		"hangs":          {usitest.Script{"go": {"!hang"}}, patience{time.Minute, time.Minute, brief}, &Error{Fault: Hung}},
		"dies":           {usitest.Script{"go": {"\x83G\x83\x89\x81[", "!exit"}}, patient, &Error{Died, "エラー"}},
		"cheats":         {usitest.Script{"go": {"bestmove 2b8h"}}, patient, &Error{IllegalMove, "2b8h"}},
		"claims a win":   {usitest.Script{"go": {"bestmove win"}}, patient, &Error{IllegalMove, "win"}},
		"slow":           {usitest.Script{"isready": {"!sleep 200ms", "readyok"}, "stop": {"bestmove 3c3d ponder 2g2f"}}, patient, nil},
		"rubbish":        {usitest.Script{"go": {"\xff\x00\x1b", "!flood info pv 3c3d", "bestmove 3c3d\r"}}, patient, nil},
	} {
		e, a, err := consult(t, c.script, c.patience, nil, afterOneMove)
		if got, _ := errors.AsType[*Error](err); !reflect.DeepEqual(got, c.want) || (err == nil) != (a.Move.String() == "3c3d") {
			t.Errorf("%s: got %v, %v", name, a.Move, err)
		}
		if e != nil && err != nil && c.want.Fault != IllegalMove {
			<-e.process.exited
		}
	}
	if _, a, err := consult(t, usitest.Script{"go": {"bestmove resign"}}, patient, nil, afterOneMove); err != nil || a.Move != board.NoMove || a.Declares {
		t.Errorf("resigning: got %+v, %v", a, err)
	}
	entered, _ := board.ParseSFEN("+R+R+B+BKGGGG/SSSS5/9/9/9/9/9/9/4k4 b - 1")
	if _, a, err := consult(t, usitest.Script{"go": {"bestmove win"}}, patient, nil, Request{Start: &entered}); err != nil || !a.Declares {
		t.Errorf("declaring: got %+v, %v", a, err)
	}
}

func TestWhatAnEngineIsTold(t *testing.T) {
	script := usitest.Script{"go": {"!echo", "bestmove resign"}, "usi": {
		"id name \x8f\xab\x8a\xfb 2", "option name Book File type filename default a b", "option name Note type string default x",
		"option name MultiPV type spin default 1 min 1 max 2", "option name Threads type spin default 1 min 1 max 8", "usiok",
	}}
	request := afterOneMove
	request.Lines, request.Playing = 3, true
	e, a, err := consult(t, script, patient, map[string]string{"Book File": "", "Note": "a\nquit", "Threads": "99", "Absent": "1"}, request)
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
	e, _, _ := consult(t, script, patient, nil, afterOneMove)
	ctx, cancel := context.WithCancel(t.Context())
	endless := afterOneMove
	endless.Time, endless.Progress = 0, func(Thinking) { cancel() }
	if _, err := e.Search(ctx, endless); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	next := afterOneMove
	next.Playing, next.Time = true, time.Minute
	if a, err := e.Search(t.Context(), next); err != nil || a.Move.String() != "8c8d" || a.Lines[0].Depth != 2 {
		t.Errorf("got %+v, %v", a, err)
	}
}

func TestInfo(t *testing.T) {
	p, _, _ := afterOneMove.position()
	for lines, want := range map[string]string{
		"depth 3 score cp 40 pv 3c3d 2g2f":                              "[{[3c3d 2g2f] {-40 0 0} true false 3}]",
		"score mate + pv 3c3d 7g7f 8c8d":                                "[{[3c3d] {0 -1 0} true false 0}]",
		"score mate -4 pv 3c3d rep_draw":                                "[{[3c3d] {0 1 4} true false 0}]",
		"score mate -":                                                  "[{[] {0 1 0} true false 0}]",
		"score cp 7 lowerbound pv 3c3d":                                 "[{[3c3d] {-7 0 0} true true 0}]",
		"score cp 1 pv 8c8d|score cp 900 upperbound pv 3c3d":            "[{[8c8d] {-1 0 0} true false 0}]",
		"multipv 2 score cp 2 pv 8c8d|pv 3c3d|multipv 9999 score cp 3":  "[{[3c3d] {0 0 0} false false 0} {[8c8d] {-2 0 0} true false 0}]",
		"string score cp 5 pv 3c3d|score cp NaN|currmove 3c3d|score cp": "[]",
	} {
		var thinking Thinking
		for line := range strings.SplitSeq(lines, "|") {
			thinking.hear(p, line)
		}
		if got := fmt.Sprint(thinking.Lines); got != want {
			t.Errorf("%s: got %s", lines, got)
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
	start, _, _ := afterOneMove.position()
	f.Fuzz(func(t *testing.T, text string) {
		parseOption(text)
		var thinking Thinking
		thinking.hear(start, text)
		for _, line := range thinking.Lines {
			p := *start
			if slices.ContainsFunc(line.Moves, func(m board.Move) bool { return p.Play(m) != nil }) || !(line.Score.WinRate() >= 0) {
				t.Errorf("got %+v", line)
			}
		}
	})
}

func TestRealEngines(t *testing.T) {
	for _, name := range []string{"fairy-stockfish", "gpsusi"} {
		t.Run(name, func(t *testing.T) {
			i := slices.IndexFunc(Installed(), func(path string) bool { return filepath.Base(path) == name })
			if i < 0 {
				t.Skip("it is not installed; make test installs it")
			}
			e, err := Start(t.Context(), Installed()[i])
			if err != nil {
				t.Fatal(err)
			}
			defer e.Close()
			if err := e.Prepare(t.Context(), nil); err != nil || e.Name == "" || len(e.Options) == 0 {
				t.Fatalf("%q: %v", e.Name, err)
			}
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			// Black holds two more pieces, so any engine soon sees Black ahead.
			lopsided, _ := board.ParseSFEN("lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w RB 1")
			var score record.Score
			_, err = e.Search(ctx, Request{Start: &lopsided, Lines: 2, Progress: func(thinking Thinking) {
				if len(thinking.Lines) > 0 && thinking.Lines[0].Scored {
					score = thinking.Lines[0].Score
					cancel()
				}
			}})
			if !errors.Is(err, context.Canceled) || score.Centipawns < 300 {
				t.Errorf("got %+v, %v", score, err)
			}
			if a, err := e.Search(t.Context(), Request{Start: &lopsided, Time: 300 * time.Millisecond, Playing: true}); err != nil || a.Move == board.NoMove {
				t.Errorf("playing: got %+v, %v", a, err)
			}
		})
	}
}
