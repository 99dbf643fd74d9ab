// Package usi reads and writes a game as USI's position command, and a position
// as SFEN.
package usi

import (
	"iter"
	"strings"

	"golang.org/x/text/width"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// endingWords are no part of USI, but some programs append them.
var endingWords = map[string]record.Ending{
	"resign": record.Resigned, "win": record.Declared, "rep_draw": record.Sennichite,
	"draw": record.Impasse, "timeout": record.TimeUp, "break": record.Suspended,
}

// Recognises reports whether a line begins a game or a position.
func Recognises(line string) bool {
	for word := range strings.FieldsSeq(strings.TrimPrefix(line, "\ufeff")) {
		if word != "position" {
			return word == "startpos" || word == "sfen" || isBoard(word)
		}
	}
	return false
}

// isBoard allows for some damage, so that such a line gets the right message.
func isBoard(word string) bool {
	const letters = "/+0123456789abcdefghijklmnopqrstuvwxyz"
	return strings.Count(word, "/") >= 5 && strings.Trim(strings.ToLower(width.Fold.String(word)), letters) == ""
}

// places visits each word with its line, from the line that begins the game.
func places(text string, line int, notes *report.Notes) iter.Seq[build.Place] {
	return func(yield func(build.Place) bool) {
		begun := false
		for row := range strings.SplitSeq(text, "\n") {
			if begun = begun || Recognises(row); begun {
				for word := range strings.FieldsSeq(strings.TrimPrefix(row, "\ufeff")) {
					if !yield(build.Place{Line: line, Text: width.Fold.String(word)}) {
						return
					}
				}
			} else if strings.TrimSpace(row) != "" {
				notes.Add(report.SkippedLines, line, row)
			}
			line++
		}
	}
}

type reader struct {
	// sfen gathers the fields of the start, which is on line.
	sfen []string
	line int
	tree *build.Builder
	// bare stays set while the text is only an SFEN.
	bare bool
}

// Read parses one game, whose text starts on a given line of its file. With a
// fault it also returns the part before it, or nil if there is no start.
func Read(text string, firstLine int, notes *report.Notes) (rec *record.Record, bareSFEN bool, fault *report.Error) {
	r := &reader{bare: true}
	for at := range places(text, firstLine, notes) {
		if fault = r.readWord(at); fault != nil {
			break
		}
	}
	if r.tree == nil && fault == nil {
		fault = r.begin()
	}
	if r.tree == nil {
		return nil, r.bare, fault
	}
	if fault == nil {
		r.tree.Excuse() // USI has no word for a foul.
	}
	rec, fault = r.tree.Finish(fault)
	return rec, r.bare, fault
}

func (r *reader) readWord(at build.Place) *report.Error {
	if r.tree != nil {
		return r.play(at)
	}
	if len(r.sfen) == 0 {
		r.line = at.Line
	}
	switch isNumber := strings.Trim(at.Text, "0123456789") == ""; {
	case at.Text == "position", at.Text == "sfen":
		r.bare = r.bare && at.Text == "sfen"
	case at.Text == "startpos" && len(r.sfen) == 0:
		even := board.Even.Position()
		r.sfen, r.bare = strings.Fields(even.SFEN()), false
	case at.Text != "moves" && len(r.sfen) < 3, len(r.sfen) == 3 && isNumber:
		r.sfen = append(r.sfen, at.Text)
	default:
		if err := r.begin(); err != nil {
			return err
		}
		if r.bare = false; at.Text != "moves" {
			return r.play(at)
		}
	}
	return nil
}

func (r *reader) begin() *report.Error {
	setup, err := board.ParseSetup(strings.Join(r.sfen, " "))
	var start board.Position
	if err == nil {
		start, err = setup.LoosePosition()
	}
	if err != nil {
		return report.At(r.line, report.BadPosition, "", err)
	}
	r.tree = build.New(build.Start{Position: start}, &build.Details{})
	return nil
}

// play reads a move, which after an SFEN people also give in other notations.
func (r *reader) play(at build.Place) *report.Error {
	if ending, ok := endingWords[at.Text]; ok {
		r.tree.Excuse()
		return r.tree.End(ending, at)
	}
	if m, err := board.ParseMove(at.Text); err == nil {
		return r.tree.Play(r.tree.NameOf(m), at)
	}
	if name, err := notation.Parse(at.Text); err == nil {
		return r.tree.Play(name, at)
	}
	return report.At(at.Line, report.UnreadableMove, at.Text, nil)
}

// Write returns r's main line as a position command.
func Write(r *record.Record, notes *report.Notes) string {
	words := []string{"position", "sfen", r.Start().SFEN()}
	if *r.Start() == board.Even.Position() {
		words = []string{"position", "startpos"}
	}
	var moves []string
	for n := range r.Root().Next().Line() {
		if word := wordFor(n); word != "" {
			moves = append(moves, word)
		} else {
			notes.Add(report.LostEndings, 0, n.Ending().String())
		}
	}
	if len(moves) > 0 {
		words = append(append(words, "moves"), moves...)
	}
	return strings.Join(words, " ") + "\n"
}

func wordFor(n *record.Node) string {
	if n.Ending() == record.NoEnding {
		return n.Move().String()
	}
	for word, ending := range endingWords {
		if ending == n.Ending() {
			return word
		}
	}
	return ""
}
