package words

import (
	"strings"

	"tsugiban/board/opening"
)

// Opening names an opening or a castle in the user's language.
func Opening(name opening.Name) string {
	if Current() == Japanese {
		return name.Japanese()
	}
	return name.English()
}

// ExplainOpening says in a line what a name means.
func ExplainOpening(name opening.Name) string {
	japanese, english := name.Explanation()
	if Current() == Japanese {
		return japanese
	}
	return english
}

// Openings names several.
func Openings(names []opening.Name) string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = Opening(name)
	}
	return strings.Join(texts, Get("note.separator"))
}
