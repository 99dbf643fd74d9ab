package study

import (
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
)

// cursor returns the preview while there is one, and else the record.
func (s *Screen) cursor() screen.Cursor {
	if s.panelHost.Preview.IsActive() {
		return s.panelHost.Preview
	}
	return s.doc
}

func (s *Screen) step(plies int) { s.cursor().Step(plies) }

func (s *Screen) inVariation() bool { return !s.doc.OnMainLine(s.doc.Node()) }

// goToTransposition goes to the next line that reaches the position on the board.
func (s *Screen) goToTransposition() {
	others := s.doc.Transpositions()
	if len(others) == 0 {
		s.say(words.Get("study.no_transposition"))
		return
	}
	s.doc.GoTo(others[0])
	s.say(words.Get("study.transposed"))
}

func (s *Screen) askMoveNumber() {
	line := s.doc.Line()
	first, last := s.doc.Number(line[0]), s.doc.Number(line[len(line)-1])
	s.host.Dialogs.AskNumber(words.Get("study.go_to", first, last), s.doc.Number(s.doc.Node()), func(number int, ok bool) {
		if ok && number >= first && number <= last {
			s.doc.Step(number - s.doc.Number(s.doc.Node()))
		} else {
			s.Say(boardpane.Message{Text: words.Get("study.go_to.bad", first, last), Alarm: true})
		}
	})
}

const autoplayInterval = time.Second

// toggleAutoplay steps on by itself, from the start if the cursor is at the end. It
// stops at the end, or when the user goes elsewhere, and waits under a dialog.
func (s *Screen) toggleAutoplay() {
	if s.stopAutoplay != nil {
		s.endAutoplay()
		return
	}
	atEnd := func() bool { return s.doc.Node().Next() == nil }
	if atEnd() {
		s.doc.Step(-movelist.ToEnd)
	} else {
		s.doc.Step(1)
	}
	reached := s.doc.Node()
	s.stopAutoplay = background.Every(s.host.Dispatch, autoplayInterval, func() {
		interrupted := s.doc.Node() != reached || s.panelHost.Preview.IsActive()
		if !interrupted && !s.host.IsBusy() {
			s.doc.Step(1)
			reached = s.doc.Node()
		}
		if interrupted || atEnd() {
			s.endAutoplay()
		}
	})
	s.side.updateAutoplay()
}

func (s *Screen) endAutoplay() {
	if s.stopAutoplay != nil {
		s.stopAutoplay()
		s.stopAutoplay = nil
		s.side.updateAutoplay()
	}
}
