package study

import (
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

func (p *panel) updateTransposition() {
	others := len(p.doc.Transpositions())
	if text := words.Get("study.transposes", others); others > 0 && text != p.transposition.Text {
		p.transposition.SetText(text)
	}
	look.SetVisible(p.transposition, others > 0)
}

// GoToTransposition goes to the next line that reaches the position on the board.
func (s *Screen) GoToTransposition() {
	others := s.doc.Transpositions()
	if len(others) == 0 {
		s.Say(desk.Message{Text: words.Get("study.no_transposition")})
		return
	}
	s.doc.GoTo(others[0])
	s.Say(desk.Message{Text: words.Get("study.transposed")})
}
