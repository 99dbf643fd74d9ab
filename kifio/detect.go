package kifio

import (
	"strings"

	"tsugiban/kifio/internal/csa"
	"tsugiban/kifio/internal/jkf"
	"tsugiban/kifio/internal/kakinoki"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/internal/usi"
)

// detect returns KIF, CSA, JKF or USI, each standing for its family, by the
// first line that can belong to only one. Offset is where that line begins.
func detect(text string) (family Format, offset int) {
	family = KIF
	lines := 0
	for line := range strings.Lines(text) {
		if lines++; lines > report.MaxDetails {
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
		}
		offset += len(line)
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

// Title returns the players, or else the start of the game's text.
func (g Game) Title() string {
	if g.family == CSA {
		return report.Excerpt(csa.Title(g.text))
	}
	return report.Excerpt(g.text)
}

// split cuts a text into its games: CSA has a "/" between them, and USI starts
// each on a new line. It stops just past the limit.
func (g Game) split() (games []Game) {
	if g.family != CSA && g.family != USI {
		return []Game{g}
	}
	begin, offset, line, filled := 0, 0, g.line, false
	cut := func(end int) {
		if filled {
			games = append(games, Game{g.family, g.encoding, g.text[begin:end], g.line})
		}
	}
	for row := range strings.Lines(g.text) {
		switch content := strings.TrimSpace(row); {
		case g.family == CSA && csa.IsSeparator(content):
			cut(offset)
			begin, g.line, filled = offset+len(row), line+1, false
		case g.family == CSA:
			filled = filled || content != "" && content[0] != '\''
		case usi.Recognises(content):
			if cut(offset); filled {
				begin, g.line = offset, line
			}
			filled = true
		}
		if offset, line = offset+len(row), line+1; len(games) > report.MaxDetails {
			return games
		}
	}
	if cut(offset); len(games) == 0 {
		return []Game{g}
	}
	return games
}
