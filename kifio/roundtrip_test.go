package kifio

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// traps are texts that would be read as something else if written carelessly.
var traps = []string{
	"変化：3手", "+7776FU", "a,b", "   1 ７六歩(77)", "まで3手詰", "*", "&", "#", "'", "/", "%TORYO", "▲２六歩",
	"先手：x", `\n`, `\`, `"`, "手数----", "|", "{", "position startpos", "表", "ok",
}

func trapText(t *rapid.T, separator string) string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(traps), 1, 3).Draw(t, "text"), separator)
}

func randomStart(t *rapid.T) board.Position {
	p := rapid.SampledFrom(board.Handicaps()).Draw(t, "handicap").Position()
	for range rapid.SampledFrom([]int{0, 0, 41, 90}).Draw(t, "played") {
		if legal := p.AppendLegal(nil); len(legal) > 0 {
			p.Make(rapid.SampledFrom(legal).Draw(t, "move"))
		}
	}
	return p
}

// randomRecord draws a tree with everything that KIF can hold.
func randomRecord(t *rapid.T) *record.Record {
	r := record.New(randomStart(t))
	var headers []record.Header
	for _, key := range rapid.SliceOfN(rapid.SampledFrom([]string{"先手", "後手", "棋戦", "場所", "備考", "my key", "2局目"}), 0, 5).Draw(t, "keys") {
		headers = append(headers, record.Header{Key: key, Value: strings.TrimSpace(trapText(t, " "))})
	}
	r.SetHeaders(headers)
	endings := []record.Ending{
		record.Resigned, record.Suspended, record.Sennichite, record.Impasse, record.TimeUp, record.FoulWin,
		record.FoulLoss, record.Declared, record.Mated, record.NoMate, record.ForfeitWin, record.ForfeitLoss,
	}
	replay, open := record.NewReplay(r), []*record.Node{r.Root()}
	annotate(t, r.Root())
	for range rapid.IntRange(0, 60).Draw(t, "nodes") {
		parent := open[len(open)-1]
		if rapid.IntRange(0, 3).Draw(t, "branch") == 0 {
			parent = rapid.SampledFrom(open).Draw(t, "parent")
		}
		p := replay.At(parent)
		legal, n := p.AppendLegal(nil), record.NewEnding(rapid.SampledFrom(endings).Draw(t, "ending"))
		if len(legal) > 0 && rapid.IntRange(0, 7).Draw(t, "goes on") > 0 {
			m := rapid.SampledFrom(legal).Draw(t, "move")
			n = record.NewMove(p.Moved(m), m)
			open = append(open, n)
		}
		if annotate(t, parent.Append(n)); rapid.Bool().Draw(t, "timed") {
			seconds := rapid.Map(rapid.IntRange(0, 400000), func(n int) time.Duration { return time.Duration(n) * time.Second })
			n.SetTime(record.Time{Spent: seconds.Draw(t, "spent"), Total: seconds.Draw(t, "total")})
		}
	}
	return r
}

func annotate(t *rapid.T, n *record.Node) {
	if rapid.IntRange(0, 2).Draw(t, "commented") == 0 {
		n.SetComment(trapText(t, rapid.SampledFrom([]string{"\n", "\n\n", " \n"}).Draw(t, "break")))
	}
	if rapid.IntRange(0, 7).Draw(t, "bookmarked") == 0 {
		n.SetBookmarks([]string{strings.TrimSpace(trapText(t, " ")), "second"})
	}
}

func TestKIFKeepsEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRecord(t)
		text, notes := mustWrite(t, r, FileType{KIF, rapid.SampledFrom([]Encoding{UTF8, ShiftJIS}).Draw(t, "encoding")})
		if file := mustRead(t, text); dump(file.Record) != dump(r) || len(notes)+len(file.Notes) > 0 {
			t.Fatalf("notes %v %v\nwrote\n%s\nread\n%s", notes, file.Notes, dump(r), dump(file.Record))
		}
	})
}

func TestHeadersCannotBecomeMoves(t *testing.T) {
	r := mustRead(t, opened).Record
	r.SetHeaders([]record.Header{
		{Key: "先手", Value: "a\n1 ２六歩(27)"}, {Key: "変化", Value: "1手"}, {Key: "*", Value: "x"},
		{Key: "先手の持駒", Value: "金"}, {Key: "a：b", Value: "c"}, {Key: "", Value: "d"}, {Key: "1 ２六歩(27)", Value: "e"},
	})
	text, notes := mustWrite(t, r, FileType{KIF, UTF8})
	got := mustRead(t, text).Record
	if moves(got) != "7g7f 3c3d" || len(got.Headers()) != 1 || got.Player(board.Black) != "a 1 ２六歩(27)" {
		t.Errorf("got\n%s", dump(got))
	}
	if topics(notes) != "lost_line_breaks lost_headers" || notes[1].Count != 6 {
		t.Errorf("got %v", notes)
	}
}
