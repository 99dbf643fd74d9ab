// Package book reads opening books: YaneuraOu's .db and .ybb, Apery's .bin and ShogiGUI's .sbk. It writes .db.
package book

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tsugiban/board"
)

// Move is a book's move in a position.
type Move struct {
	// Reply is the one that the book expects, or NoMove.
	Move, Reply board.Move
	// Count, Score and the Depth of its search are nil where the book gives none. The score is the mover's.
	Count, Score, Depth *int
	Comment             string
}

func (m Move) count() int {
	if m.Count == nil {
		return 0
	}
	return *m.Count
}

// Entry is what a book has on a position.
type Entry struct {
	// Moves holds the legal ones in the book's order, and Illegal counts the others.
	Moves   []Move
	Illegal int
	Comment string
}

// Fault is what is wrong with a book.
type Fault string

// The faults.
const (
	NoBook      Fault = "no_book"
	Cut         Fault = "cut"
	Newer       Fault = "newer"
	TooLarge    Fault = "too_large"
	TooMany     Fault = "too_many"
	Changed     Fault = "changed"
	LongLine    Fault = "long_line"
	BadPosition Fault = "bad_position"
	BadMove     Fault = "bad_move"
	BadNumber   Fault = "bad_number"
)

var faultTexts = map[Fault]string{
	NoBook: "this is no opening book in YaneuraOu's, Apery's or ShogiGUI's format", Cut: "the book is cut short, or damaged",
	Newer: "the book uses a later version of its format", TooLarge: "the .sbk book is larger than 512 MB",
	TooMany: "the book would have more than 5 million positions or 20 million moves", Changed: "the book was changed while it was being read",
	LongLine: "the next line is too long for a book", BadPosition: "a position is damaged", BadMove: "this is no move", BadNumber: "this is no number",
}

// Error is a fault in a book's content.
type Error struct {
	Fault Fault
	// Text is what could not be read, if that is known.
	Text string
	// Line counts from 1 in a text file. It is 0 in any other, and in the middle of a large one.
	Line int
}

func (e *Error) Error() string {
	text := faultTexts[e.Fault]
	if e.Text != "" {
		text += fmt.Sprintf(": %q", e.Text)
	}
	if e.Line > 0 {
		return fmt.Sprintf("line %d: %s", e.Line, text)
	}
	return text
}

var errCut = &Error{Fault: Cut}

// source is a book in one format. Its entries may hold illegal moves.
type source interface {
	find(ctx context.Context, p *board.Position) (Entry, error)
	// each visits the positions until visit fails.
	each(ctx context.Context, visit func(*board.Position, Entry) error) error
}

// Book is an open book. It holds its file only during a call, so it needs no closing. It is safe for use by several goroutines.
type Book struct {
	source source
	// file is nil for a book in memory.
	file *file
}

// Open finds a book's format from its content. It reads little of a large one.
func Open(path string) (*Book, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, &Error{Fault: NoBook}
	}
	b := &Book{file: &file{path: path, info: info}}
	err = b.file.use(func() error {
		b.source, err = detect(io.NewSectionReader(b.file, 0, info.Size()))
		return err
	})
	if err != nil {
		return nil, err
	}
	return b, nil
}

func detect(data *io.SectionReader) (source, error) {
	head, err := readAt(data, 0, min(data.Size(), 4096))
	switch {
	case err != nil:
		return nil, err
	case bytes.HasPrefix(head, []byte(ybbMagic)):
		return openYBB(data)
	case looksLikeApery(head):
		return openApery(data)
	case looksLikeDB(head):
		return openDB(data, smallDB)
	case looksLikeSBK(head):
		return openSBK(data)
	}
	return nil, &Error{Fault: NoBook}
}

// readAt reads so many bytes, all of which must be there.
func readAt(data *io.SectionReader, offset, count int64) ([]byte, error) {
	if offset < 0 || count < 0 || offset > data.Size()-count {
		return nil, errCut
	}
	buffer := make([]byte, count)
	_, err := io.ReadFull(io.NewSectionReader(data, offset, count), buffer)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errCut
	}
	return buffer, err
}

// Extensions lists the usual extensions of books, without the dot.
func Extensions() []string { return []string{"db", "ybb", "bin", "sbk"} }

