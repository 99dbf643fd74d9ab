// Package variant is the screen for the boards with joined edges: a game
// for two players, or the lessons.
package variant

import (
	"errors"

	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/surfaceview"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/surface"
)

// Screen shows a game or a lesson.
type Screen struct {
	screen.Base
	*boardpane.Frame
	Chart *surfaceview.View

	host    *screen.Host
	doc     *variant.Document
	sidebar *sidebar
	scene   surfaceview.Scene
	// lesson is nil in a game.
	lesson *variant.Lesson
	// wrongMove is a lesson's game with a wrong move, until that is taken back.
	wrongMove *surface.Game
	// finishPause, during a pause in a lesson, ends it at once, and cancelPause without what was to follow.
	finishPause, cancelPause func()
}

func newScreen(doc *variant.Document, l *variant.Lesson, host *screen.Host) *Screen {
	const narrowPanel = 222
	s := &Screen{host: host, doc: doc, lesson: l, cancelPause: func() {}}
	s.Chart = surfaceview.New(s.Surface())
	s.Frame = boardpane.NewFrame(s.Chart, s.Chart.WidthFor, narrowPanel, host)
	s.Chart.OnMove, s.Chart.OnRefused = func(m surface.Move) { s.accepts(s.play(m)) }, func(err error) { s.accepts(err) }
	s.Chart.OnScroll, s.Chart.OnPoint, s.OnTyped = s.Step, s.tellRoutes, s.playText
	s.Chart.OnWrongSide = func() {
		s.Say(boardpane.Message{Text: words.Get("pane.wrong_side", s.scene.Players[s.scene.Position.Turn()].Side), Alarm: true})
	}
	s.Rebuild()
	return s
}

// Surface returns the board.
func (s *Screen) Surface() *surface.Surface { return s.doc.Game().After(0).Surface() }

// Refresh shows the game afresh.
func (s *Screen) Refresh() {
	s.draw()
	s.host.Changed()
}

func (s *Screen) draw() {
	g, sides := s.shown(), words.SidesOf(false)
	s.scene = surfaceview.Scene{
		Position: *g.Position(), Players: [2]boardview.Player{{Side: sides[0]}, {Side: sides[1]}},
		Locked: g.Result().Over() || s.lesson != nil && g.Position().Turn() == board.White,
	}
	if n := g.Len(); n > 0 {
		s.scene.LastRoute = g.After(n - 1).Route(g.Move(n))
	}
	if s.lesson != nil && !s.scene.Locked {
		if m, _, ok := s.lesson.Task(); ok && m.IsDrop() {
			s.scene.Lit = []surface.Square{m.To}
		} else if ok {
			s.scene.Lit = []surface.Square{m.From, m.To}
		}
	}
	s.Chart.SetScene(s.scene)
	s.Say(s.status())
	s.sidebar.update()
}

func (s *Screen) shown() surface.Game {
	if s.wrongMove != nil {
		return *s.wrongMove
	}
	return s.doc.Shown()
}

// change makes any change to the document, once a lesson's pause is over.
func (s *Screen) change(do func()) {
	s.endPause()
	do()
	s.Refresh()
}

// Step moves the cursor by some plies.
func (s *Screen) Step(plies int) { s.change(func() { s.doc.GoTo(s.doc.Ply() + plies) }) }

// Undo takes back the last change to a game.
func (s *Screen) Undo() { s.change(s.doc.Undo) }

// Redo is the inverse of Undo.
func (s *Screen) Redo() { s.change(s.doc.Redo) }

// CanResign reports whether this is a game that is in play at the cursor.
func (s *Screen) CanResign() bool { return s.lesson == nil && !s.doc.Shown().Result().Over() }

func (s *Screen) askToResign() {
	winner := words.SidesOf(false)[s.scene.Position.Turn().Other()]
	s.host.Dialogs.Ask(words.Get("play.resign"), words.Get("play.resign.detail", winner),
		prompt.Cancel(), prompt.Choice{Label: words.Get("play.button.resign"), Do: s.Resign})
}

// Resign ends the game for the side to move.
func (s *Screen) Resign() { s.accepts(s.edited(s.doc.Resign())) }

func (s *Screen) play(m surface.Move) error {
	if s.lesson != nil {
		return s.attempt(m)
	}
	return s.edited(s.doc.Play(m))
}

func (s *Screen) playText(text string) bool {
	s.endPause()
	g, err := s.doc.Shown().PlayText(text)
	if err == nil {
		err = s.play(g.Move(g.Len()))
	}
	return s.accepts(err)
}

func (s *Screen) edited(replaced int, err error) error {
	s.Refresh()
	if replaced > 0 {
		message := s.status()
		message.Detail = words.Get("variant.replaced", replaced)
		s.Say(message)
	}
	return err
}

// accepts reports whether a move's error is nil. If it is not, it says why, and lights the cause.
func (s *Screen) accepts(err error) bool {
	refusal, refused := errors.AsType[*surface.RefusedError](err)
	if !refused {
		return err == nil
	}
	if s.lesson != nil {
		s.lesson.NoteRefusal(err)
		s.draw()
	}
	scene := s.scene
	scene.Lit, scene.Alarm = refusal.Squares, true
	s.Chart.SetScene(scene)
	s.Say(boardpane.Message{Text: s.explainRefusal(refusal), Alarm: true})
	return false
}
