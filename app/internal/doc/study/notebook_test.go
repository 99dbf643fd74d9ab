package study

import (
	"context"
	"errors"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func read(t *testing.T, text string) *record.Record {
	t.Helper()
	file, err := kifio.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return file.Record
}

func TestMergeLandsWhereTheGameLeavesTheNotes(t *testing.T) {
	d := New(read(t, "▲７六歩\n*mine\n*[%cal G7g7f]\n△３四歩▲２六歩"), Origin{})
	before := written(d)
	game := read(t, "▲７六歩\n*theirs\n*[%cal R2g2f]\n△３四歩▲６六歩△８四歩\n変化：1手\n▲５六歩")
	if merged, err := merge(d, game); err != nil || merged != (Merged{Moves: 3, Notes: 1}) {
		t.Fatal(merged, err)
	}
	expectLine(t, d, "7g7f 3c3d 6g6f | 8c8d")
	if got := d.Line()[1].Comment(); got != "mine\ntheirs\n[%cal G7g7f,R2g2f]" {
		t.Errorf("got %q", got)
	}
	if merged, err := merge(d, game); err != nil || merged != (Merged{}) {
		t.Fatal(merged, err)
	}
	d.Undo()
	if written(d) != before || d.CanUndo() {
		t.Fatal(written(d))
	}
	if _, err := merge(d, game, read(t, "手合割：二枚落ち\n△６二銀")); !errors.Is(err, ErrUnrelated) || written(d) != before {
		t.Fatal(err, written(d))
	}
}

func TestMergeFindsWhereRecordsMeet(t *testing.T) {
	const later = "position sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2 moves 8c8d"
	const whole = "position startpos moves 7g7f 3c3d"
	for _, c := range [][3]string{{whole, later, "7g7f 8c8d |"}, {later, whole, "3c3d |"}} {
		d := New(read(t, c[0]), Origin{})
		if _, err := merge(d, read(t, c[1])); err != nil {
			t.Fatal(err)
		}
		expectLine(t, d, c[2])
	}
}

func TestTranspositionsAreVisitedInTurn(t *testing.T) {
	d := newDocument(t, "7g7f 3c3d 2g2f < < < 2g2f 3c3d 7g7f")
	d.GoTo(indexed(d).Transpositions()[0])
	expectLine(t, d, "7g7f 3c3d 2g2f |")
	d.GoTo(indexed(d).Transpositions()[0])
	expectLine(t, d, "2g2f 3c3d 7g7f |")
	d.Step(-2)
	d.Delete()
	d.Step(9)
	if len(indexed(d).Transpositions()) != 0 {
		t.Error("a deleted line is offered")
	}
	d = newDocument(t, "5i5h 5a5b 5h5i 5b5a")
	if len(indexed(d).Transpositions()) != 0 {
		t.Error("a repetition is no other move order")
	}
}

func TestAGameIsPlayedOut(t *testing.T) {
	for name, c := range map[string]struct {
		sfen, limit, moves string
		want               record.Ending
	}{
		"mate":                   {"4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "", "G*5b", record.Mated},
		"repetition":             {"4k4/9/9/9/9/9/9/9/4K4 b - 1", "", strings.Repeat("5i5h 5a5b 5h5i 5b5a ", 3), record.Sennichite},
		"checker moves last":     {"4k4/9/9/9/9/9/9/4R4/K8 w - 1", "", strings.Repeat("5a4a 5h4h 4a5a 4h5h ", 3), record.FoulWin},
		"checker is to move":     {"4k4/9/9/9/9/9/9/5R3/K8 b - 1", "", strings.Repeat("4h5h 5a4a 5h4h 4a5a ", 3), record.FoulLoss},
		"cap":                    {"4k4/9/9/9/9/9/9/9/4K4 b - 1", "2", "5i5h 5a5b", record.MaxMoves},
		"cap put off by a check": {"4k4/9/9/9/9/9/9/5R3/K8 b - 1", "1", "4h5h 5a4a 9i9h", record.MaxMoves},
	} {
		t.Run(name, func(t *testing.T) {
			r := read(t, c.sfen)
			r.SetHeaders([]record.Header{{Key: CapHeader, Value: c.limit}})
			d := New(r, Origin{})
			play(t, d, c.moves)
			moves := len(strings.Fields(c.moves))
			if end := r.Root().Last(); end.Ending() != c.want || end.Ply() != moves+1 || !d.Result().Over() {
				t.Fatal(written(d))
			}
			d.Undo()
			if r.Root().Last().Ply() != moves-1 {
				t.Fatal(written(d))
			}
		})
	}
}

func TestAProblemHasNoMoveCap(t *testing.T) {
	r := read(t, "4k4/9/9/9/9/9/9/5R3/9 b - 1")
	r.SetHeaders([]record.Header{{Key: CapHeader, Value: "2"}})
	d := New(r, Origin{})
	play(t, d, "4h5h 5a4a")
	expectLine(t, d, "4h5h 5a4a |")
}

func TestADeclarationMustHold(t *testing.T) {
	d := New(read(t, "RRBBGGGGS/S3K4/9/9/9/9/9/9/4k4 b P 1"), Origin{})
	refusal, _ := errors.AsType[*board.RefusedError](d.End(record.Declared))
	if refusal == nil || refusal.Shortfall.Have != 27 || d.Modified() {
		t.Fatal(refusal)
	}
	d = New(read(t, "RRBBGGGGS/S3K4/9/9/9/9/9/9/4k4 b 2P 1"), Origin{})
	if err := d.End(record.Declared); err != nil {
		t.Fatal(err)
	}
	expectLine(t, d, "入玉勝ち |")
}

func merge(d *Document, games ...*record.Record) (Merged, error) {
	m := d.PrepareMerge()
	if err := m.Run(context.Background(), games...); err != nil {
		return Merged{}, err
	}
	return m.Commit()
}

func indexed(d *Document) *Document {
	if build := d.PrepareIndex(); build != nil {
		build(context.Background())()
	}
	return d
}

func TestAMergeDoesNotLandOnARecordThatHasChanged(t *testing.T) {
	d := newDocument(t, "7g7f")
	m := d.PrepareMerge()
	d.Delete()
	before := written(d)
	if err := m.Run(t.Context(), read(t, "▲７六歩△３四歩")); err != nil {
		t.Fatal(err)
	}
	if _, err := m.Commit(); !errors.Is(err, ErrChanged) || written(d) != before {
		t.Errorf("got %v and %s", err, written(d))
	}
}
