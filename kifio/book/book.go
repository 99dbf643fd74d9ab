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
	Move board.Move
	// Count and Score are nil where the book gives none. The score is the mover's.
	Count, Score *int
	Depth        int
	Comment      string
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
	LongLine    Fault = "long_line"
	BadPosition Fault = "bad_position"
	BadMove     Fault = "bad_move"
	BadNumber   Fault = "bad_number"
)

var faultTexts = map[Fault]string{
	NoBook: "this is no opening book in YaneuraOu's, Apery's or ShogiGUI's format", Cut: "the book is cut short, or damaged",
	Newer: "the book uses a later version of its format", TooLarge: "the .sbk book is larger than 512 MB",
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

// Book is an open book. It is safe for use by several goroutines.
type Book struct {
	source source
	file   *os.File
}

// Open finds a book's format from its content. It reads little of a large one.
func Open(path string) (*Book, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, &Error{Fault: NoBook}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	b := &Book{file: file}
	info, err := file.Stat()
	if err == nil {
		b.source, err = detect(io.NewSectionReader(file, 0, info.Size()))
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	return b, nil
}

func detect(data *io.SectionReader) (source, error) {
	head, err := readAt(data, 0, min(data.Size(), 4096))
	text := bytes.TrimSpace(bytes.TrimPrefix(head, []byte(byteOrderMark)))
	switch {
	case err != nil:
		return nil, err
	case bytes.HasPrefix(head, []byte(ybbMagic)):
		return openYBB(data)
	case looksLikeApery(head):
		return openApery(data)
	case bytes.HasPrefix(text, []byte(dbHeader[:11])), bytes.IndexByte(head, 0) < 0 && (bytes.HasPrefix(text, []byte("sfen ")) || bytes.Contains(text, []byte("\nsfen "))):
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

// Close frees the book's file.
func (b *Book) Close() {
	if b.file != nil {
		b.file.Close()
	}
}

// Find returns the entry of a position or, if there is none, that of the position with the colours swapped.
// The first miss in a large .db reads it through once, since nothing else shows that it is sorted.
func (b *Book) Find(ctx context.Context, p *board.Position) (Entry, error) {
	e, err := b.source.find(ctx, p)
	if err != nil || len(e.Moves) > 0 {
		return e.checked(p), err
	}
	turned := p.Turned()
	other, err := b.source.find(ctx, &turned)
	other = other.checked(&turned)
	for i := range other.Moves {
		other.Moves[i].Move = other.Moves[i].Move.Turned()
	}
	other.Comment = cmp.Or(e.Comment, other.Comment)
	return other, err
}

// checked returns a copy with only the legal moves, each once.
func (e Entry) checked(p *board.Position) Entry {
	if len(e.Moves) == 0 {
		return e
	}
	legal, all := p.AppendLegal(nil), e.Moves
	e.Moves = nil
	for _, m := range all {
		if slices.Contains(legal, m.Move) {
			e.add(m)
		} else {
			e.Illegal++
		}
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
	old.Count, old.Comment = cmp.Or(old.Count, m.Count), cmp.Or(old.Comment, m.Comment)
}

// Choose draws a move: by the counts where there are any, and else among those that score nearly best. It is NoMove if there is none.
func (e Entry) Choose(random func(n int) int) board.Move {
	const nearlyBest, mostWeight = 30, 1 << 24
	best, counted := math.MinInt32, false
	for _, m := range e.Moves {
		if m.Score != nil {
			best = max(best, *m.Score)
		}
		counted = counted || m.Count != nil && *m.Count > 0
	}
	chosen, total := board.NoMove, 0
	for _, m := range e.Moves {
		weight := 0
		if counted && m.Count != nil {
			weight = min(max(0, *m.Count), mostWeight)
		} else if !counted && (best == math.MinInt32 || m.Score != nil && *m.Score >= best-nearlyBest) {
			weight = 1
		}
		total += weight
		if weight > 0 && random(total) < weight {
			chosen = m.Move
		}
	}
	return chosen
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
