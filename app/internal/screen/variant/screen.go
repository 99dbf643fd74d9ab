// Package variant is the screen for the boards with joined edges: a game
// for two players, or the lessons.
package variant

import (
	"errors"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/chartview"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/surface"
)

// Screen shows a game or a lesson.
type Screen struct {
	*desk.Frame
	Chart *chartview.View

	host  Host
	doc   *variant.Document
	panel *panel
	scene chartview.Scene
	// lesson is nil in a game.
	lesson *variant.Lesson
	// stray is a lesson's game with a wrong move, until that is taken back.
	stray *surface.Game
	// finishPause, during a pause in a lesson, ends it at once.
	finishPause func()
}

// Host is what a screen needs of the window.
type Host struct {
	Dispatch background.Dispatcher
	// Changed is called when the game or its cursor has changed.
	Changed func()
	// OpenLessons shows the lessons in another tab, from one of them.
	OpenLessons func(index int)
}

// NewGame returns the screen of a game for two players.
func NewGame(doc *variant.Document, host Host) *Screen { return newScreen(doc, nil, host) }

// NewLessons returns a screen that shows a lesson, and leads to the others.
func NewLessons(l *variant.Lesson, host Host) *Screen { return newScreen(l.Played, l, host) }

func newScreen(doc *variant.Document, l *variant.Lesson, host Host) *Screen {
	const narrowPanel = 222
	s := &Screen{host: host, doc: doc, lesson: l}
	s.Chart, s.panel = chartview.New(s.Surface()), newPanel(s)
	s.Frame = desk.NewFrame(s.Chart, s.panel.content, s.Chart.WidthFor, narrowPanel)
	s.Chart.OnMove, s.Chart.OnRefused = func(m surface.Move) { s.accepts(s.play(m)) }, func(err error) { s.accepts(err) }
	s.Chart.OnScroll, s.Chart.OnPoint, s.OnTyped = s.Step, s.tellRoutes, s.playText
	s.Chart.OnWrongSide = func() {
		s.Say(desk.Message{Text: words.Get("desk.wrong_side", s.scene.Players[s.scene.Position.Turn()].Side), Alarm: true})
	}
	s.draw()
	return s
}

// Surface returns the board.
func (s *Screen) Surface() *surface.Surface { return s.doc.Game().After(0).Surface() }

// Renewed stops the screen, and returns another like it in the current language.
func (s *Screen) Renewed() *Screen {
	s.Stop()
	return newScreen(s.doc, s.lesson, s.host)
}

// Refresh shows the game afresh.
func (s *Screen) Refresh() {
	s.draw()
	s.host.Changed()
}

func (s *Screen) draw() {
	g, sides := s.shown(), words.SidesOf(false)
	s.scene = chartview.Scene{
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
	s.panel.update()
}

func (s *Screen) shown() surface.Game {
	if s.stray != nil {
		return *s.stray
	}
	return s.doc.Shown()
}

// change makes any change to the document, once a lesson's pause is over.
func (s *Screen) change(do func()) {
	s.Stop()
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

// Resign ends the game for the side to move.
func (s *Screen) Resign() { s.accepts(s.edited(s.doc.Resign())) }

func (s *Screen) play(m surface.Move) error {
	if s.lesson != nil {
		return s.attempt(m)
	}
	return s.edited(s.doc.Play(m))
}

func (s *Screen) playText(text string) bool {
	s.Stop()
	g, err := s.doc.Shown().PlayText(text)
	if err == nil {
		err = s.play(g.Move(g.Len()))
	}
	return s.accepts(err)
}

func (s *Screen) edited(replaced int, err error) error {
	if s.Refresh(); replaced > 0 {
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
	s.Say(desk.Message{Text: s.explainRefusal(refusal), Alarm: true})
	return false
}
