package recovery

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

// describe spells out all that a record holds.
func describe(r *record.Record) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s %q %q %v %v\n", r.Start().SFEN(), r.Headers(), r.Remarks(), r.HandUnstated(board.Black), r.HandUnstated(board.White))
	for n := range r.All() {
		spent, timed := n.Time()
		fmt.Fprintf(&text, "%d %d %d %v %d %q %q %v %v\n", n.Ply(), n.Move(), n.Piece(), n.IsFoul(), n.Ending(), n.Comment(), n.Bookmarks(), spent, timed)
	}
	return text.String()
}

func roundTrip(r *record.Record) error {
	data, err := EncodeRecord(r)
	if err != nil {
		return err
	}
	back, err := DecodeRecord(data)
	if err == nil && describe(back) != describe(r) {
		return fmt.Errorf("got\n%swant\n%s", describe(back), describe(r))
	}
	return err
}

func TestRecordsFromFilesComeBackWhole(t *testing.T) {
	samples, _ := filepath.Glob("../../../../testdata/records/*")
	if len(samples) == 0 {
		t.Fatal("there are no samples")
	}
	_ = filepath.WalkDir("../../../../../shared/records", func(path string, _ os.DirEntry, _ error) error {
		samples = append(samples, path)
		return nil
	})
	for _, path := range samples {
		if file, _ := kifio.ReadFile(path); file.Record != nil {
			if err := roundTrip(file.Record); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}

func TestAProblemWithDoubledPawnsComesBack(t *testing.T) {
	file, err := kifio.Read(strings.NewReader("4k4/9/9/9/P8/P8/9/9/9 b G 7"))
	if err := errors.Join(err, roundTrip(file.Record)); err != nil {
		t.Error(err)
	}
}

func TestAnyRecordComesBackWhole(t *testing.T) {
	text := rapid.String()
	rapid.Check(t, func(t *rapid.T) {
		r := record.New(rapid.SampledFrom(board.Handicaps()).Draw(t, "start").Position())
		r.SetHeaders([]record.Header{{Key: text.Draw(t, "key"), Value: text.Draw(t, "value")}})
		r.SetRemarks(rapid.SliceOfN(text, 0, 2).Draw(t, "remarks"))
		if rapid.Bool().Draw(t, "unstated") {
			r.MarkHandUnstated(board.White)
		}
		open, replay := []*record.Node{r.Root()}, record.NewReplay(r)
		for range rapid.IntRange(0, 30).Draw(t, "nodes") {
			parent := rapid.SampledFrom(open).Draw(t, "parent")
			p, m := replay.At(parent), board.NewDrop(board.Gold, board.SquareAt(5, 5))
			n := record.NewFoul(board.Gold.Of(p.Turn()), m)
			switch legal := p.AppendLegal(nil); rapid.IntRange(0, 5).Draw(t, "what") {
			case 0:
			case 1:
				n = record.NewEnding(record.Ending(rapid.IntRange(1, int(record.Retracted)).Draw(t, "ending")))
			default:
				m = rapid.SampledFrom(legal).Draw(t, "move")
				n = record.NewMove(p.Moved(m), m)
				n.SetTime(record.Time{Spent: time.Duration(rapid.Int64().Draw(t, "spent"))})
				open = append(open, n)
			}
			parent.Append(n).SetComment(text.Draw(t, "comment"))
			n.SetBookmarks(rapid.SliceOfN(text, 0, 2).Draw(t, "bookmarks"))
			if n.IsFoul() {
				n.Append(record.NewEnding(record.FoulWin))
			}
		}
		if err := roundTrip(r); err != nil {
			t.Fatal(err)
		}
	})
}

const evenStart = `{"start":"lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1","nodes":`

var badNodes = []string{
	`[]`, `[{},{"ply":2,"move":"7g7f"}]`, `[{},{"ply":0,"move":"7g7f"}]`, `[{},{"ply":1,"move":"7g7e"}]`, `[{},{"ply":1}]`,
	`[{},{"ply":1,"ending":99}]`, `[{},{"ply":1,"ending":1},{"ply":2,"move":"7g7f"}]`, `[{},{"ply":1,"move":"7g7e","foul":255}]`,
	`[{},{"ply":1,"move":"7g7e","foul":1},{"ply":2,"move":"3c3d"}]`,
}

func TestImpossibleTreesAreRefused(t *testing.T) {
	for _, nodes := range badNodes {
		if _, err := DecodeRecord([]byte(evenStart + nodes + "}")); err == nil {
			t.Errorf("%s was accepted", nodes)
		}
	}
}

func FuzzDecodeRecord(f *testing.F) {
	for _, nodes := range append(badNodes, `[{},{"ply":1,"move":"7g7f","comment":"a"}]`) {
		f.Add([]byte(evenStart + nodes + "}"))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := DecodeRecord(data); err == nil {
			if err := roundTrip(r); err != nil {
				t.Fatal(err)
			}
		}
	})
}

// BenchmarkDraft gives, for 20,000 moves, the copy that the UI thread makes and the encoding that it is spared.
func BenchmarkDraft(b *testing.B) {
	file, err := kifio.Read(strings.NewReader("position startpos moves" + strings.Repeat(" 2h3h 8b7b 3h2h 7b8b", 5000)))
	if err != nil {
		b.Fatal(err)
	}
	b.Run("copy", func(b *testing.B) {
		for b.Loop() {
			file.Record.Clone()
		}
	})
	b.Run("encode", func(b *testing.B) {
		for b.Loop() {
			_, _ = EncodeRecord(file.Record)
		}
	})
}
