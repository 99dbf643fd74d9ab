package book

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protowire"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func after(t testing.TB, line string) *board.Position {
	p := board.Even.Position()
	if _, err := p.PlayUSI(strings.Fields(line)...); err != nil {
		t.Fatal(err)
	}
	return &p
}

func sectionOf(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}

func bookOf(t testing.TB, data []byte) *Book {
	t.Helper()
	s, err := detect(sectionOf(data))
	if err != nil {
		t.Fatal(err)
	}
	return &Book{source: s}
}

func dbOf(t testing.TB, b *Builder) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := b.WriteDB(&data); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// told returns an entry as "move:count:score:comment …".
func told(t testing.TB, b *Book, p *board.Position) string {
	t.Helper()
	e, err := b.Find(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	number := func(n *int) string {
		if n == nil {
			return ""
		}
		return strconv.Itoa(*n)
	}
	parts := []string{e.Comment}
	for _, m := range e.Moves {
		parts = append(parts, strings.TrimRight(fmt.Sprintf("%v:%s:%s:%s", m.Move, number(m.Count), number(m.Score), m.Comment), ":"))
	}
	return strings.TrimSpace(strings.Join(parts, " ") + strings.Repeat(" illegal", e.Illegal))
}

const startLine = "sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b -"

func TestDBDialects(t *testing.T) {
	for text, want := range map[string]string{
		dbHeader + "\n# NOE:1\n" + startLine + " 1\n7g7f 3c3d 40 20 9\n":              "7g7f:9:40",
		"\ufeff" + startLine + "\r\n7i6h none   8\r\n2g2f None\r\n":                   "7i6h:8 2g2f",
		startLine + " 0\n#quiet\n7g7f resign none none 2 good\n//very\n":              "quiet 7g7f:2::good\nvery",
		dbHeader + "\r" + startLine + " 1\r\r7g7f 3c3d 50 32 7\r":                     "7g7f:7:50",
		startLine + " 1\n7g7f undefined 50 NaN NaN\n2g2f\tnone\t4\t1\t2":              "7g7f::50 2g2f:2:4",
		startLine + " 1\n3筋は後で\n7g7f\nsee 2g2f\n":                                     "3筋は後で 7g7f:::see 2g2f",
		startLine + " 1\n#\x92\xe8\x90\xd5\n7g7f\n":                                   "定跡 7g7f",
		startLine + " 1\n7g7f\n\ufeff" + dbHeader + "\n " + startLine + " 1\n 2g2f\n": "7g7f 2g2f",
		startLine + " 9\n7g7e none 0 0 1\n7g7f none 5 #five\n":                        "7g7f::5:five illegal",
		startLine + " 1\n7g7f none 1 1 1\n" + startLine + " 5\n7g7f none 2 2 2\n":     "7g7f:3:1",
		strings.Replace(startLine, " b ", " w ", 1) + " 1\n3c3d none 7 0 1\n":         "7g7f:1:7",
	} {
		if got := told(t, bookOf(t, []byte(text)), after(t, "")); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestADamagedLineIsNoComment(t *testing.T) {
	for line, want := range map[string]Fault{
		"7g7": BadMove, "7": BadMove, "P*5": BadMove, "7G7F none 0": BadMove, "sfe": BadPosition, "\x00\x00": BadPosition,
		"SFEN" + startLine[4:]: BadPosition, startLine[9:]: BadPosition,
	} {
		_, err := detect(sectionOf([]byte(dbHeader + "\r" + startLine + " 1\r\n" + line)))
		if fault, is := errors.AsType[*Error](err); !is || fault.Fault != want || fault.Line != 3 {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestChoiceGoesByScoreAndThenByCount(t *testing.T) {
	for moves, want := range map[string]string{
		"7g7f none 60 9 5\n9g9f none -900 9 5":                    "7g7f",
		"7g7f none 60 9 0\n9g9f none -900 9 50":                   "7g7f",
		"7g7f none 60 9 5\n2g2f none 0 9 5\n5g5f none 70 9 0":     "2g2f 7g7f",
		"7g7f none 60\n2g2f none 40\n9g9f none 0\n1g1f":           "2g2f 7g7f",
		"7g7f none none 32 5\n9g9f none -900 9 5":                 "7g7f",
		"7g7f none none 32 5\n2g2f none 200 9 5\n9g9f none 0 9 5": "2g2f 7g7f",
		"7g7f\n2g2f": "2g2f 7g7f",
	} {
		e, _ := bookOf(t, []byte(startLine+" 1\n"+moves)).Find(t.Context(), after(t, ""))
		drawn, random := map[string]bool{}, rand.New(rand.NewPCG(1, 2))
		for range 100 {
			drawn[e.Choose(random.IntN).String()] = true
		}
		if got := strings.Join(slices.Sorted(maps.Keys(drawn)), " "); got != want {
			t.Errorf("%q: drew %s", moves, got)
		}
	}
}

func TestAnOpenBookDoesNotHoldItsFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	if err := os.WriteFile(path, []byte(startLine+" 1\n7g7f\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	b, err := Open(path)
	if err != nil || told(t, b, after(t, "")) != "7g7f" {
		t.Fatal(err)
	}
	if _, err := b.file.ReadAt(make([]byte, 1), 0); !errors.Is(err, os.ErrClosed) {
		t.Errorf("the file is still open: %v", err)
	}
	if err := kifio.ReplaceFile(path, []byte(startLine+" 1\n2g2f none\n")); err != nil {
		t.Fatal(err)
	}
	_, err = b.Find(t.Context(), after(t, ""))
	if fault, is := errors.AsType[*Error](err); !is || fault.Fault != Changed {
		t.Errorf("after the change: %v", err)
	}
}

// randomBook returns the book of some random games, and their positions.
func randomBook(games int) (*Builder, []board.Position) {
	b, random := NewBuilder(), rand.New(rand.NewPCG(1, 2))
	var positions []board.Position
	for range games {
		p := board.Handicaps()[random.IntN(3)].Position()
		for legal := p.AppendLegal(nil); p.MoveNumber() < 90 && len(legal) > 0; legal = p.AppendLegal(nil) {
			m := legal[random.IntN(len(legal))]
			b.addEntry(&p, Entry{Moves: []Move{{Move: m, Count: new(1), Score: new(p.MoveNumber()), Comment: "a\nsfen b"}}})
			positions = append(positions, p)
			p.Make(m)
		}
	}
	return b, positions
}

func TestALargeDBIsRightSortedOrNot(t *testing.T) {
	built, positions := randomBook(6)
	sorted := dbOf(t, built)
	entries := strings.Split(string(sorted), "\nsfen ")
	entries[5], entries[len(entries)/2] = entries[len(entries)/2], entries[5]
	for name, data := range map[string][]byte{
		"sorted": sorted, "unsorted": []byte(strings.Join(entries, "\nsfen ")),
		"sorted, CR": bytes.ReplaceAll(sorted, []byte("\n"), []byte("\r")), "sorted, CRLF": bytes.ReplaceAll(sorted, []byte("\n"), []byte("\r\n")),
	} {
		s, err := openDB(sectionOf(data), 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range append(positions, *after(t, "9i9h 1a1b 1i1h")) {
			want, _ := built.Book().Find(t.Context(), &p)
			got, err := (&Book{source: s}).Find(t.Context(), &p)
			if err != nil || len(got.Moves) != len(want.Moves) || len(got.Moves) > 0 && got.Moves[0].Comment != "a\nsfen b" {
				t.Fatalf("%s, %s: got %+v, %v", name, p.SFEN(), got, err)
			}
		}
		if isSorted := s.(*db).survey.Load().isSorted; isSorted != (name != "unsorted") {
			t.Errorf("%s is taken for the other", name)
		}
	}
}

func TestKeysOfTheBinaryFormats(t *testing.T) {
	key, _ := pack(after(t, ""))
	if got := hex.EncodeToString(key[:]); got != "58a451220ceb67227e9653221caf447824c22b119e53221ceb6f223e9651220c" || aperyKey(after(t, "")) != 0xeebe8ee7e1ad7e15 {
		t.Errorf("got %s and %x", got, aperyKey(after(t, "")))
	}
	_, positions := randomBook(6)
	for _, p := range positions {
		key, fits := pack(&p)
		if again, err := unpack(key, p.MoveNumber()); !fits || err != nil || again.SFEN() != p.SFEN() {
			t.Fatalf("%s became %s, %v", p.SFEN(), again.SFEN(), err)
		}
	}
}

// samples holds a book in each format, with 7g7f at the start.
func samples(t testing.TB) map[string][]byte {
	const move = 60<<7 | 59
	field := func(number protowire.Number, content []byte) []byte {
		return protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), content)
	}
	numbers := func(values ...uint64) (message []byte) {
		for i, value := range values {
			message = protowire.AppendVarint(protowire.AppendTag(message, protowire.Number(i+1), protowire.VarintType), value)
		}
		return message
	}
	key, _ := pack(after(t, ""))
	ybb, _ := binary.Append([]byte(ybbMagic), binary.LittleEndian, struct {
		Count, Flags uint64
		Key          [32]byte
		Offset       uint64
		Rest         [5]uint16
	}{1, 1, key, 0, [...]uint16{1, 1, move, 40, 9}})
	bin, _ := binary.Append(nil, binary.LittleEndian, []uint64{aperyKey(after(t, "")), 40<<32 | 3<<16 | move, math.MaxUint64, move})
	return map[string][]byte{
		"7g7f:3:40:db": []byte(startLine + " 1\n7g7f none 40 9 3 db"), "7g7f::40": ybb, "7g7f:3:40": bin,
		// The first state need not spell out the even start.
		"7g7f:5":     slices.Concat(field(3, field(9, numbers(1<<24|0x7677, 0, 5, 1))), field(3, numbers(1))),
		"7g7f:3::好手": slices.Concat(field(3, slices.Concat(field(7, []byte(startLine[5:]+" 1")), field(9, numbers(1<<24|0x7677, 2, 3, 1)))), field(3, numbers(1))),
	}
}

func TestEachFormatIsReadConvertedAndNoticedWhenCut(t *testing.T) {
	for want, data := range samples(t) {
		b, converted := bookOf(t, data), NewBuilder()
		if err := converted.AddBook(t.Context(), b); err != nil || told(t, b, after(t, "")) != want || told(t, bookOf(t, dbOf(t, converted)), after(t, "")) != want {
			t.Errorf("%s: got %s, %s, %v", want, told(t, b, after(t, "")), dbOf(t, converted), err)
		}
		cut := len(data) - 3
		if strings.HasSuffix(want, "db") {
			cut = len(startLine) + 6
		}
		_, err := detect(sectionOf(data[:cut]))
		if fault, is := errors.AsType[*Error](err); !is || strings.HasSuffix(want, "db") && fault.Line != 2 {
			t.Errorf("%s, cut: %v", want, err)
		}
	}
}

func TestRecordsGoInAndComeBackAsVariations(t *testing.T) {
	r, b := record.New(*after(t, "")), NewBuilder()
	for _, line := range []string{"2g2f 8c8d", "7g7f 3c3d 2g2f", "7g7f 8c8d"} {
		moves, _ := after(t, "").PlayUSI(strings.Fields(line)...)
		r.Root().AppendLine(*r.Start(), moves)
	}
	b.Plies = 2
	b.addGame(r)
	written := bookOf(t, dbOf(t, b))
	tree, err := written.Variations(t.Context(), r.Start(), 9, 4)
	if told(t, written, r.Start()) != "7g7f:2 2g2f:1" || err != nil || len(slices.Collect(tree.All())) != 5 || len(tree.Root().Next().Children()) != 2 {
		t.Errorf("got %s, %v", dbOf(t, b), err)
	}
	e, _ := written.Find(t.Context(), r.Start())
	counts, random := map[string]int{}, rand.New(rand.NewPCG(1, 2))
	for range 300 {
		counts[e.Choose(random.IntN).String()]++
	}
	if counts["7g7f"] < 170 || counts["2g2f"] < 70 {
		t.Errorf("drew %v", counts)
	}
}

func TestOtherPeoplesBooks(t *testing.T) {
	const folder = "../../../shared/books/"
	table, err := os.ReadFile(folder + "expected.tsv")
	if err != nil {
		t.Skip(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells, all := strings.Split(row, "\t"), NewBuilder()
		b, err := Open(folder + cells[0])
		if err != nil {
			t.Fatal(cells[0], err)
		}
		e, _ := b.Find(t.Context(), after(t, ""))
		var moves []string
		for _, m := range e.Moves {
			moves = append(moves, m.Move.String())
		}
		slices.Sort(moves)
		if err := all.AddBook(t.Context(), b); err != nil || strconv.Itoa(all.Positions()) != cells[1] || strings.Join(moves, " ") != cells[2] {
			t.Errorf("%s: %d positions, %v, %v", cells[0], all.Positions(), moves, err)
		}
	}
}

// FuzzRead has a seed for each reader.
func FuzzRead(f *testing.F) {
	for _, data := range samples(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		large, _ := openDB(sectionOf(data), 0)
		_, _ = large.find(t.Context(), after(t, ""))
		s, err := detect(sectionOf(data))
		if err != nil {
			return
		}
		b, converted := &Book{source: s}, NewBuilder()
		_, _ = b.Find(t.Context(), after(t, ""))
		if converted.AddBook(t.Context(), b) == nil && len(data) < longestLine/4 {
			bookOf(t, dbOf(t, converted))
		}
	})
}

// writeLargeDB writes a sorted book of some size, whose positions count up: a piece on each of seven ranks is a digit.
func writeLargeDB(b *testing.B, size int) (path string, positions []board.Position) {
	ranks := strings.Fields("9 g8 1g7 2g6 3g5 4g4 5g3 6g2 7g1 8g")
	slices.Sort(ranks)
	path = filepath.Join(b.TempDir(), "large.db")
	file, err := os.Create(path)
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	out := bufio.NewWriter(file)
	for i, written := 0, 0; written < size; i++ {
		sfen := "4k4"
		for place, digit := range fmt.Sprintf("%07d", i) {
			sfen += "/" + strings.Replace(ranks[digit-'0'], "g", "ggssnnp"[place:place+1], 1)
		}
		sfen += "/4K4 b R 1"
		n, _ := fmt.Fprintf(out, "sfen %s\nR*1a none 120 30 4000\nR*2a none 100 30 300\nR*3a none 80 30 20\n", sfen)
		written += n
		if p, err := board.ParseSFEN(sfen); i%997 == 0 && err == nil {
			positions = append(positions, p)
		}
	}
	if err := out.Flush(); err != nil {
		b.Fatal(err)
	}
	return path, positions
}

// Run it with -benchtime 1x. It writes a gigabyte.
func BenchmarkLargeDB(b *testing.B) {
	for _, megabytes := range []int{5, 1000} {
		b.Run(fmt.Sprint(megabytes, "MB"), func(b *testing.B) {
			path, positions := writeLargeDB(b, megabytes*1e6)
			began := time.Now()
			lap := func(name string, times int) {
				b.ReportMetric(time.Since(began).Seconds()*1e3/float64(times), name)
				began = time.Now()
			}
			large, err := Open(path)
			if err != nil {
				b.Fatal(err)
			}
			lap("open-ms", 1)
			for _, p := range positions {
				if told(b, large, &p) == "" {
					b.Fatal(p.SFEN())
				}
			}
			lap("hit-ms", len(positions))
			told(b, large, after(b, ""))
			lap("first-miss-ms", 1)
			told(b, large, after(b, ""))
			lap("miss-ms", 1)
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "process-MB")
		})
	}
}
