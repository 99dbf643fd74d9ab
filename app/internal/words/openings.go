package words

import (
	"strings"

	"tsugiban/board/opening"
	"tsugiban/engine/plan"
)

// Opening names an opening or a castle in the user's language.
func Opening(name opening.Name) string {
	if Current() == Japanese {
		return name.Japanese()
	}
	return name.English()
}

// Plan gives the title of one of the engine's plans.
func Plan(p plan.Plan) string {
	if Current() == Japanese {
		return p.Japanese()
	}
	return p.English()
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
