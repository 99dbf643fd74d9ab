package library

import (
	"tsugiban/app/internal/ui/glossary"
	"tsugiban/app/internal/words"
	"tsugiban/board/opening"
	"tsugiban/kifio/library"
)

// chooseOpening explains every name, and lists the games of the chosen one.
func (s *Screen) chooseOpening() {
	glossary.Browse(s.host.Dialogs, glossary.Everything(), func(name opening.Name) {
		// A castle and a game may share their Japanese name, but not their English one.
		s.setQuery(words.Opening(name), library.Query{Filter: library.Filter{Opening: name.English()}, Whose: s.query.Whose, Outcome: s.query.Outcome})
	})
}
