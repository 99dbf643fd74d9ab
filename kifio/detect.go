package kifio

import (
	"strings"

	"tsugiban/kifio/internal/csa"
	"tsugiban/kifio/internal/jkf"
	"tsugiban/kifio/internal/kakinoki"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/internal/usi"
)

// detect returns the format family (KIF, CSA, JKF or USI) of the first line that fits
// only one, and that line's offset. A labelled SFEN means USI only if the text has no
// game header.
func detect(text string) (family Format, offset int) {
	family = KIF
	lines, labelled, hasHeader := 0, false, false
	for line := range strings.Lines(text) {
		lines++
		if lines > report.MaxDetails {
			break
		}
		switch row := strings.TrimSuffix(line, "\n"); {
		case jkf.Recognises(row):
			return JKF, offset
		case csa.Recognises(row):
			return CSA, offset
		case usi.Recognises(row): // before KIF, since "3g1gs2/…" begins like a move
			return USI, offset
		case kakinoki.Recognises(row):
			return KIF, offset
		case strings.HasPrefix(row, "N+"):
			family = CSA
		case !hasHeader && kakinoki.IsGameHeader(row):
			hasHeader = true
		case !hasHeader && usi.Begins(row):
			labelled = true
		}
		offset += len(line)
	}
	if family == KIF && labelled && !hasHeader {
		family = USI
	}
	return family, 0
}

// Game is one of the games of a file that holds several.
type Game struct {
	family   Format
	encoding Encoding
	text     string
	line     int
}

// splitKIF cuts a text at the games that package kakinoki finds.
func (g Game) splitKIF() (games []Game) {
	begin := 0
	for offset, line := range kakinoki.Boundaries(g.text) {
		games = append(games, Game{g.family, g.encoding, g.text[begin:offset], g.line})
		begin, g.line = offset, line
		if len(games) > report.MaxDetails {
			break
		}
	}
	return append(games, Game{g.family, g.encoding, g.text[begin:], g.line})
}

// split cuts a text into its games: CSA has a "/" between them, and USI starts
// each on a new line. It stops just past the limit.
func (g Game) split() (games []Game) {
	switch g.family {
	case KIF:
		return g.splitKIF()
	case JKF:
		return []Game{g}
	default:
	}
	begin, offset, line, hasContent := 0, 0, g.line, false
	label, labelLine := 0, 0 // of a line that names the game below it
	cut := func(end int) {
		if hasContent {
			games = append(games, Game{g.family, g.encoding, g.text[begin:end], g.line})
		}
	}
	for row := range strings.Lines(g.text) {
		switch content := strings.TrimSpace(row); {
		case g.family == CSA && csa.IsSeparator(content):
			cut(offset)
			begin, g.line, hasContent = offset+len(row), line+1, false
		case g.family == CSA:
			hasContent = hasContent || content != "" && content[0] != '\''
		case usi.Begins(content):
			if label == 0 {
				label, labelLine = offset, line
			}
			cut(label)
			if hasContent {
				begin, g.line = label, labelLine
			}
			hasContent, label = true, 0
		case hasContent && usi.IsLabel(content):
			label, labelLine = offset, line
		case content != "":
			label = 0
		}
		offset, line = offset+len(row), line+1
		if len(games) > report.MaxDetails {
			return games
		}
	}
	cut(offset)
	if len(games) == 0 {
		return []Game{g}
	}
	return games
}
