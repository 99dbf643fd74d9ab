// Package report holds what readers and writers tell their caller: the fault
// that stopped a reader, and notes on what was skipped or left out.
package report

import (
	"fmt"
	"strings"
)

// Fault says why a file could not be read. The values are stable.
type Fault string

// The faults.
const (
	NotARecord      Fault = "not_a_record"
	TooLarge        Fault = "too_large"
	TooManyMoves    Fault = "too_many_moves"
	TooManyDetails  Fault = "too_many_details"
	TooDeep         Fault = "too_deep"
	CutShort        Fault = "cut_short"
	BadJSON         Fault = "bad_json"
	UnreadableLine  Fault = "unreadable_line"
	UnreadableMove  Fault = "unreadable_move"
	IllegalMove     Fault = "illegal_move"
	MoveOutOfOrder  Fault = "move_out_of_order"
	BadVariation    Fault = "bad_variation"
	BadDiagram      Fault = "bad_diagram"
	MissingRanks    Fault = "missing_ranks"
	BadPosition     Fault = "bad_position"
	UnknownHandicap Fault = "unknown_handicap"
	// NotReadBack is why a record is not written, and OverLimit why an edit is not made.
	NotReadBack Fault = "not_read_back"
	OverLimit   Fault = "over_limit"
)

// The limits of a file.
const (
	MaxBytes = 64 << 20
	MaxMoves = 1_000_000
	// MaxDetails is the most headers, bookmarks, remarks or games, each.
	MaxDetails = 1_000_000
	// MaxDepth is the deepest nesting of JSON; a variation takes three levels.
	MaxDepth = 10_000
)

var faultTexts = map[Fault]string{
	NotARecord:      "not a shogi record: it has no header, position or move",
	TooLarge:        fmt.Sprintf("the file is over the limit of %d MB", MaxBytes>>20),
	TooManyMoves:    fmt.Sprintf("the record has more than %d moves", MaxMoves),
	TooManyDetails:  fmt.Sprintf("the file has more than %d headers, bookmarks, remarks, games or stray lines", MaxDetails),
	TooDeep:         fmt.Sprintf("the JSON is nested more than %d levels deep", MaxDepth),
	CutShort:        "the JSON is cut short",
	BadJSON:         "the JSON is damaged, or is not JKF, at",
	UnreadableLine:  "cannot read",
	UnreadableMove:  "cannot read the move",
	IllegalMove:     "illegal move",
	MoveOutOfOrder:  "the move numbers start again without a 変化 line at",
	BadVariation:    "no line reaches the move before",
	BadDiagram:      "cannot read the diagram at",
	MissingRanks:    "the diagram does not have nine ranks",
	BadPosition:     "cannot use the starting position",
	UnknownHandicap: "unknown handicap or variant",
	NotReadBack:     "in this format the record would not be read back as the same game",
	OverLimit:       "the record would pass a limit of a file",
}

// Error is the fault that stopped a reader.
type Error struct {
	// Line counts from 1. It is 0 if the fault belongs to the whole file.
	Line  int
	Fault Fault
	// Text is the start of what could not be read, if anything.
	Text string
	// Err is the error of package board behind the fault, if any.
	Err error
}

// At returns the error for a line, quoting an excerpt of text.
func At(line int, fault Fault, text string, err error) *Error {
	return &Error{Line: line, Fault: fault, Text: Excerpt(text), Err: err}
}

// Cause explains the fault in English, without the line.
func (e *Error) Cause() string {
	text := faultTexts[e.Fault]
	if e.Text != "" {
		text += ` "` + e.Text + `"`
	}
	if e.Err != nil {
		text += ": " + e.Err.Error()
	}
	return text
}

// Error returns the line and the cause.
func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Cause()
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Cause())
}

// Unwrap returns Err.
func (e *Error) Unwrap() error { return e.Err }

// Excerpt shortens text for a message, and makes it safe to print on one line.
func Excerpt(text string) string {
	const maxRunes = 48
	var runes []rune
	for _, r := range strings.TrimSpace(text) {
		if len(runes) == maxRunes {
			return string(runes) + "…"
		}
		if r < ' ' || r >= 0x7f && r < 0xa0 {
			r = ' '
		}
		runes = append(runes, r)
	}
	return string(runes)
}