// IsBook reports whether a path has one of them.
func IsBook(path string) bool {
	return slices.Contains(Extensions(), strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
}

// Find returns the entry of a position or, if there is none, that of the position with the colours swapped.
// The first miss in a large .db reads it through once, since nothing else shows that it is sorted.
func (b *Book) Find(ctx context.Context, p *board.Position) (e Entry, err error) {
	err = b.file.use(func() error {
		e, err = b.findEitherWay(ctx, p)
		return err
	})
	return e, err
}

func (b *Book) findEitherWay(ctx context.Context, p *board.Position) (Entry, error) {
	e, err := b.source.find(ctx, p)
	if err != nil || len(e.Moves) > 0 {
		return e.checked(p), err
	}
	turned := p.Turned()
	other, err := b.source.find(ctx, &turned)
	other = other.checked(&turned)
	for i := range other.Moves {
		m := &other.Moves[i]
		m.Move = m.Move.Turned()
		if m.Reply != board.NoMove {
			m.Reply = m.Reply.Turned()
		}
	}
	other.Comment = cmp.Or(e.Comment, other.Comment)
	return other, err
}

// checked returns a copy with only the legal moves, each once, and their legal replies.
func (e Entry) checked(p *board.Position) Entry {
	if len(e.Moves) == 0 {
		return e
	}
	legal, all := p.AppendLegal(nil), e.Moves
	e.Moves = nil
	for _, m := range all {
		if !slices.Contains(legal, m.Move) {
			e.Illegal++
			continue
		}
		if m.Reply != board.NoMove && !p.After(m.Move).IsLegal(m.Reply) {
			m.Reply = board.NoMove
		}
		e.add(m)
	}
	return e
}

// add joins a move with the same one: the counts add up, and the first score stays.
func (e *Entry) add(m Move) {
	i := slices.IndexFunc(e.Moves, func(old Move) bool { return old.Move == m.Move })
	if i < 0 {
		e.Moves = append(e.Moves, m)
		return
	}
	old := &e.Moves[i]
	if old.Count != nil && m.Count != nil {
		old.Count = new(*old.Count + *m.Count)
	}
	if old.Score == nil {
		old.Score, old.Depth = m.Score, m.Depth
	}
	old.Count, old.Reply, old.Comment = cmp.Or(old.Count, m.Count), cmp.Or(old.Reply, m.Reply), cmp.Or(old.Comment, m.Comment)
}

// Choose draws a move: of those that score nearly best, one by the counts, if they have any. It is NoMove if there is none.
func (e Entry) Choose(random func(n int) int) board.Move {
	const mostWeight = 1 << 20
	moves := e.nearlyBest()
	counted := slices.ContainsFunc(moves, func(m Move) bool { return m.count() > 0 })
	chosen, total := board.NoMove, 0
	for _, m := range moves {
		weight := 1
		if counted {
			weight = min(max(0, m.count()), mostWeight)
		}
		total += weight
		if weight > 0 && random(total) < weight {
			chosen = m.Move
		}
	}
	return chosen
}

// nearlyBest leaves out the moves that score clearly less than another. Counts vouch for a move, so
// they widen the margin. A move with a count and no score stays, and stands for an even game.
func (e Entry) nearlyBest() []Move {
	const uncountedMargin, countedMargin = 30, 100
	best, margin, scored := math.MinInt32, uncountedMargin, false
	for _, m := range e.Moves {
		if m.count() > 0 {
			margin = countedMargin
		}
		if m.Score != nil || m.count() > 0 {
			best, scored = max(best, *cmp.Or(m.Score, new(0))), scored || m.Score != nil
		}
	}
	return slices.DeleteFunc(slices.Clone(e.Moves), func(m Move) bool {
		if m.Score == nil {
			return scored && m.count() <= 0
		}
		return *m.Score < best-margin
	})
}

// keyOf returns a position's SFEN without its move number.
func keyOf(p *board.Position) string {
	sfen := p.SFEN()
	return sfen[:strings.LastIndexByte(sfen, ' ')]
}

// binaryKinds has the order of the binary formats, from 1.
var binaryKinds = [...]board.Kind{1: board.Pawn, board.Lance, board.Knight, board.Silver, board.Bishop, board.Rook, board.Gold, board.King}

// squareOf returns the square with a number of the binary formats, or NoSquare.
func squareOf(number int) board.Square { return board.SquareAt(number/9+1, number%9+1) }

// binaryMove returns a move from such numbers, or NoMove.
func binaryMove(from, to int, isDrop, promotes bool) board.Move {
	switch {
	case squareOf(to) == board.NoSquare:
	case isDrop && from >= 1 && from <= 7:
		return board.NewDrop(binaryKinds[from], squareOf(to))
	case !isDrop && squareOf(from) != board.NoSquare:
		return board.NewMove(squareOf(from), squareOf(to), promotes)
	}
	return board.NoMove
}

// bisect returns the first of some places that is not before what is sought.
func bisect(count int64, isBefore func(i int64) (bool, error)) (int64, error) {
	low, high := int64(0), count
	for low < high {
		middle := low + (high-low)/2
		before, err := isBefore(middle)
		switch {
		case err != nil:
			return 0, err
		case before:
			low = middle + 1
		default:
			high = middle
		}
	}
	return low, nil
}
