package usi

import (
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"tsugiban/kifio/internal/build"
)

var (
	// sfenRE matches the fields of an SFEN, parted as in text or in an address.
	sfenRE = regexp.MustCompile(`(?:^|[^0-9A-Za-z])((?:[1-9+plnsgbrkPLNSGBRK]+/){5,}[1-9+plnsgbrkPLNSGBRK]*[1-9plnsgbrkPLNSGBRK])` +
		`(?:[ _+]+([bw])(?:[ _+]+(-|\d*[A-Za-z][0-9A-Za-z]*))?(?:[ _+]+(\d+)(?:$|[^a-i\d.]))?)?`)
	labelledSFENRE = regexp.MustCompile(`(?i)\bs?fen\b["' :=]*(\S+/.*)`)
	otherVariantRE = regexp.MustCompile(`/(annan|check|kyoto|mini|chu)shogi/`)
	movesFieldRE   = regexp.MustCompile(`[?&]moves=([^&#]*)`)
	moveSeparators = strings.NewReplacer("rep_draw", "rep_draw", "_", " ", ",", " ")
)

// Find returns the SFEN in a line and the moves after it, as words parted by
// spaces. The line may have a label, underscores for spaces, or be an address.
func Find(line string) (game string, ok bool) {
	const minSlashes = 5
	if strings.Count(line, "/")+strings.Count(line, "%2") < minSlashes {
		return "", false
	}
	line = width.Fold.String(line)
	if decoded, err := url.PathUnescape(line); err == nil {
		line = decoded
	}
	at := sfenRE.FindStringSubmatchIndex(line)
	if at == nil || otherVariantRE.MatchString(line[:at[2]]) {
		return findInvalid(line, at != nil)
	}
	fields, end := []string{"", "", "-", ""}, 0
	for i := range fields {
		if from, to := at[2*i+2], at[2*i+3]; from >= 0 {
			fields[i], end = line[from:to], to
		}
	}
	moves := strings.TrimRight(line[end:], `"'])>」』】。 `)
	if isAddress := strings.ContainsAny(line[:at[2]], "/?"); isAddress && !strings.HasPrefix(moves, "_") {
		query, after, _ := strings.Cut(moves, " ")
		if field := movesFieldRE.FindStringSubmatch(query); field != nil {
			after = "moves " + field[1] + " " + after
		}
		moves = after
	}
	return strings.Join(fields, " ") + " " + moveSeparators.Replace(moves), true
}

// findInvalid returns text that is meant as an SFEN but is damaged or of another
// variant, so that the caller refuses it instead of skipping it.
func findInvalid(line string, isVariant bool) (game string, ok bool) {
	if isVariant {
		return line, true
	}
	if found := labelledSFENRE.FindStringSubmatch(line); found != nil {
		return found[1], true
	}
	return "", false
}

// Begins reports whether a line of a USI text begins a game, even after a label.
func Begins(line string) bool {
	line = strings.TrimSpace(line)
	if line == "" || strings.IndexByte("*#'&", line[0]) >= 0 {
		return false
	}
	if Recognises(line) {
		return true
	}
	_, found := Find(line)
	return found || strings.Contains(line, "startpos moves ")
}

var labelRE = regexp.MustCompile(`^[^/]*([問図局題]|[:：]$|(?i:^(no\.|problem|game|position) ?\d))`)

// IsLabel reports whether a line can name the game below it, as 第２問 does.
func IsLabel(line string) bool { return labelRE.MatchString(line) && build.FindMove(line) < 0 }

// toPositionCommand returns a line that begins a game as the words of a position command.
func toPositionCommand(line string) string {
	if Recognises(line) && !strings.ContainsAny(line, "_%") {
		return line
	}
	if game, found := Find(line); found {
		return game
	}
	return line[max(0, strings.Index(line, "startpos")):]
}
