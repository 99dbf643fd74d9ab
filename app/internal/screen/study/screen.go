// Package study is the screen on which a record is read and annotated.
package study

import (
	"encoding/json"
	"slices"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/platform/sound"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

// Screen shows one record, beside its moves, notes and panels.
type Screen struct {
	*boardpane.Pane
	host      *screen.Host
	doc       *study.Document
	side      *sidebar
	panelHost *panel.Host
	// panels holds one for each of panelKinds.
	panels []panel.Panel

	titles titles
	// query is what was last looked for in the comments.
	query string
	// Each of these is nil unless there is something to stop.
	stopFinding, stopIndexing, stopAutoplay func()
	stopWatching                            func()
}

func newScreen(host *screen.Host, doc *study.Document, state recovery.Tab) *Screen {
	doc.GoToPlace(state.Place)
	s := &Screen{host: host, doc: doc, panelHost: panel.NewHost(panelShell(host), doc)}
	s.panelHost.ReviewGame = s.ReviewGame
	s.Pane, s.panelHost.Redraw, s.panelHost.TabTitle = s.panelHost.Pane, s.update, s.recordName
	if state.Flipped {
		s.Board.SetViewer(board.White)
	}
	s.Board.OnMove = func(m board.Move) { s.Accepts(doc.Play(m)) }
	s.Board.OnShape = s.toggleShape
	s.Board.OnScroll = func(steps int) {
		look.Unfocus(s.Board) // or typing would go on in another move's comment
		s.step(steps)
	}
	s.OnTyped = func(text string) bool {
		s.panelHost.Preview.ReturnToMainLine()
		if s.Scene().Locked {
			return s.Accepts(&board.RefusedError{Reason: board.NotYourTurn})
		}
		return s.Accepts(doc.PlayText(text))
	}
	doc.OnRefused = func(err error) { host.Dialogs.Tell(words.Get("file.over_limit"), words.Error(err)) }
	s.stopWatching = doc.Watch(func() {
		s.update()
		host.Changed()
	})
	doc.WatchPlay(func() {
		if doc.Node().Move() != board.NoMove {
			host.PlaySound(sound.Click)
		}
	})
	s.side = newSidebar(s)
	for _, kind := range panelKinds {
		s.panels = append(s.panels, kind.New(s.panelHost, state.Panels[kind.Name]))
	}
	s.layOut()
	return s
}

func (s *Screen) layOut() {
	s.panelHost.Dock.Set(s.tabs(), s.side.panes()...)
	s.SetSide(s.panelHost.Dock.Content())
	s.update()
}

// Document implements screen.Screen.
func (s *Screen) Document() document.Document { return document.Record{Document: s.doc} }

// Position implements screen.Board.
func (s *Screen) Position() *board.Position {
	if s.panelHost.Preview.IsActive() {
		return new(s.Scene().Position)
	}
	return s.Pane.Position()
}

// Snapshot implements screen.Previewer.
func (s *Screen) Snapshot() (*record.Record, *record.Node) {
	r, cursor, _ := s.doc.Snapshot()
	if s.panelHost.Preview.IsActive() {
		return s.panelHost.Preview.AddTo(r, cursor)
	}
	return r, cursor
}

// EndPreview implements screen.Previewer.
func (s *Screen) EndPreview() { s.panelHost.Preview.ReturnToMainLine() }

// SetVisible implements screen.Screen.
func (s *Screen) SetVisible(visible bool) {
	if !visible {
		s.endAutoplay()
	}
	for _, p := range s.panels {
		p.SetVisible(visible)
	}
}

// Rebuild implements screen.Screen.
func (s *Screen) Rebuild() {
	for _, p := range s.panels {
		p.Rebuild()
	}
	s.side = newSidebar(s)
	s.layOut()
}

// State implements screen.Screen.
func (s *Screen) State() recovery.Tab {
	state := recovery.Tab{Kind: recovery.Record, Place: s.doc.Place(), Flipped: s.Board.Viewer() == board.White, Panels: map[string]json.RawMessage{}}
	for i, p := range s.panels {
		if stored := p.State(); stored != nil {
			state.Panels[panelKinds[i].Name] = stored
		}
	}
	return state
}

// IsWorking implements screen.Screen.
func (s *Screen) IsWorking() bool { return slices.ContainsFunc(s.panels, panel.Panel.IsWorking) }

// Leave implements screen.Screen.
func (s *Screen) Leave(then func()) {
	for _, p := range slices.Backward(s.panels) {
		next := then
		then = func() { p.Leave(next) }
	}
	then()
}

// Close implements screen.Screen.
func (s *Screen) Close() {
	for _, stop := range []func(){s.stopWatching, s.stopFinding, s.stopIndexing, s.stopAutoplay} {
		if stop != nil {
			stop()
		}
	}
	for _, p := range s.panels {
		p.Close()
	}
}

func (s *Screen) update() {
	r := s.doc.Record()
	sides := words.SidesOf(r.IsHandicap())
	scene := boardview.Scene{Position: *s.doc.Position(), LastMove: s.doc.LastMove().Move(), Shapes: shapesOf(s.doc.Node())}
	for c := range board.White + 1 {
		scene.Players[c] = boardview.Player{Side: sides[c], Name: r.Player(c)}
	}
	s.Show(scene, s.message(sides))
	s.side.update()
	s.indexPositions()
}

// indexPositions has the transpositions found in the background, if they are not known.
func (s *Screen) indexPositions() {
	if s.stopIndexing != nil {
		return
	}
	if build := s.doc.PrepareIndex(); build != nil {
		s.stopIndexing = background.Run(s.host.Dispatch, build, func(install func()) {
			install()
			s.stopIndexing = nil
			s.side.updateBar()
			s.indexPositions()
		})
	}
}

func (s *Screen) say(text string) { s.Say(boardpane.Message{Text: text}) }
