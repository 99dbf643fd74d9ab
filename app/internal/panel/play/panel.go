// Package play is the panel of a game against an engine or another person, with its clocks.
package play

import (
	"encoding/json"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/match"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// Kind is a game being played.
var Kind = panel.Kind{
	Name: match.Panel,
	New:  func(host *panel.Host, state json.RawMessage) panel.Panel { return newPanel(host, state) },
}

// Panel is open in the tab that a game was begun in.
type Panel struct {
	panel.Base
	host *panel.Host
	// game is nil in any other tab, and once the panel is closed.
	game *game
	view *view
	// stops takes back the watcher and the overlay.
	stops []func()
}

func newPanel(host *panel.Host, state json.RawMessage) *Panel {
	p := &Panel{host: host}
	var s match.State
	if json.Unmarshal(state, &s) != nil || !s.IsSound() {
		return p
	}
	g := &game{Terms: s.Terms, host: host, doc: host.Doc, changed: p.update, paused: true, helped: s.Helped, stops: s.Stops}
	if g.isOver() || g.tip().IsFoul() {
		return p
	}
	g.thisMove.Set(time.Duration(s.Elapsed) * time.Second)
	g.awaitsCoach = g.needsCoach()
	p.game, host.Playing = g, true
	host.Doc.SetKeep(study.KeepAlways)
	p.stops = []func(){host.Pane.AddOverlay(p.overlay), host.Doc.WatchPlay(func() {
		if host.Playing {
			g.played()
		}
	})}
	host.Dock.Show(p)
	if s.Begins {
		host.Pane.Board.SetViewer(g.User)
		g.resume()
	}
	return p
}

// Title implements panel.Panel.
func (*Panel) Title() string { return words.Get("play.tab") }

// Heights implements panel.Panel.
func (*Panel) Heights() (least, usual float32) { return panelHeight, panelHeight }

// Content implements panel.Panel.
func (p *Panel) Content() fyne.CanvasObject {
	if p.view == nil {
		p.view = newView(p)
		p.view.update()
	}
	return p.view.content
}

// Rebuild implements panel.Panel.
func (p *Panel) Rebuild() { p.view = nil }

// SetVisible implements panel.Panel. Nobody loses on time in a tab that is out of view.
func (p *Panel) SetVisible(visible bool) {
	if !visible && p.host.Playing {
		p.game.pause()
	}
}

// IsWorking implements panel.Panel.
func (p *Panel) IsWorking() bool { return p.host.Playing }

// IsPaused reports whether a game is under way, but waits for the user to resume it.
func (p *Panel) IsPaused() bool {
	return p.host.Playing && (p.game.paused || p.game.fault != nil || p.game.objection != nil)
}

// State implements panel.Panel.
func (p *Panel) State() json.RawMessage {
	if !p.host.Playing {
		return nil
	}
	state, _ := json.Marshal(match.State{Terms: p.game.Terms, Elapsed: int(p.game.thisMove.Elapsed().Seconds()), Helped: p.game.helped, Stops: p.game.stops})
	return state
}

// Leave implements panel.Panel. The clock stops for the question about saving.
func (p *Panel) Leave(then func()) {
	p.SetVisible(false)
	then()
}

// Close implements panel.Panel.
func (p *Panel) Close() {
	for _, stop := range p.stops {
		stop()
	}
	if p.game != nil {
		p.game.close()
	}
}

// Commands implements panel.Panel.
func (p *Panel) Commands() []command.Group {
	if p.game == nil {
		return nil
	}
	g := p.game
	commands := []command.Command{
		{Name: "menu.pause_game", Keys: command.Keys(fyne.KeySpace), Do: p.togglePause},
		{Name: "play.button.hint", Keys: command.Keys(fyne.KeyH), Do: g.askHint},
		{Name: "play.button.take_back", Keys: command.Keys(fyne.KeyBackspace), Do: g.takeBack},
	}
	for i := range commands {
		commands[i].InGame = true
	}
	return []command.Group{command.In(command.Play, commands...).While(p.IsWorking)}
}

// togglePause also plays on from a move that the coach has stopped.
func (p *Panel) togglePause() {
	switch g := p.game; {
	case g.objection != nil:
		g.playOn()
	case g.paused || g.fault != nil:
		g.resume()
	default:
		g.pause()
	}
}

// dismiss leaves the game as it stands, as a record like any other.
func (p *Panel) dismiss() {
	p.Close()
	p.game, p.host.Playing = nil, false
	p.host.Dock.Hide(p)
	p.host.Redraw()
	p.host.Changed()
}

func (p *Panel) update() {
	if p.host.Playing && p.game.isOver() {
		p.host.Playing = false
		p.host.Dock.Show(p)
		p.host.Changed()
	}
	if p.view != nil {
		p.view.update()
	}
	p.host.Pane.Redraw()
}

// overlay adds the clocks and the coach's words, and keeps the pieces still out of turn.
func (p *Panel) overlay(scene *boardview.Scene, message *boardpane.Message) {
	g := p.game
	for side := range board.White + 1 {
		if shown, untilFlag := g.timeOf(side); !g.Clock.IsNone() {
			player := &scene.Players[side]
			player.Clock = words.Clock(int(math.Ceil(shown.Seconds())))
			player.IsShortOfTime = side == g.turn() && untilFlag < warningTime
		}
	}
	if !p.host.Playing {
		return
	}
	atTip := g.doc.Node() == g.tip()
	scene.Locked = !atTip || !g.personToMove()
	switch {
	case !atTip:
		*message = boardpane.Message{Lead: message.Lead, Text: words.Get("play.away")}
	case g.objection != nil:
		g.drawObjection(scene, message)
	case g.stopHint != nil:
		g.drawHint(scene, message)
	}
}
