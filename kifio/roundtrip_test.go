package kifio

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tsugiban/board"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// syntaxLikeTexts are texts that would be read as something else if written carelessly.
var syntaxLikeTexts = []string{
	"変化：3手", "+7776FU", "a,b", "   1 ７六歩(77)", "まで3手詰", "*", "&", "#", "'", "/", "%TORYO", "▲２六歩",
	"先手：x", `\n`, `\`, `"`, "手数----", "|", "{", "position startpos", "表", "ok",
}

func syntaxLikeText(t *rapid.T, separator string) string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(syntaxLikeTexts), 1, 3).Draw(t, "text"), separator)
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
		headers = append(headers, record.Header{Key: key, Value: strings.TrimSpace(syntaxLikeText(t, " "))})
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
		annotate(t, parent.Append(n))
		if rapid.Bool().Draw(t, "timed") {
			seconds := rapid.Map(rapid.IntRange(0, 400000), func(n int) time.Duration { return time.Duration(n) * time.Second })
			n.SetTime(record.Time{Spent: seconds.Draw(t, "spent"), Total: seconds.Draw(t, "total")})
		}
	}
	return r
}

func annotate(t *rapid.T, n *record.Node) {
	if rapid.IntRange(0, 2).Draw(t, "commented") == 0 {
		n.SetComment(syntaxLikeText(t, rapid.SampledFrom([]string{"\n", "\n\n", " \n"}).Draw(t, "break")))
	}
	if rapid.IntRange(0, 7).Draw(t, "bookmarked") == 0 {
		n.SetBookmarks([]string{strings.TrimSpace(syntaxLikeText(t, " ")), "second"})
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
	r := mustRead(t, openingKIF).Record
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

// contentByTopic returns the aspects of a record, by the topic under which each is lost.
func contentByTopic(r *record.Record, mainLineOnly bool) map[report.Topic]string {
	setup := r.Start().Setup()
	setup.SetMoveNumber(1)
	aspects := map[report.Topic]string{report.LostMoves: setup.SFEN(), report.LostMoveNumber: fmt.Sprint(r.Start().MoveNumber())}
	headers := r.Headers()
	for i, h := range headers {
		headers[i].Key = strings.NewReplacer("下手", "先手", "上手", "後手").Replace(h.Key)
	}
	if mainLineOnly { // CSA puts the names first.
		slices.SortStableFunc(headers, func(a, b record.Header) int { return strings.Compare(a.Key, b.Key) })
	}
	aspects[report.LostHeaders], aspects[report.LostVariations] = fmt.Sprintf("%q", headers), moves(r)
	nodes := r.All()
	if mainLineOnly {
		nodes = r.Root().Line()
	}
	for n := range nodes {
		clock, timed := n.Time()
		add := func(topic report.Topic, present bool, value any) {
			if present {
				aspects[topic] += fmt.Sprintf(" %d:%q", n.Ply(), fmt.Sprint(value))
			}
		}
		add(report.LostMoves, n.Move() != board.NoMove, n.Move())
		add(report.LostEndings, n.Ending() != record.NoEnding, int(n.Ending()))
		add(report.LostComments, n.Comment() != "", n.Comment())
		add(report.LostBookmarks, len(n.Bookmarks()) > 0, n.Bookmarks())
		add(report.LostTimes, timed, clock.Spent)
		add(report.LostTotals, timed, clock.Total)
	}
	return aspects
}

// endMates adds the 詰み that KI2 writes after a mate.
func endMates(r *record.Record) {
	replay := record.NewReplay(r)
	for n := range r.All() {
		if n.Move() != board.NoMove && n.Next() == nil && replay.Result(n, 0).How() == board.Mate {
			n.Append(record.NewEnding(record.Mated))
		}
	}
}

func TestEachFormatKeepsWhatItDoesNotReport(t *testing.T) {
	mustKeep := map[Format][]report.Topic{
		KI2:  {report.LostMoves, report.LostVariations, report.LostComments, report.LostBookmarks, report.LostHeaders, report.LostEndings, report.LostMoveNumber},
		JKF:  {report.LostMoves, report.LostComments, report.LostTimes, report.LostTotals},
		CSA:  {report.LostMoves, report.LostComments, report.LostTimes},
		CSA3: {report.LostMoves, report.LostComments, report.LostTimes},
		USI:  {report.LostMoves, report.LostMoveNumber},
	}
	for format, kept := range mustKeep {
		t.Run(string(format), rapid.MakeCheck(func(t *rapid.T) {
			r := randomRecord(t)
			text, notes := mustWrite(t, r, FileType{format, UTF8})
			file := mustRead(t, text)
			if format == KI2 {
				endMates(r)
			}
			want, got := contentByTopic(r, !format.HoldsVariations()), contentByTopic(file.Record, !format.HoldsVariations())
			reported := func(topic report.Topic) bool { return strings.Contains(topics(notes)+" ", string(topic)+" ") }
			for topic := range want {
				// The listing of variations shows endings too, and totals go with their times.
				excused := reported(topic) || topic == report.LostVariations && reported(report.LostEndings) || topic == report.LostTotals && reported(report.LostTimes)
				if got[topic] != want[topic] && (!excused || slices.Contains(kept, topic)) || file.Type.Format != format && r.Root().Next() != nil {
					t.Fatalf("%s: got %s, want %s, with notes %v, from\n%s", topic, got[topic], want[topic], notes, text)
				}
			}
		}))
	}
}

func TestPositionFormatsKeepThePosition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := randomRecord(t)
		want := *record.NewReplay(r).At(r.Root().Last())
		for _, format := range []Format{SFEN, BOD} {
			text, _ := mustWrite(t, r, FileType{format, ShiftJIS})
			if file := mustRead(t, text); *file.Record.Start() != want || file.Type.Format != format {
				t.Fatalf("got %s, want %s, from\n%s", file.Record.Start().SFEN(), want.SFEN(), text)
			}
		}
	})
}
