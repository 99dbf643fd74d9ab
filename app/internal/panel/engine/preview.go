package engine

import (
	"tsugiban/app/internal/doc/study"
	"tsugiban/board"
)

// previewLine previews so many moves of a line.
func (s *state) previewLine(i, shown int) {
	if lines := s.lines(); i < len(lines) && !s.task.threat {
		moves := make([][]board.Move, len(lines))
		for j, line := range lines {
			moves[j] = line.Moves
		}
		s.previewed = lines
		s.Preview.ShowFrom(s.doc.Position(), moves, i, shown)
	}
}

// previewPlace is Preview.Place, with -1 for the line unless one of the engine's is on the board.
func (s *state) previewPlace() (chosen int, moves []board.Move, shown int) {
	if s.previewed == nil {
		return -1, nil, 0
	}
	return s.Preview.Place()
}

func (s *state) followPreview() {
	if !s.Preview.IsActive() {
		s.previewed = nil
	}
	s.changed()
}

func (s *state) endPreview() {
	if s.previewed != nil {
		s.Preview.ReturnToMainLine()
	}
}

// add puts the previewed line, or else the best, in the record as one edit, and
// returns the number of new moves. The cursor and the search stay as they are.
func (s *state) add() int {
	moves := s.lines()[0].Moves
	if chosen, previewed, _ := s.previewPlace(); chosen >= 0 {
		moves = previewed
	}
	cursor := s.doc.Node()
	s.endPreview()
	s.editing = true
	added := s.doc.Graft(study.LineOf(*s.doc.Position(), moves))
	s.editing = false
	s.doc.GoTo(cursor)
	return added
}
