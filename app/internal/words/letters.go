package words

import (
	"maps"
	"regexp"
	"strings"
	"sync"

	"tsugiban/assets/translations"
)

// AvoidsKanji reports whether the user reads English and has chosen letters on the pieces.
func AvoidsKanji() bool { return Current() == English && CurrentNotation().Letters }

// letterTexts is the English without its Japanese terms. A text that does not read well
// once they are cut out is given whole in translations/letters.
var letterTexts = sync.OnceValue(func() translations.Catalog {
	const term = `[\p{Han}\p{Hiragana}\p{Katakana}]+`
	// A term stands in brackets, ends a heading, or leads a sentence.
	gloss, lead := regexp.MustCompile(` \(`+term+`\)| `+term+`$`), regexp.MustCompile(`^`+term+`: (\w)(.*)`)
	catalog := maps.Clone(englishTexts())
	for key, text := range catalog {
		if teachesKanji(key) {
			continue
		}
		if parts := lead.FindStringSubmatch(text); parts != nil {
			text = strings.ToUpper(parts[1]) + parts[2]
		}
		catalog[key] = gloss.ReplaceAllString(text, "")
	}
	maps.Copy(catalog, load("letters"))
	return catalog
})

// teachesKanji reports whether a text's Japanese is its subject, or a sample of what a setting gives.
func teachesKanji(key string) bool {
	area, name, _ := strings.Cut(key, ".")
	return area == "explain" || area == "guide" || area == "settings" || area == "course" && strings.HasPrefix(name, "read_")
}

// withTerm adds the Japanese term to its English meaning, for those who read it.
func withTerm(meaning, term string) string {
	if AvoidsKanji() {
		return meaning
	}
	return meaning + " (" + term + ")"
}
