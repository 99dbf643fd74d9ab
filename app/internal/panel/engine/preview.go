package engine

import (
	"tsugiban/app/internal/doc/study"
	"tsugiban/board"
	"tsugiban/engine/usi"
)

// preview is a line that the board shows in place of the record.
type preview struct {
	lines []usi.Line
	// chosen is the line, of whose moves shown are on the board: at least one.
	chosen, shown int
}

func (p *preview) moves() []board.Move { return p.lines[p.chosen].Moves }

// look previews the first move of a line, or the next if that line is on the board.
func (s *session) look(line int) {
	if s.preview != nil && s.preview.chosen == line {
		s.stepPreview(1)
	} else if lines := s.lines(); line >= 0 && line < len(lines) {
		s.preview = &preview{lines, line, 1}
		s.changed()
	}
}

// stepPreview ends the preview on stepping back from its first move.
func (s *session) stepPreview(plies int) {
	p := s.preview
	if p.shown = min(p.shown+plies, len(p.moves())); p.shown < 1 {
		s.preview = nil
	}
	s.changed()
}

func (s *session) endPreview() {
	if s.preview != nil {
		s.preview = nil
		s.changed()
	}
}

// add puts the previewed line, or else the best, in the record as one edit, and
// returns the number of new moves. The cursor and the search stay as they are.
func (s *session) add() int {
	moves := s.lines()[0].Moves
	if s.preview != nil {
		moves = s.preview.moves()
	}
	cursor := s.doc.Node()
	s.editing, s.preview = true, nil
	added := s.doc.Graft(study.LineOf(*s.doc.Position(), moves))
	s.editing = false
	s.doc.GoTo(cursor)
	return added
}
