package review

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"tsugiban/engine/usi"
	"tsugiban/engine/usi/usitest"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func TestMain(m *testing.M) {
	usitest.ServeIfEngine()
	os.Exit(m.Run())
}

func read(t *testing.T, text string) *record.Record {
	t.Helper()
	file, err := kifio.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return file.Record
}

// outline lists every node with its comment.
func outline(r *record.Record) (text string) {
	for n := range r.All() {
		text += fmt.Sprintf("%d %v %s\n", n.Ply(), n.Move(), strings.ReplaceAll(n.Comment(), "\n", " "))
	}
	return text
}

func reviewInto(t *testing.T, r *record.Record, options Options) (undo, redo func()) {
	t.Helper()
	report, err := GameTo(r, r.Root().Last()).Review(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return report.Write()
}

// Black threatens a gold drop in front of the king, White ignores it, and Black misses the mate.
const missedMateGame = "position sfen 4k4/9/8p/4P4/9/9/9/9/4K4 b G 1 moves 5d5c 1c1d 5i5h resign"

func TestMatesAreMarked(t *testing.T) {
	r := read(t, missedMateGame)
	r.Root().Next().SetComment("mine\n[%mark !]")
	before := outline(r)
	undo, redo := reviewInto(t, r, Options{})
	after := outline(r)
	for _, want := range []string{
		"1 5d5c mine [%mark !] #検討=詰めろ:1手\n2 1c1d #検討=頓死:1手\n3 5i5h #検討=詰み逃し:1手 #検討=詰めろ:1手\n4 none \n", "3 G*5b #検討=詰み手順:1手\n",
	} {
		if strings.Count(after, want) != 1 {
			t.Errorf("want once:\n%sgot:\n%s", want, after)
		}
	}
	undo()
	if outline(r) != before {
		t.Errorf("undone:\n%s", outline(r))
	}
	redo()
	if outline(r) != after {
		t.Errorf("redone:\n%s", outline(r))
	}
	if undo, _ := reviewInto(t, r, Options{}); undo != nil || outline(r) != after {
		t.Errorf("reviewed again:\n%s", outline(r))
	}
}

func TestAMateAfterTheLastMoveIsStoredAsALine(t *testing.T) {
	r := read(t, strings.TrimSuffix(missedMateGame, " 5i5h resign"))
	for range 2 {
		reviewInto(t, r, Options{})
		if last := r.Root().Last(); last.Ply() != 2 || last.Comment() != "#読み筋=▲５二金\n#検討=頓死:1手" {
			t.Fatalf("got:\n%s", outline(r))
		}
	}
}

func TestLinesOutsideAReviewStay(t *testing.T) {
	r := read(t, missedMateGame)
	reviewInto(t, r, Options{})
	side := r.Root().Append(read(t, strings.Replace(missedMateGame, "5d5c 1c1d 5i5h", "5i4i", 1)).Root().Next().Bare())
	want := outline(r)
	for _, last := range []*record.Node{side, r.Root().Next().Next()} {
		report, err := GameTo(r, last).Review(t.Context(), Options{})
		report.Write()
		if err != nil || outline(r) != want {
			t.Errorf("after a review to %v: %v\n%s", last.Move(), err, outline(r))
		}
	}
}

func TestAForcedLossIsNoMistake(t *testing.T) {
	r := read(t, "position sfen 7k1/5B3/6+P2/9/9/9/9/9/K8 b S 1 moves 4b3a+ 2a3a S*3b")
	if undo, _ := reviewInto(t, r, Options{}); undo != nil {
		t.Errorf("got:\n%s", outline(r))
	}
}

func mock(script usitest.Script) Options {
	path, args := script.Command()
	return Options{StartEngine: func(ctx context.Context) (*usi.Engine, error) { return usi.Start(ctx, path, args...) }}
}

func startMock(t *testing.T, script usitest.Script) *usi.Engine {
	t.Helper()
	e, err := mock(script).StartEngine(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Close)
	return e
}

func scoredAnswer(best string, score int) usitest.Script {
	return usitest.Script{
		"position startpos":                 {"info depth 5 score cp 30 pv 7g7f", "bestmove 7g7f"},
		"position startpos moves 7g7f":      {"info score cp -30 pv " + best + " 2g2f 9z9z", "bestmove " + best},
		"position startpos moves 7g7f 4c4d": {fmt.Sprint("info score cp ", score, " pv 8h4d"), "bestmove 8h4d"},
	}
}

func TestScoresAndMistakesReplaceEarlierOnes(t *testing.T) {
	r := read(t, "startpos moves 7g7f 4c4d")
	r.Root().SetComment("mine\n#評価値=999\n#エンジン=Mock")
	reviewInto(t, r, mock(scoredAnswer("3c3d", 700)))
	want := "0 none mine #評価値=30 #読み筋=▲７六歩 #深さ=5 #エンジン=Mock\n1 7g7f #評価値=30 #読み筋=△３四歩▲２六歩 #エンジン=Mock\n" +
		"2 4c4d #評価値=700 #読み筋=▲同角 #エンジン=Mock #検討=悪手:25%\n2 3c3d #検討=推奨手順:2手\n3 2g2f \n"
	if outline(r) != want {
		t.Fatalf("got:\n%s", outline(r))
	}
	reviewInto(t, r, Options{})
	if outline(r) != want {
		t.Errorf("without an engine:\n%s", outline(r))
	}
	reviewInto(t, r, mock(scoredAnswer("8c8d", 400)))
	if got := outline(r); strings.Contains(got, "3c3d") || !strings.Contains(got, "=疑問手:14%\n2 8c8d") {
		t.Errorf("with another opinion:\n%s", got)
	}
	r.Root().Next().Children()[1].Next().SetComment("worth keeping")
	reviewInto(t, r, mock(scoredAnswer("3c3d", 40)))
	if got := outline(r); strings.Contains(got, "疑問手") || !strings.Contains(got, "worth keeping") {
		t.Errorf("after the user's note:\n%s", got)
	}
}

func TestAFailedReviewKeepsWhatItHad(t *testing.T) {
	r, script := read(t, "startpos moves 7g7f 4c4d"), scoredAnswer("3c3d", 0)
	script["position startpos moves 7g7f 4c4d"] = []string{"!exit"}
	game := GameTo(r, r.Root().Last())
	report, err := game.Review(t.Context(), mock(script))
	if failure, ok := errors.AsType[*usi.Error](err); !ok || failure.Fault != usi.Died || report.Positions() != 2 {
		t.Errorf("got %d positions, %v", report.Positions(), err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	report, err = game.Review(ctx, Options{Progress: func(done, _ int) {
		if done == 1 {
			cancel()
		}
	}})
	cancel()
	if !errors.Is(err, context.Canceled) || report.Positions() != 1 {
		t.Errorf("got %d positions, %v", report.Positions(), err)
	}
}

func TestOtherEnginesAnalysesStay(t *testing.T) {
	r := read(t, "startpos moves 7g7f 4c4d")
	const theirs = "【悪手】\n#評価値=7\n#評価値=55\n#読み筋=▲２六歩\n#エンジン=Other\n#検討=疑問手:11%"
	last := r.Root().Last()
	last.SetComment(theirs)
	reviewInto(t, r, mock(scoredAnswer("3c3d", 2000)))
	reviewInto(t, r, mock(scoredAnswer("3c3d", 700)))
	if want := theirs + "\n#評価値=700\n#読み筋=▲同角\n#エンジン=Mock\n#検討=悪手:25%"; last.Comment() != want {
		t.Errorf("got:\n%s", last.Comment())
	}
	if got := fmt.Sprint(FindingsAt(last), FindingsBy(last, "Other")); got != "[悪手:25%] [疑問手:11%]" {
		t.Errorf("got %s", got)
	}
}
