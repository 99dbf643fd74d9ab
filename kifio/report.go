package kifio

import "tsugiban/kifio/internal/report"

// Error is the fault that stopped a reader: its Line (0 for the whole file),
// its Fault, an excerpt of the Text, and the Err of package board behind it.
type Error = report.Error

// Fault says why a file could not be read. The values are stable.
type Fault = report.Fault

// The faults that callers tell apart. Package report has them all.
const (
	UnreadableMove = report.UnreadableMove
	IllegalMove    = report.IllegalMove
	MoveOutOfOrder = report.MoveOutOfOrder
	BadVariation   = report.BadVariation
	BadPosition    = report.BadPosition
	// OverLimit is the fault of a change after which no file could hold the record.
	OverLimit = report.OverLimit
)

// Note tells of something that was skipped, replaced or left out: its Topic,
// a Count, the first Line when reading, and a few Examples.
type Note = report.Note

// The topics that callers tell apart. Package report has them all.
const (
	SkippedLines     = report.SkippedLines
	ChangedText      = report.ChangedText
	LostLineBreaks   = report.LostLineBreaks
	LostUnstatedHand = report.LostUnstatedHand
)
