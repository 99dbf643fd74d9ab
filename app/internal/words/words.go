// Package words puts all that the window says into the user's language.
package words

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"sync"
	"sync/atomic"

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
	// inJapanese is atomic, since searches put their results into words off the UI thread.
	inJapanese    atomic.Bool
	englishTexts  = sync.OnceValue(func() map[string]string { return load(English) })
	japaneseTexts = sync.OnceValue(func() map[string]string { return load(Japanese) })
)

func texts() map[string]string {
	if Current() == Japanese {
		return japaneseTexts()
	}
	if AvoidsKanji() {
		return letterTexts()
	}
	return englishTexts()
}

// load joins the files of a language, each of which covers one part of the window.
func load(l Language) (catalog map[string]string) {
	paths, _ := fs.Glob(assets.Texts, "translations/"+string(l)+"/*.json")
	for _, path := range paths {
		data, err := assets.Texts.ReadFile(path)
		if err == nil {
			err = json.Unmarshal(data, &catalog)
		}
		if err != nil {
			panic(err)
		}
	}
	return catalog
}

// Use chooses the language for a locale such as "ja-JP".
func Use(locale string) { inJapanese.Store(strings.HasPrefix(locale, string(Japanese))) }

// Current returns the language in use.
func Current() Language {
	if inJapanese.Load() {
		return Japanese
	}
	return English
}

// Get returns the text for a key, with its {0}, {1} … replaced by the
// arguments. Where the first is 1, a text under key + ".one" is preferred.
func Get(key string, args ...any) string {
	catalog := texts()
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
		if text != "" && sentence != "" && Current() != Japanese {
			text += " "
		}
		text += sentence
	}
	return text
}

var toolkitKeys = []string{"Cut", "Copy", "Paste", "Select all", "Undo", "Redo", "Quit"}

// Toolkit returns, as JSON, the translations of the toolkit's own texts.
func Toolkit() []byte {
	own := map[string]string{}
	for _, key := range toolkitKeys {
		own[key] = Get("toolkit." + key)
	}
	data, _ := json.Marshal(own)
	return data
}

// FirstFew shortens a long list, and says how many it leaves out.
func FirstFew(items []string) []string {
	const most = 4
	if len(items) <= most {
		return items
	}
	return append(items[:most:most], Get("list.more", len(items)-most))
}
