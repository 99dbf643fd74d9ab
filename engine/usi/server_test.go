package usi

import (
	"bufio"
	"context"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tsugiban/board"
)

const (
	backRank = "position sfen k8/9/NG7/9/9/9/9/9/4R4 b p 1\n"
	hard     = "position sfen 9/4k4/9/9/9/9/9/9/9 b RB3G2S2N6Prbg2s2n4l12p 1\n"
)

func TestConversations(t *testing.T) {
	for input, want := range map[string]string{
		"usi":                     "option name MateLength type combo default Book var Any var Strict var Book\nusiok\n",
		"isready\r\n":             "readyok\n",
		backRank + "go mate 9000": "checkmate 5i5a+\n",
		"setoption name MateLength value Strict\nsetoption name Threads value 2\n" + backRank + "go mate 9000": "checkmate 5i5a+ P*",
		"position startpos moves 7g7f 3c3d\ngo mate 9000":                                                      "checkmate nomate\n",
		"position startpos moves 7g7e\ngo mate 9000":                                                           "move 1 (7g7e): cannot_reach",
		"position sfen rubbish\ngo mate 9000":                                                                  "checkmate timeout\n",
		hard + "go mate 1":                                                                                     "checkmate timeout\n",
		hard + "go mate infinite\nquit":                                                                        "checkmate timeout\n",
		"setoption name USI_Hash value 0":                                                                      "from 1 to",
		"setoption name USI_Hash value 1\nsetoption name Threads value 64\n" + backRank + "go mate 9000":       "checkmate 5i5a+\n",
		"setoption name NetworkDelay value -1":                                                                 "from 0 to 10000",
		"go btime 1":                                                                                           "bestmove ",
		"go depth 3":                                                                                           "info depth 3 time",
		"setoption name MultiPV value 3\ngo nodes 500":                                                         " multipv 3 ",
		"setoption name Level value 1\ngo byoyomi 9000":                                                        "info depth 1 ",
		"setoption name Plan value ureshino\nsetoption name Level value 6\ngo byoyomi 9000":                    "bestmove 7i6h",
		"setoption name Plan value Gold":                                                                       "Plan must be one of Auto, None, FourthFileRook",
		"setoption name Resign value true\nposition sfen 4k4/4P4/4G4/9/9/9/9/9/4K4 w 2G 1\ngo byoyomi 9000": "bestmove resign",
		"setoption name Level value 5\nposition sfen 4k4/4P4/4G4/9/9/9/9/9/4K4 w 2G 1\ngo byoyomi 9000":     "bestmove 5a",
		"setoption name Level value 11":                                           "from 1 to 10",
		"go movetime x":                                                           "cannot read go at \"movetime\"",
		"go infinite":                                                             "bestmove ",
		backRank + "go byoyomi 9000":                                              "info string a game needs both kings\nbestmove resign\n",
		"position sfen rubbish\ngo depth 1":                                       "no valid position\nbestmove resign\n",
		"position sfen 4k4/9/4P4/9/9/9/9/9/K8 b G 1\ngo depth 4":                  "score mate 1 pv G*5b\nbestmove G*5b\n",
		"position sfen RBGGSS3/4K4/PPPP5/9/9/9/9/9/8k b RB 1\ngo depth 1":         "bestmove win\n",
		"go depth 2\n" + backRank + "go mate 9000\nposition startpos\ngo depth 2": "checkmate 5i5a+\ninfo depth 1",
	} {
		var out strings.Builder
		if err := Serve(timeoutContext(t), "test", 1, strings.NewReader(input), &out); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%q: got %q, %v", input, out.String(), err)
		}
	}
}

func TestTheSeedDecidesALevelsMoves(t *testing.T) {
	moves := func(seed uint64) []string {
		var out strings.Builder
		input := "setoption name Level value 2\n" + strings.Repeat("usinewgame\ngo byoyomi 9000\n", 10)
		if err := Serve(timeoutContext(t), "test", seed, strings.NewReader(input), &out); err != nil {
			t.Fatal(err)
		}
		return regexp.MustCompile(`bestmove \S+`).FindAllString(out.String(), -1)
	}
	if first := moves(1); !slices.Equal(first, moves(1)) || slices.Equal(first, moves(2)) || len(slices.Compact(first)) < 2 {
		t.Errorf("got %v", moves(1))
	}
}

func TestOnlyAHardMoveTakesTime(t *testing.T) {
	if obvious, some, hard := thinkingTime(0.2), thinkingTime(0.5), thinkingTime(0.9); obvious != 0 || some <= 0 || hard <= some || hard > 4*time.Second {
		t.Errorf("got %v, %v and %v", obvious, some, hard)
	}
}

