// Package engine has an engine analyse the position at a record's cursor,
// or play on from it against the user.
package engine

import (
	"sync"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/ui/engines"
	"tsugiban/app/internal/words"
)

// Window is what a panel needs of the window.
type Window struct {
	Engines  *engines.Manager
	Dispatch background.Dispatcher
	// Running counts the engines that have not yet gone.
	Running *sync.WaitGroup
	// Busy reports whether the user is in something that acts at the cursor, such as a comment.
	Busy func() bool
	// AskTerms offers a game.
	AskTerms func()
}

// Panel runs an engine for as long as it is open.
type Panel struct {
	session   *session
	desk      *desk.Desk
	view      *view
	listeners []func()
}

// New returns a closed panel for a document and the desk that shows it.
func New(doc *study.Document, d *desk.Desk, w Window) *Panel {
	s := &session{Window: w, doc: doc}
	p := &Panel{session: s, desk: d}
	p.view = newView(p)
	var open, playing bool
	s.changed = func() {
		p.view.update()
		d.Redraw()
		if open != p.IsOpen() || playing != p.IsPlaying() {
			open, playing = p.IsOpen(), p.IsPlaying()
			for _, changed := range p.listeners {
				changed()
			}
		}
	}
	s.attach(d)
	doc.Watch(s.follow)
	return p
}

// Content returns the panel as one object.
func (p *Panel) Content() fyne.CanvasObject { return p.view.content }

// Watch has changed called when IsOpen or IsPlaying changes, which only the user brings about.
func (p *Panel) Watch(changed func()) { p.listeners = append(p.listeners, changed) }

// IsOpen reports whether the panel is open.
func (p *Panel) IsOpen() bool { return p.session.isOpen() }

// Start opens the panel with the current engine, or starts that afresh. A game goes on.
func (p *Panel) Start() { p.session.start() }

// Close hides the panel, and ends the engine and any game.
func (p *Panel) Close() { p.session.close() }

// Quit ends the engine and touches no widget, for when the window has gone.
func (p *Panel) Quit() {
	if p.IsOpen() {
		p.session.runner.close()
	}
}

// SetVisible pauses the engine while its tab is out of view.
func (p *Panel) SetVisible(visible bool) {
	p.session.hidden = !visible
	p.session.follow()
}

// RenameMoves shows the lines again, after a change of notation.
func (p *Panel) RenameMoves() {
	p.view.bar.Refresh()
	p.session.follow()
}

// Add adds the previewed line, or else the best, as a variation.
func (p *Panel) Add() {
	text := words.Get("engine.no_line")
	if len(p.session.lines()) > 0 {
		if text = words.Get("engine.known_line"); p.session.add() > 0 {
			text = words.Get("engine.added")
		}
	}
	p.desk.Say(desk.Message{Text: text})
}

// Preview shows the best line on the board, or ends a preview.
func (p *Panel) Preview() {
	if p.IsPreviewing() {
		p.session.endPreview()
	} else {
		p.session.look(0)
	}
}

// IsPreviewing reports whether the board shows a line. Only then may the next three be called.
func (p *Panel) IsPreviewing() bool { return p.session.preview != nil }

// Step moves along the previewed line, and ends the preview before its start.
func (p *Panel) Step(plies int) { p.session.stepPreview(plies) }

// StepVariation previews a later or an earlier line.
func (p *Panel) StepVariation(places int) { p.session.look(p.session.preview.chosen + places) }

// ReturnToMainLine ends the preview.
func (p *Panel) ReturnToMainLine() { p.session.endPreview() }

// Play begins a game at the cursor, with the user's side at the bottom.
func (p *Panel) Play(terms Terms) {
	p.desk.Board.SetViewer(terms.User)
	p.session.play(terms)
}

// IsPlaying reports whether there is a game. Only then may the next three be called.
func (p *Panel) IsPlaying() bool { return p.session.game != nil }

// TakeBack returns to before the user's last move.
func (p *Panel) TakeBack() { p.session.takeBack() }

// Resign ends the game, on the user's turn.
func (p *Panel) Resign() {
	if p.session.canResign() {
		p.session.resign()
	} else {
		p.desk.Say(desk.Message{Text: words.Get("engine.resign_in_turn")})
	}
}

// StopPlaying leaves the game where it is, and turns to analysis.
func (p *Panel) StopPlaying() { p.session.stopPlaying() }
