package study

import (
	"errors"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

func isOverLimit(err error) bool {
	fault, ok := errors.AsType[*kifio.Error](err)
	return ok && fault.Fault == kifio.OverLimit
}

// fullDocument has a first move, and room for less than another.
func fullDocument(t *testing.T) *Document {
	d := newDocument(t, "7g7f <")
	text := strings.Repeat("x", 64<<20)
	for d.Node().Comment() == "" && text != "" {
		text = text[10:]
		d.SetComment(text)
	}
	d.Step(1)
	return d
}

func TestAnEditThatPassesALimitIsRefused(t *testing.T) {
	d := fullDocument(t)
	var told error
	d.OnRefused = func(err error) { told = err }
	telling := func(edit func()) func() error { return func() error { told = nil; edit(); return told } }
	other := newDocument(t, "7g7f 3c3d").Record()
	m, _ := board.ParseMove("3c3d")
	line, text := LineOf(*d.Position(), []board.Move{m}), strings.Repeat("x", 20)
	revision, size := d.Revision(), kifio.SizeOf(d.Record())
	for name, edit := range map[string]func() error{
		"move":     func() error { return d.Play(m) },
		"ending":   func() error { return d.End(record.Resigned) },
		"merge":    func() error { _, err := merge(d, other); return err },
		"paste":    func() error { _, err := d.Paste(line); return err },
		"graft":    telling(func() { d.Graft(line) }),
		"comment":  telling(func() { d.SetComment(text) }),
		"bookmark": telling(func() { d.SetBookmarks([]string{text}) }),
		"header":   telling(func() { d.SetHeaders([]record.Header{{Key: "棋戦", Value: text}}) }),
	} {
		if err := edit(); !isOverLimit(err) || d.Revision() != revision || kifio.SizeOf(d.Record()) != size || len(d.Line()) != 2 {
			t.Errorf("%s: got %v", name, err)
		}
	}
	d.Delete()
	play(t, d, "2g2f")
	d.Undo()
	d.Undo()
	if err := d.Play(m); !isOverLimit(err) {
		t.Errorf("after undo: got %v", err)
	}
}

func TestEditsKeepTheSize(t *testing.T) {
	d := newDocument(t, "7g7f 3c3d < 8c8d")
	other := newDocument(t, "7g7f 4c4d")
	other.SetComment("a\nb")
	other.SetBookmarks([]string{"c"})
	for i, edit := range []func(){
		func() { d.SetComment("a") }, func() { d.SetComment("ab") }, func() { d.SetComment("") },
		func() { d.SetBookmarks([]string{"a", "b"}) }, func() { d.SetHeaders([]record.Header{{Key: "棋戦", Value: "a"}}) },
		func() { _ = d.End(record.Resigned) }, func() { _, _ = merge(d, other.Record()) }, d.Undo, d.Redo, d.Delete, d.Undo,
		func() {
			d.Offer(d.Record().Root(), [][]board.Move{d.Record().Start().AppendLegal(nil)[:1]}, []string{"offered"})
		}, d.Undo,
	} {
		edit()
		if got, want := d.size(), kifio.SizeOf(d.Record()); got != want {
			t.Errorf("after edit %d: got %+v, want %+v", i, got, want)
		}
	}
}
