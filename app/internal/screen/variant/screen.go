// Package variant is the screen for the boards with joined edges: a game
// against a level or for two players, or the lessons.
package variant

import (
	"errors"

	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store"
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
	terms   store.VariantTerms
	visible bool
	// stopThinking cancels the opponent's search, if there is one.
	stopThinking func()
	// replaced is how many plies the user's last move took the place of.
	replaced int
	// lesson is nil in a game.
	lesson *variant.Lesson
	// wrongMove is a lesson's game with a wrong move, until that is taken back.
	wrongMove *surface.Game
	// finishPause, during a pause in a lesson, ends it at once, and cancelPause without what was to follow.
	finishPause, cancelPause func()
}

func newScreen(doc *variant.Document, l *variant.Lesson, terms store.VariantTerms, host *screen.Host) *Screen {
	const narrowPanel = 222
	s := &Screen{host: host, doc: doc, lesson: l, terms: terms, cancelPause: func() {}, stopThinking: func() {}}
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

// Refresh shows the game afresh, and lets the opponent move if it is to.
func (s *Screen) Refresh() {
	s.think()
	s.draw()
	s.host.Changed()
}

func (s *Screen) draw() {
	g, sides := s.shown(), words.SidesOf(false)
	s.scene = surfaceview.Scene{
		Position: *g.Position(), Players: [2]boardview.Player{{Side: sides[0]}, {Side: sides[1]}},
		Locked: g.Result().Over() || s.awaitsOpponent() || s.lesson != nil && g.Position().Turn() == board.White,
	}
	if s.terms.Level > 0 {
		s.scene.Players[s.terms.User.Other()].Name = opponentName(s.terms.Level)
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
	message := s.status()
	if s.replaced > 0 {
		message.Detail = words.Get("variant.replaced", s.replaced)
	}
	s.Say(message)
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
	s.replaced = 0
	do()
	s.Refresh()
}

// Step moves the cursor by some plies.
func (s *Screen) Step(plies int) { s.change(func() { s.doc.GoTo(s.doc.Ply() + plies) }) }

// Undo takes back the last change to a game.
func (s *Screen) Undo() { s.change(s.doc.Undo) }

// Redo is the inverse of Undo.
func (s *Screen) Redo() { s.change(s.doc.Redo) }

// CanResign reports whether this is a game that is in play at the cursor, with a person to move.
func (s *Screen) CanResign() bool {
	return s.lesson == nil && !s.doc.Shown().Result().Over() && !s.awaitsOpponent()
}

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
	replaced, err := s.doc.Play(m)
	// A move that only follows the game gets the reply that it had.
	if err == nil && s.awaitsOpponent() {
		s.doc.GoTo(s.doc.Ply() + 1)
	}
	return s.edited(replaced, err)
}

func (s *Screen) playText(text string) bool {
	s.endPause()
	if s.awaitsOpponent() {
		return s.accepts(&surface.RefusedError{Reason: board.NotYourTurn})
	}
	g, err := s.doc.Shown().PlayText(text)
	if err == nil {
		err = s.play(g.Move(g.Len()))
	}
	return s.accepts(err)
}

func (s *Screen) edited(replaced int, err error) error {
	s.replaced = replaced
	s.Refresh()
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
