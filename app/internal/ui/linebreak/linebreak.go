// Package linebreak finds where a line of text may end. It follows Unicode's
// line-breaking rules (UAX #14), which include Japanese kinsoku.
package linebreak

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Find returns how many runes belong on a line that has room for n of them.
// Spaces at the end of the line need no room. A word longer than the line is
// cut between characters, and a line holds at least one character.
func Find(runes []rune, n int) int {
	for n < len(runes) && runes[n] == ' ' {
		n++
	}
	if n >= len(runes) {
		return len(runes)
	}
	end, at, state := 0, 0, -1
	for rest := string(runes[:n+1]); rest != ""; {
		var segment string
		segment, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		at += utf8.RuneCountInString(segment)
		if at <= n && !splitsMove(runes[:at]) {
			end = at
		}
	}
	if end == 0 {
		return cutWord(runes, n)
	}
	return end
}

// splitsMove reports whether a line ends within the name of a move: after its
// side's mark, after the padded 同, or after the dash of e3–e4.
func splitsMove(line []rune) bool {
	last := len(line) - 1
	return strings.ContainsRune("▲△☗☖–", line[last]) || last > 0 && line[last-1] == '同' && line[last] == '　'
}

// cutWord returns the last place up to n that keeps a character with its
// accents, or else the end of the first character.
func cutWord(runes []rune, n int) (end int) {
	const longestCharacter = 32
	characters := uniseg.NewGraphemes(string(runes[:min(len(runes), n+longestCharacter)]))
	for characters.Next() {
		next := end + len(characters.Runes())
		if next > n && end > 0 {
			break
		}
		end = next
	}
	return end
}
