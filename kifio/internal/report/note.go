package report

import (
	"fmt"
	"slices"
	"strings"
)

// Topic says what a note is about. The values are stable.
type Topic string

// The topics of notes from reading.
const (
	BadBytes        Topic = "bad_bytes"
	SkippedLines    Topic = "skipped_lines"
	OddNumbering    Topic = "odd_numbering"
	MoreGames       Topic = "more_games"
	AssumedEven     Topic = "assumed_even"
	GuessedBlock    Topic = "guessed_block"
	GuessedEncoding Topic = "guessed_encoding"
	GuessedHandicap Topic = "guessed_handicap"
	Pass            Topic = "pass"
	MovesInComment  Topic = "moves_in_comment"
	UnknownEnding   Topic = "unknown_ending"
)

// The topics of notes from writing.
const (
	TwinCharacters   Topic = "twin_characters"
	LostCharacters   Topic = "lost_characters"
	LostMoves        Topic = "lost_moves"
	LostVariations   Topic = "lost_variations"
	LostComments     Topic = "lost_comments"
	LostTimes        Topic = "lost_times"
	LostTotals       Topic = "lost_totals"
	LostHeaders      Topic = "lost_headers"
	LostLineBreaks   Topic = "lost_line_breaks"
	LostBookmarks    Topic = "lost_bookmarks"
	LostEndings      Topic = "lost_endings"
	LostFractions    Topic = "lost_fractions"
	LostMoveNumber   Topic = "lost_move_number"
	ChangedText      Topic = "changed_text"
	LostUnstatedHand Topic = "lost_unstated_hand"
)

var topicTexts = map[Topic]string{
	BadBytes:         "bytes that are not text were replaced",
	SkippedLines:     "text that is not part of a record was skipped",
	OddNumbering:     "moves are numbered out of sequence",
	AssumedEven:      "an unknown handicap was read as an even game",
	GuessedBlock:     "a block names no piece and several fit, so one was chosen",
	GuessedEncoding:  "the bytes fit more than one encoding, so check the names and comments",
	GuessedHandicap:  "a handicap can lack a piece on either side and the moves fit both, so check the start",
	Pass:             "a pass ends its line of play, and the rest was kept as a comment",
	MovesInComment:   "moves outside the line of play were kept as a comment",
	UnknownEnding:    "an ending in unknown words was kept as a comment",
	ChangedText:      "text that the format cannot hold as it is will be read back differently",
	LostUnstatedHand: "a hand that the diagram does not state was written as empty",
	TwinCharacters:   "characters were written in their Windows forms, which look the same",
	LostCharacters:   "characters that the encoding lacks were replaced",
	MoreGames:        "the file holds other games, which were left out",
	LostMoves:        "moves were left out",
	LostVariations:   "variations were left out",
	LostComments:     "comments were left out",
	LostTimes:        "times were left out",
	LostTotals:       "total times that are not the sum of the moves' were left out",
	LostHeaders:      "headers were left out",
	LostLineBreaks:   "line breaks in headers or bookmarks became spaces",
	LostBookmarks:    "bookmarks were left out",
	LostEndings:      "endings that the format lacks were replaced or left out",
	LostFractions:    "fractions of a second were left out",
	LostMoveNumber:   "the move number of the starting position was left out",
}

// Note tells of something that was skipped, replaced or left out.
type Note struct {
	Topic Topic
	// Count is how often it happened.
	Count int
	// Line is the first line concerned when reading, or else 0.
	Line int
	// Examples are the first few different texts concerned.
	Examples []string
}

// IsLoss reports whether the note tells of content that is gone, rather than
// of an oddity.
func (n Note) IsLoss() bool {
	return !slices.Contains([]Topic{OddNumbering, AssumedEven, GuessedBlock, GuessedEncoding, GuessedHandicap, TwinCharacters, UnknownEnding}, n.Topic)
}

// String explains the note in English, without the line.
func (n Note) String() string {
	text := fmt.Sprintf("%s (%d)", topicTexts[n.Topic], n.Count)
	if len(n.Examples) > 0 {
		text += ": " + strings.Join(n.Examples, ", ")
	}
	return text
}

// Notes collects one note a topic.
type Notes []Note

// Add counts one case of a topic. The line and the example may be zero.
func (notes *Notes) Add(topic Topic, line int, example string) {
	const maxExamples = 20
	i := slices.IndexFunc(*notes, func(n Note) bool { return n.Topic == topic })
	if i < 0 {
		i = len(*notes)
		*notes = append(*notes, Note{Topic: topic, Line: line})
	}
	note := &(*notes)[i]
	note.Count++
	if example == "" || len(note.Examples) == maxExamples || note.Count > 100*maxExamples {
		return
	}
	example = Excerpt(example)
	if !slices.Contains(note.Examples, example) {
		note.Examples = append(note.Examples, example)
	}
}

// OneLine returns text with spaces for its line breaks, noting any.
func (notes *Notes) OneLine(text string) string {
	if !strings.ContainsAny(text, "\r\n") {
		return text
	}
	notes.Add(LostLineBreaks, 0, text)
	return strings.NewReplacer("\r\n", " ", "\r", " ", "\n", " ").Replace(text)
}

// Overflow returns a fault once so much has been skipped that the file can be
// no record.
func (notes *Notes) Overflow(line int) *Error {
	for i := range *notes {
		if note := &(*notes)[i]; note.Topic == SkippedLines && note.Count > MaxDetails {
			return At(line, TooManyDetails, "", nil)
		}
	}
	return nil
}
