// Package kakinoki reads and writes KIF, KI2 and BOD, which share one grammar:
// headers, a diagram, then moves with their comments and 変化 blocks. It also
// reads the moves of books and blogs, and PSN, as looser forms of KI2.
package kakinoki

// Dialect tells which of the formats a text is.
type Dialect uint8

// The dialects: numbered moves, moves as in books, or a diagram alone.
const (
	KIF Dialect = iota
	KI2
	BOD
)

const (
	blanks          = " \t　\u00a0\ufeff"
	handicapKey     = "手合割"
	variationKey    = "変化"
	handSuffix      = "の持駒"
	moveCountPrefix = "手数＝"
	movesHeading    = "手数----指手---------消費時間--"
)
