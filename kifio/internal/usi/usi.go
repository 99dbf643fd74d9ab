// Package usi reads and writes a game as USI's position command, and a position
// as SFEN.
package usi

import (
	"iter"
	"slices"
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
	if !strings.Contains(line, "s") && !strings.Contains(line, "/") {
		return false // as most lines, without the cost of finding their words
	}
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

// eachWord visits each word with its line, from the line that begins the game.
func eachWord(text string, line int, notes *report.Notes) iter.Seq[build.Place] {
	return func(yield func(build.Place) bool) {
		begun := false
		for row := range strings.SplitSeq(text, "\n") {
			row = strings.TrimPrefix(row, "\ufeff")
			if !begun && Begins(row) {
				begun, row = true, toPositionCommand(row)
			}
			if begun {
				for word := range strings.FieldsSeq(row) {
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
	// onlySFEN stays set while the text is only an SFEN.
	onlySFEN bool
	notes    *report.Notes
	// lastLine is that of the word before, and passed is set by a pass.
	lastLine int
	passed   bool
	// rest gathers the words from a pass or an unknown ending on, which is on restLine.
	rest     []string
	restLine int
	details  build.Details
}

// Read parses one game, whose text starts on a given line of its file. With a
// fault it also returns the part before it, or nil if there is no start.
func Read(text string, firstLine int, notes *report.Notes) (rec *record.Record, bareSFEN bool, fault *report.Error) {
	r := &reader{onlySFEN: true, notes: notes}
	for at := range eachWord(text, firstLine, notes) {
		fault = r.readWord(at)
		if fault != nil {
			break
		}
		r.lastLine = at.Line
	}
	if r.tree == nil && fault == nil {
		fault = r.begin()
	}
	if r.tree == nil {
		return nil, r.onlySFEN, fault
	}
	if fault == nil {
		r.keepRest()
		r.tree.Excuse() // USI has no word for a foul.
	}
	rec, fault = r.tree.Finish(fault)
	return rec, r.onlySFEN, fault
}

func (r *reader) readWord(at build.Place) *report.Error {
	if r.tree != nil {
		return r.play(at)
	}
	if len(r.sfen) == 0 {
		r.line = at.Line
	}
	switch {
	case at.Text == "position", at.Text == "sfen":
		r.onlySFEN = r.onlySFEN && at.Text == "sfen"
	case at.Text == "startpos" && len(r.sfen) == 0:
		even := board.Even.Position()
		r.sfen, r.onlySFEN = strings.Fields(even.SFEN()), false
	case at.Text != "moves" && len(r.sfen) < 3, len(r.sfen) == 3 && isNumber(at.Text):
		r.sfen = append(r.sfen, at.Text)
	default:
		if err := r.begin(); err != nil {
			return err
		}
		r.onlySFEN = false
		if at.Text != "moves" {
			return r.play(at)
		}
	}
	return nil
}

func (r *reader) begin() *report.Error {
	start, err := board.ParseLooseSFEN(strings.Join(r.sfen, " "))
	if err != nil {
		return report.At(r.line, report.BadPosition, "", err)
	}
	r.tree = build.New(build.Start{Position: start}, &r.details)
	return nil
}

// CutStart reads the SFEN of what Find returned, and returns the moves after it.
func CutStart(game string) (start board.Position, moves string, err error) {
	words := strings.Fields(game)
	size := min(len(words), 3)
	if len(words) > size && isNumber(words[size]) {
		size++
	}
	start, err = board.ParseLooseSFEN(strings.Join(words[:size], " "))
	return start, strings.TrimPrefix(strings.Join(words[size:], " "), "moves"), err
}

func isNumber(word string) bool { return strings.Trim(word, "0123456789") == "" }

// play reads a move, which after an SFEN people also give in other notations.
func (r *reader) play(at build.Place) *report.Error {
	ending, isEnding := endingWords[at.Text]
	m, usiErr := board.ParseMove(at.Text)
	switch {
	case r.passed:
	case len(r.rest) > 0 && (at.Line != r.restLine || !isPlainWord(at.Text)):
		return report.At(r.restLine, report.UnreadableMove, r.rest[0], nil)
	case len(r.rest) > 0:
	case usiErr == nil:
		return r.tree.Play(r.tree.NameOf(m), at)
	case isEnding:
		r.tree.Excuse()
		return r.tree.End(ending, at)
	case slices.Contains([]string{"pass", "null", "0000", "パス"}, strings.ToLower(at.Text)):
		r.passed, r.restLine = true, at.Line
	case at.Line == r.lastLine && r.tree.Node().Ply() > 0 && isPlainWord(at.Text):
		r.restLine = at.Line
	default:
		name, err := notation.Parse(at.Text)
		if err != nil {
			return report.At(at.Line, report.UnreadableMove, at.Text, nil)
		}
		return r.tree.Play(name, at)
	}
	r.rest = append(r.rest, at.Text)
	return nil
}

// isPlainWord reports whether a word cannot be a move, not even a damaged one.
func isPlainWord(word string) bool {
	return len(word) > len("P*") && !strings.ContainsAny(word, "0123456789*") && build.FindMove(word) < 0
}

// keepRest makes a comment of the words from a pass or an unknown ending on.
func (r *reader) keepRest() {
	switch rest := strings.Join(r.rest, " "); {
	case r.passed:
		r.details.AddComment(rest)
		r.notes.Add(report.Pass, r.restLine, "")
	case rest != "":
		r.tree.EndUnknown(build.Place{Line: r.restLine, Text: rest}, r.notes)
	}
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
