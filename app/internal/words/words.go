// Package words puts all that the window says into the user's language.
package words

import (
	"encoding/json"
	"fmt"
	"strings"

	"tsugiban/assets"
)

// Language is a language that the window speaks.
type Language string

// The languages.
const (
	English  Language = "en"
	Japanese Language = "ja"
)

var (
	language = English
	catalog  = load(English)
)

func load(l Language) (texts map[string]string) {
	data, err := assets.Texts.ReadFile("translations/" + string(l) + ".json")
	if err == nil {
		err = json.Unmarshal(data, &texts)
	}
	if err != nil {
		panic(err)
	}
	return texts
}

// Use chooses the language for a locale such as "ja-JP", before any window is made.
func Use(locale string) {
	if language = English; strings.HasPrefix(locale, string(Japanese)) {
		language = Japanese
	}
	catalog = load(language)
}

// Current returns the language in use.
func Current() Language { return language }

// Get returns the text for a key, with its {0}, {1} … replaced by the
// arguments. Where the first is 1, a text under key + ".one" is preferred.
func Get(key string, args ...any) string {
	text, known := catalog[key]
	if !known {
		return key
	}
	if len(args) == 0 {
		return text
	}
	if one, known := catalog[key+".one"]; known && args[0] == 1 {
		text = one
	}
	pairs := make([]string, 0, 2*len(args))
	for i, arg := range args {
		pairs = append(pairs, fmt.Sprintf("{%d}", i), fmt.Sprint(arg))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// Sentences joins sentences, skipping empty ones.
func Sentences(sentences ...string) (text string) {
	for _, sentence := range sentences {
		if text != "" && sentence != "" && language != Japanese {
			text += " "
		}
		text += sentence
	}
	return text
}

// Toolkit returns, as JSON, the translations of the toolkit's own texts.
func Toolkit() []byte {
	texts := map[string]string{}
	for _, key := range []string{"Cut", "Copy", "Paste", "Select all", "Undo", "Redo", "Quit"} {
		texts[key] = Get("toolkit." + key)
	}
	data, _ := json.Marshal(texts)
	return data
}
