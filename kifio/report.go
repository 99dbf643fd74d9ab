package kifio

import "tsugiban/kifio/internal/report"

// Error is the fault that stopped a reader: its Line (0 for the whole file),
// its Fault, an excerpt of the Text, and the Err of package board behind it.
type Error = report.Error

// Fault says why a file could not be read. The values are stable.
type Fault = report.Fault

// The faults.
const (
	NotARecord      = report.NotARecord
	TooLarge        = report.TooLarge
	TooManyMoves    = report.TooManyMoves
	TooManyDetails  = report.TooManyDetails
	TooDeep         = report.TooDeep
	CutShort        = report.CutShort
	BadJSON         = report.BadJSON
	UnreadableLine  = report.UnreadableLine
	UnreadableMove  = report.UnreadableMove
	IllegalMove     = report.IllegalMove
	MoveOutOfOrder  = report.MoveOutOfOrder
	BadVariation    = report.BadVariation
	BadDiagram      = report.BadDiagram
	MissingRanks    = report.MissingRanks
	BadPosition     = report.BadPosition
	UnknownHandicap = report.UnknownHandicap
)

// Note tells of something that was skipped, replaced or left out: its Topic,
// a Count, the first Line when reading, and a few Examples.
type Note = report.Note

// Topic says what a note is about. The values are stable.
type Topic = report.Topic

// The topics of notes from reading.
const (
	BadBytes        = report.BadBytes
	SkippedLines    = report.SkippedLines
	OddNumbering    = report.OddNumbering
	MoreGames       = report.MoreGames
	AssumedEven     = report.AssumedEven
	GuessedBlock    = report.GuessedBlock
	GuessedEncoding = report.GuessedEncoding
	GuessedHandicap = report.GuessedHandicap
	Pass            = report.Pass
	MovesInComment  = report.MovesInComment
	UnknownEnding   = report.UnknownEnding
)

// The topics of notes from writing.
const (
	TwinCharacters = report.TwinCharacters
	LostCharacters = report.LostCharacters
	LostMoves      = report.LostMoves
	LostVariations = report.LostVariations
	LostComments   = report.LostComments
	LostTimes      = report.LostTimes
	LostTotals     = report.LostTotals
	LostHeaders    = report.LostHeaders
	LostLineBreaks = report.LostLineBreaks
	LostBookmarks  = report.LostBookmarks
	LostEndings    = report.LostEndings
	LostFractions  = report.LostFractions
	LostMoveNumber = report.LostMoveNumber
)
