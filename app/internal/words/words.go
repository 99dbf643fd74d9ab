// Package words puts all that the window says into the user's language.
package words

import (
	"encoding/json"
	"strings"
	"sync"
	"sync/atomic"

	"tsugiban/assets/translations"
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
	englishTexts  = sync.OnceValue(func() translations.Catalog { return load(English) })
	japaneseTexts = sync.OnceValue(func() translations.Catalog { return load(Japanese) })
)

func texts() translations.Catalog {
	if Current() == Japanese {
		return japaneseTexts()
	}
	if AvoidsKanji() {
		return letterTexts()
	}
	return englishTexts()
}

func load(l Language) translations.Catalog { return translations.Load(string(l)) }

// Use chooses the language for a locale such as "ja-JP".
func Use(locale string) { inJapanese.Store(strings.HasPrefix(locale, string(Japanese))) }

// Current returns the language in use.
func Current() Language {
	if inJapanese.Load() {
		return Japanese
	}
	return English
}

// Get returns the text for a key in the language in use, filled in as by translations.Catalog.
func Get(key string, args ...any) string { return texts().Get(key, args...) }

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