func TestAnswersWhileSearchingAndStops(t *testing.T) {
	commands, send := io.Pipe()
	replies, out := io.Pipe()
	go func() { out.CloseWithError(Serve(timeoutContext(t), "test", 1, commands, out)) }()
	defer context.AfterFunc(timeoutContext(t), func() { _ = replies.Close() })()
	lines := bufio.NewScanner(replies)
	for _, step := range [][2]string{
		{hard + "go mate infinite\n", "info time"}, {"isready\n", "readyok"}, {"stop\n", "checkmate timeout"},
		{backRank + "go mate infinite\n", "checkmate 5i5a+"},
		{"position startpos\ngo infinite\n", "info depth 5"}, {"isready\n", "readyok"}, {"gameover win\n", "bestmove"},
		{"go ponder byoyomi 1\n", "info depth 6"}, {"ponderhit\n", "bestmove"},
		{"go ponder\n", "info depth 2"}, {"ponderhit btime 0 wtime 0 byoyomi 1\n", "bestmove"},
		{"go ponder byoyomi 99000000\n", "info depth 2"}, {"ponderhit btime 1 wtime 99000000\n", "bestmove"},
		{"go ponder depth 1\n", "info depth 1"}, {"isready\n", "readyok"}, {"stop\n", "bestmove"},
	} {
		go func() { _, _ = io.WriteString(send, step[0]) }()
		for !strings.HasPrefix(lines.Text(), step[1]) {
			more := lines.Scan()
			if !more || strings.HasPrefix(lines.Text(), "bestmove") && step[1] != "bestmove" {
				t.Fatalf("no %q", step[1])
			}
		}
	}
	_ = send.Close()
}

func TestTheBudgetStaysWithinTheClock(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"btime 0 wtime 9000 byoyomi 1200": 1100 * time.Millisecond, "btime 9000 movetime 120": 105 * time.Millisecond,
		"btime 8150 wtime 1": time.Second, "btime 110 binc 8": 3 * time.Millisecond,
		"btime 600 binc 5000": 550 * time.Millisecond, "btime -5": time.Millisecond,
	} {
		l, err := parseLimits(text)
		if _, hard := l.budget(board.Black, defaults.delay); hard != want || err != nil {
			t.Errorf("%s: %v, %v", text, hard, err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		draw := func(name string) time.Duration {
			return time.Duration(rapid.IntRange(0, 1e7).Draw(t, name)) * time.Millisecond
		}
		l := limits{main: [2]time.Duration{1: 20*time.Millisecond + draw("main")}, increment: [2]time.Duration{1: draw("increment")}, byoyomi: draw("byoyomi")}
		if soft, hard := l.budget(board.White, defaults.delay); soft <= 0 || soft > hard || hard > l.main[1]+l.byoyomi-15*time.Millisecond {
			t.Fatalf("%v and %v", soft, hard)
		}
	})
}

func TestTheDelayIsKeptBack(t *testing.T) {
	for _, c := range []struct{ byoyomi, delay, want int }{{10000, 1000, 9000}, {1200, 1000, 700}, {200, 0, 199}, {100, 10000, 1}} {
		l := limits{byoyomi: time.Duration(c.byoyomi) * time.Millisecond}
		if _, hard := l.budget(board.Black, c.delay); hard != time.Duration(c.want)*time.Millisecond {
			t.Errorf("%+v: %v", c, hard)
		}
	}
}

func TestTheLocalEngineIsLikeAnyOther(t *testing.T) {
	e, err := StartLocal(timeoutContext(t), "Ours", 2)
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	if threads, _ := e.option("Threads"); e.Name != "Ours" || threads.Default != "2" || e.Prepare(timeoutContext(t), map[string]string{hashOption: "2"}) != nil {
		t.Fatalf("%s has %+v", e.Name, e.Options)
	}
	start := new(board.Even.Position())
	game, err := e.Search(timeoutContext(t), Request{Start: start, Playing: true, Time: time.Minute, Level: 1})
	if err != nil || !start.IsLegal(game.Move) || game.Lines[0].Depth != 1 {
		t.Errorf("level 1: %+v, %v", game, err)
	}
	e.GameOver(Draw)
	ctx, stop := context.WithCancel(timeoutContext(t))
	analysis, _ := e.Search(ctx, Request{Start: start, Lines: 3, Progress: func(t Thinking) {
		if len(t.Lines) == 3 && t.Lines[2].Depth > 2 {
			stop()
		}
	}})
	if len(analysis.Lines) != 3 || !analysis.Lines[2].Scored {
		t.Errorf("analysis: %+v", analysis)
	}
	e.Close()
	if _, err := e.Search(timeoutContext(t), Request{Start: start, Time: time.Second}); err == nil {
		t.Error("it answers after Close")
	}
}

func FuzzServer(f *testing.F) {
	f.Add("position startpos moves 7g7f\ngo ponder btime 5 binc 1\nponderhit\nponderhit\nisready\ngo nodes 9\ngo mate 1")
	f.Add("setoption name Level value 2\nposition sfen 8k/PP7/P8/9/9/9/9/9/K8 w 2R 1\ngo depth -1 wtime")
	f.Fuzz(func(t *testing.T, input string) {
		// A large table is a fair wish, but too slow to fuzz.
		input = strings.NewReplacer(hashOption, "", "Threads", "", "quit", "").Replace(input)
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		var out strings.Builder
		err := Serve(ctx, "test", 1, strings.NewReader("setoption name USI_Hash value 1\n"+input+"\nstop\nisready"), &out)
		if err != nil || !strings.HasSuffix(out.String(), "readyok\n") {
			t.Errorf("%v after %s", err, out.String())
		}
	})
}

func TestScoresAreReportedOnTheGraphsScale(t *testing.T) {
	for score, want := range map[int]string{0: "cp 0", 480: "cp 600", -96: "cp -120", 19_000: "cp 20000", 31_995: "mate 5", -31_996: "mate -4"} {
		if got := scoreText(score); got != want {
			t.Errorf("%d: got %q, want %q", score, got, want)
		}
	}
}
