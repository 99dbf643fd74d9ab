package csa

import (
	"golang.org/x/text/width"

	"tsugiban/kifio/internal/lazyregexp"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

const anyKind = `(FU|KY|KE|GI|KI|KA|HI|OU|TO|NY|NK|NG|UM|RY)`

// What a line that is not read may look like.
var (
	moveLikeRE = lazyregexp.New(`(?i)\d\d ?\d\d ?` + anyKind + `|[+−-]\d{4}[A-Z]{2}\b|^[+−-] ?\d{3}`)
	// positionLikeRE also matches the diagrams of KIF and SFEN.
	positionLikeRE = lazyregexp.New(`(?i)^P ?([I+−-]( |\d|$)|\d([ *+-]|$))|(?-i:\bPI\b)|\d\d(` + anyKind + `|AL)(\d|\b)|[+-]` + anyKind + ` *[*+-]|` +
		`\* +\* +\* +\* +\* +\* +\* +\* +\*|^[−ー―‐]$|持ち?駒:|^\|.*[・歩].*\||^(後手|上手)番$|(/[1-9+PLNSGBRK]+){8}`)
	otherNotationRE = lazyregexp.New(`([1-9][1-9一二三四五六七八九]|同) ?成?[歩香桂銀金角飛玉王と馬龍竜]|\b([1-9][a-i]|[PLNSGBR]\*)[1-9][a-i]\b`)
	brokenMoveRE    = lazyregexp.New(`\d[A-Z]{2}\b|^\d{3}`)
)

// skip passes over a title or a signature, but refuses a line without which
// another position or game would result.
func (r *reader) skip(line string) *report.Error {
	if err := r.refuseIfMoveOrPosition(line); err != nil {
		return err
	}
	r.notes.Add(report.SkippedLines, r.line, line)
	return nil
}

// refuseIfMoveOrPosition returns a fault if a line looks like moves or part of the start.
func (r *reader) refuseIfMoveOrPosition(line string) *report.Error {
	text := width.Fold.String(line)
	ended := r.tree != nil && r.tree.Node().Ending() != record.NoEnding
	switch {
	case r.tree == nil && !r.diagram.hasTurn && positionLikeRE().MatchString(text) && !moveLikeRE().MatchString(text):
		return report.At(r.line, report.BadDiagram, line, nil)
	case moveLikeRE().MatchString(text), !ended && otherNotationRE().MatchString(text),
		!ended && (r.tree != nil || r.diagram.hasTurn) && brokenMoveRE().MatchString(text):
		return report.At(r.line, report.UnreadableMove, line, nil)
	case !ended && positionLikeRE().MatchString(text):
		return report.At(r.line, report.BadDiagram, line, nil)
	}
	return nil
}
