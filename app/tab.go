package app

import (
	"fmt"
	"slices"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/screen"
)

// tab is a screen in the shell.
type tab struct {
	screen screen.Screen
	// number, if set, tells it from an earlier tab of the same title.
	number int
	// id names the tab in the data folder, once it has been there.
	id string
	// knownStamp is the state of the file, changed by another program, that the user knows of.
	knownStamp *study.Stamp
	// discarded is set as the window closes, if the user has let the changes go.
	discarded bool
	keeping   keeping
}

func (t *tab) doc() document.Document { return t.screen.Document() }

// name is the tab's in the window's title and in questions: that of its file, if it has one.
func (t *tab) name() string {
	if doc, isRecord := t.doc().(document.Record); isRecord && document.Name(doc.Origin()) != "" {
		return t.numbered(document.Name(doc.Origin()))
	}
	return t.title()
}

// title is the tab's in the strip.
func (t *tab) title() string { return t.numbered(t.screen.Title()) }

func (t *tab) numbered(text string) string {
	if t.number == 0 || t.path() != "" {
		return text
	}
	return fmt.Sprint(text, " ", t.number)
}

// path returns the file that the tab is tied to, or "".
func (t *tab) path() string {
	if t.doc() == nil {
		return ""
	}
	return t.doc().Origin().Path
}

func (t *tab) modified() bool { return t.doc() != nil && t.doc().Modified() }

func (t *tab) isBlank() bool { return t.doc() != nil && t.doc().IsBlank() && !t.screen.IsWorking() }

// endPreview comes before a save, since some formats hold only the position at the cursor.
func (t *tab) endPreview() {
	if previewer, is := t.screen.(screen.Previewer); is {
		previewer.EndPreview()
	}
}

func without(tabs []*tab, t *tab) []*tab {
	return slices.DeleteFunc(slices.Clone(tabs), func(other *tab) bool { return other == t })
}
