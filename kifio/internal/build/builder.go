// Package build constructs a record as a reader parses its moves. It holds what all
// formats share: checking moves, the rule for a final foul, and the limits.
package build

import (
	"cmp"
	"errors"
	"time"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// Place is where in a file a move stands, for an error. Without Text, the
// move's Japanese name is quoted.
type Place struct {
	Line int
	Text string
}

// Builder adds to a record at its current node.
type Builder struct {
	record *record.Record
	replay *record.Replay
	node   *record.Node
	// nodes counts moves and endings.
	nodes, moves int
	details      *Details
	// previous is the move before the start, if that is known.
	previous board.Move
	// foulErr is set while the current move is illegal. A foul ending clears it.
	foulErr *report.Error
	// unknownEndingErr is returned if a move follows an unknown ending.
	unknownEndingErr *report.Error
}

// Start is a position with the move that led to it, or NoMove.
type Start struct {
	Position board.Position
	Previous board.Move
}

// New starts a record, which takes what details has gathered and will gather.
func New(start Start, details *Details) *Builder {
	r := record.New(start.Position)
	return &Builder{record: r, replay: record.NewReplay(r), node: r.Root(), details: details, previous: start.Previous}
}

// Node returns the current node.
func (b *Builder) Node() *record.Node { return b.node }

// LastMove returns the current node, or the one before it if it is an ending.
func (b *Builder) LastMove() *record.Node {
	if b.node.Ending() != record.NoEnding {
		return b.node.Parent()
	}
	return b.node
}

// Position returns the position in which the next move is made.
func (b *Builder) Position() *board.Position { return b.replay.At(b.LastMove()) }

// Mover returns the side whose turn comes next, whatever a foul did.
func (b *Builder) Mover() board.Color { return b.record.Mover(b.LastMove()).Other() }

// Previous returns the move to which the next 同 refers.
func (b *Builder) Previous() board.Move { return cmp.Or(b.LastMove().Move(), b.previous) }

// Play adds the move that a name means. An illegal one is kept for the time
// being, and is reported by the next call unless that adds a foul ending.
func (b *Builder) Play(name notation.Name, at Place) *report.Error {
	if err := cmp.Or(b.foulErr, b.unknownEndingErr); err != nil {
		return err
	}
	if b.LastMove().IsFoul() {
		return report.At(at.Line, report.IllegalMove, at.Text, &board.RefusedError{Reason: board.GameOver})
	}
	p := b.Position()
	m, err := name.Resolve(p, b.Previous())
	if err == nil {
		return b.add(record.NewMove(p.Moved(m), m), at)
	}
	if at.Text == "" && (name.To != board.NoSquare || name.Same) {
		at.Text = name.Japanese()
	}
	fault := report.At(at.Line, report.IllegalMove, at.Text, err)
	m = b.illegalMoveOf(name, err)
	if m == board.NoMove {
		return fault
	}
	if !name.HasSide {
		name.Side = p.Turn()
	}
	if err := b.add(record.NewFoul(name.Kind.Of(name.Side), m), at); err != nil {
		return err
	}
	b.foulErr = fault
	return nil
}

// NameOf returns the name of a move that is given by its squares.
func (b *Builder) NameOf(m board.Move) notation.Name {
	name := notation.Name{From: m.From(), To: m.To(), Kind: b.Position().Moved(m).Kind()}
	if m.IsDrop() {
		name.Action = notation.Drop
	} else if m.Promotes() {
		name.Action = notation.Promote
	}
	return name
}

// illegalMoveOf returns the illegal move that a refused name means, if that is clear.
func (b *Builder) illegalMoveOf(name notation.Name, err error) board.Move {
	if name.To == board.NoSquare && b.Previous() != board.NoMove {
		name.To = b.Previous().To()
	}
	refusal, _ := errors.AsType[*board.RefusedError](err)
	switch {
	case name.Kind == board.NoKind, name.To == board.NoSquare, name.From == name.To, name.Action == notation.Promote && !name.Kind.CanPromote():
		return board.NoMove
	case name.Action == notation.Drop && name.Kind <= board.Gold:
		return board.NewDrop(name.Kind, name.To)
	case name.From != board.NoSquare:
		return board.NewMove(name.From, name.To, name.Action == notation.Promote)
	}
	return refusal.Move
}

// End adds an ending.
func (b *Builder) End(e record.Ending, at Place) *report.Error {
	if b.foulErr != nil && !e.IsFoul() {
		return b.foulErr
	}
	if b.LastMove().IsFoul() && !e.IsFoul() {
		e = record.FoulWin // The foul had already decided the game.
	}
	b.foulErr = nil
	return b.add(record.NewEnding(e), at)
}

// EndUnknown closes the line with words that name no known ending, which
// become a comment. If a move follows, the words are an unreadable move.
func (b *Builder) EndUnknown(at Place, notes *report.Notes) {
	b.details.AddComment(at.Text)
	notes.Add(report.UnknownEnding, at.Line, at.Text)
	b.unknownEndingErr = cmp.Or(b.unknownEndingErr, report.At(at.Line, report.UnreadableMove, at.Text, nil))
}

// StatedResult reads a text that says who won, by a side or by a name in the headers read so far.
func (b *Builder) StatedResult(text string) record.Result {
	const mostHeaders = 100 // so that many variations cost little
	b.record.SetHeaders(b.details.Headers[:min(len(b.details.Headers), mostHeaders)])
	return b.record.StatedResult(text)
}

// HasUnknownEnding reports whether EndUnknown has closed the current line.
func (b *Builder) HasUnknownEnding() bool { return b.unknownEndingErr != nil }

// Excuse keeps the current move although it is illegal and no ending says so.
func (b *Builder) Excuse() { b.foulErr = nil }

// add makes n the current node. After an ending, as when a suspended game is
// resumed, n continues the line and the ending becomes a variation.
func (b *Builder) add(n *record.Node, at Place) *report.Error {
	// Each line may also have an ending, which is no move.
	b.nodes++
	if n.Ending() == record.NoEnding {
		b.moves++
	}
	if b.moves > report.MaxMoves || b.nodes > 2*report.MaxMoves {
		return report.At(at.Line, report.TooManyMoves, "", nil)
	}
	b.flush()
	if parent := b.LastMove(); parent != b.node && n.Ending() == record.NoEnding {
		parent.Insert(len(parent.Children())-1, n)
	} else {
		parent.Append(n)
	}
	b.node = n
	return nil
}

// Return makes an earlier node current, so that what follows is a variation.
func (b *Builder) Return(n *record.Node) *report.Error {
	if b.foulErr != nil {
		return b.foulErr
	}
	b.flush()
	b.node, b.unknownEndingErr = n, nil
	return nil
}

// Spend sets the current node's time, adding it to the player's earlier total.
func (b *Builder) Spend(spent time.Duration) {
	const maxLookback = 1000 // so that a long line without times costs little
	t := record.Time{Spent: spent, Total: spent}
	for n := b.node; n.Ply() > max(2, b.node.Ply()-maxLookback); {
		n = n.Parent().Parent()
		if before, known := n.Time(); known {
			t.Total = min(t.Total+before.Total, LongestTime)
			break
		}
	}
	b.node.SetTime(t)
}

// LongestTime is more than any clock shows, and far from overflow.
const LongestTime = 100_000 * time.Hour

// Finish returns the record, and the first fault: an illegal move that no foul
// ending followed, or else stopped. The record holds all before the fault.
// The builder is not to be used afterwards.
func (b *Builder) Finish(stopped *report.Error) (*record.Record, *report.Error) {
	b.replay.Release()
	b.replay = nil
	b.flush()
	b.details.annotateDeferred()
	b.record.SetHeaders(b.details.Headers)
	b.record.SetRemarks(b.details.remarks)
	b.record.OrientScores()
	if b.foulErr != nil {
		b.node.Remove()
		return b.record, b.foulErr
	}
	return b.record, stopped
}

func (b *Builder) flush() { b.details.annotate(b.node) }
