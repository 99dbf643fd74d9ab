package study

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func newDocument(t *testing.T, moves string) *Document {
	t.Helper()
	d := New(record.New(board.Even.Position()), Origin{})
	play(t, d, moves)
	return d
}

// play takes moves, and "<" for a step back.
func play(t *testing.T, d *Document, moves string) {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		if text == "<" {
			d.Step(-1)
		} else if err := d.PlayText(text); err != nil {
			t.Fatal(text, err)
		}
	}
}

// expectLine takes the followed line, with "|" after the cursor.
func expectLine(t *testing.T, d *Document, want string) {
	t.Helper()
	var words []string
	for _, n := range d.Line() {
		if n.Move() != board.NoMove {
			words = append(words, n.Move().String())
		} else if n.Ply() > 0 {
			words = append(words, n.Ending().String())
		}
		if n == d.Node() {
			words = append(words, "|")
		}
	}
	if got := strings.Join(words, " "); got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
}

func TestVariationsAreMadeAndFollowed(t *testing.T) {
	d := newDocument(t, "7g7f 3c3d 2g2f < < 8c8d 6i7h")
	d.Step(-99)
	expectLine(t, d, "| 7g7f 8c8d 6i7h")
	play(t, d, "７六歩 ３四歩")
	expectLine(t, d, "7g7f 3c3d | 2g2f")
	d.StepVariation(1)
	d.StepVariation(1)
	d.Step(99)
	expectLine(t, d, "7g7f 8c8d 6i7h |")
	d.ReturnToMainLine()
	expectLine(t, d, "7g7f 3c3d | 2g2f")
}

func TestMainLineReorderAndDelete(t *testing.T) {
	d := newDocument(t, "7g7f 3c3d < < 2g2f 8c8d < 4a3b")
	d.MakeMainLine()
	d.ReturnToMainLine()
	expectLine(t, d, "2g2f 4a3b |")
	d.Reorder(1)
	d.ReturnToMainLine()
	expectLine(t, d, "2g2f 8c8d |")
	d.Step(-1)
	d.Delete()
	expectLine(t, d, "| 7g7f 3c3d")
	d.Undo()
	expectLine(t, d, "2g2f | 8c8d")
}

func TestAMoveAtAnEndingIsItsAlternative(t *testing.T) {
	d := newDocument(t, "7g7f")
	if err := d.End(record.Resigned); err != nil {
		t.Fatal(err)
	}
	play(t, d, "3c3d")
	d.StepVariation(-1)
	expectLine(t, d, "7g7f 投了 |")
}

func TestTypingIsOneEditUntilASave(t *testing.T) {
	d := newDocument(t, "")
	d.SetComment("a")
	d.SetComment("")
	if d.Modified() || d.CanUndo() {
		t.Fatal("typing that comes to nothing is no edit")
	}
	d.SetComment("a")
	d.SetComment("ab")
	_, _, saved := d.Snapshot()
	d.SetComment("abc")
	d.MarkSaved(saved, Origin{})
	if !d.Modified() {
		t.Fatal("what is typed during a save is not saved")
	}
	d.Undo()
	if d.Node().Comment() != "ab" || d.Modified() {
		t.Fatalf("got %q", d.Node().Comment())
	}
	d.Undo()
	if d.Node().Comment() != "" || d.CanUndo() || !d.Modified() {
		t.Fatalf("got %q", d.Node().Comment())
	}
}

func written(d *Document) string {
	data, _, _ := kifio.Write(d.Record(), kifio.FileType{Format: kifio.KIF})
	return string(data)
}

func TestEveryEditIsUndoneAndRedone(t *testing.T) {
	game := read(t, "▲１六歩\n*端\n△１四歩▲２六歩\n変化：1手\n▲２六歩△１四歩▲１六歩")
	rapid.Check(t, func(t *rapid.T) {
		d := New(record.New(board.Even.Position()), Origin{})
		states := map[Revision]string{0: written(d)}
		number := func(t *rapid.T) int { return rapid.IntRange(-2, 2).Draw(t, "n") }
		move := func(t *rapid.T) {
			if legal := d.Position().AppendLegal(nil); len(legal) > 0 {
				_ = d.Play(legal[(number(t)+2)%len(legal)])
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"play": move, "play more": move, "play again": move,
			"step":     func(t *rapid.T) { d.Step(number(t)) },
			"sidestep": func(t *rapid.T) { d.StepVariation(number(t)) },
			"return":   func(*rapid.T) { d.ReturnToMainLine() },
			"end":      func(*rapid.T) { _ = d.End(record.Suspended) },
			"delete":   func(*rapid.T) { d.Delete() },
			"reorder":  func(t *rapid.T) { d.Reorder(number(t)) },
			"main":     func(*rapid.T) { d.MakeMainLine() },
			"comment":  func(t *rapid.T) { d.SetComment(fmt.Sprint(number(t))) },
			"bookmark": func(t *rapid.T) { d.SetBookmarks([]string{fmt.Sprint(number(t))}) },
			"headers":  func(t *rapid.T) { d.SetHeaders([]record.Header{{Key: "棋戦", Value: fmt.Sprint(number(t))}}) },
			"mark":     func(t *rapid.T) { d.ToggleMark(record.Marks()[number(t)+2]) },
			"shape":    func(t *rapid.T) { d.ToggleShape(record.Shape{To: board.Square(number(t) + 2), Brush: record.Red}) },
			"clear":    func(*rapid.T) { d.ClearShapes() },
			"merge":    func(*rapid.T) { _, _ = merge(d, game) },
			"undo":     func(*rapid.T) { d.Undo() },
			"redo":     func(*rapid.T) { d.Redo() },
			"": func(t *rapid.T) {
				if known, seen := states[d.history.revision()]; seen && known != written(d) {
					t.Fatalf("was\n%s\nis\n%s", known, written(d))
				}
				states[d.history.revision()] = written(d)
				fresh := indexed(New(d.Record(), Origin{})).index
				if !maps.EqualFunc(fresh, indexed(d).index, func(a, b []*record.Node) bool { return len(a) == len(b) }) {
					t.Fatal("the index of positions is stale")
				}
				line := d.Line()
				for i, n := range line[1:] {
					if d.OnMainLine(n) == slices.ContainsFunc(line[:i+2], isVariation) {
						t.Fatalf("ply %d is taken for what it is not", i+1)
					}
					if !slices.Contains(line[i].Children(), n) {
						t.Fatalf("the line breaks at ply %d", i+1)
					}
				}
				if line[len(line)-1].Next() != nil || *d.Position() != *record.NewReplay(d.Record()).At(d.Node()) {
					t.Fatal("the line is cut short, or the position is stale")
				}
			},
		})
	})
}

func TestGraftJoinsWithoutDoubling(t *testing.T) {
	d := newDocument(t, "7g7f 3c3d 2g2f <")
	d.SetComment("mine")
	d.Step(-1)
	before := written(d)
	pasted, err := kifio.ReadMoves("△３四歩\n*theirs\n▲６六歩△８四歩", d.Position(), d.Node().Move())
	if err != nil || d.Graft(pasted.Record.Root()) != 2 || d.Line()[2].Comment() != "mine\ntheirs" {
		t.Fatal(err, written(d))
	}
	expectLine(t, d, "7g7f 3c3d 6g6f 8c8d |")
	after := written(d)
	d.Undo()
	if written(d) != before {
		t.Fatal(written(d))
	}
	d.Redo()
	if written(d) != after {
		t.Fatal(written(d))
	}
	d.Step(-3)
	if d.Graft(pasted.Record.Root()) != 0 || written(d) != after {
		t.Fatal(written(d))
	}
}
