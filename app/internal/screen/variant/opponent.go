package variant

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/surface"
	engine "tsugiban/engine/variant"
)

// termsKey is where a tab's state holds its terms, among the panels.
const termsKey = "opponent"

// termsOf returns the terms that a tab had. A new game has those last chosen, and a file opens for two people.
func termsOf(host *screen.Host, state recovery.Tab, doc *variant.Document) (terms store.VariantTerms) {
	if stored, ok := state.Panels[termsKey]; ok {
		_ = json.Unmarshal(stored, &terms) // What cannot be read is left as for two people.
	} else if isNew(state, doc) {
		terms.Level = 1
		if last := host.Data.Window.Get().Variant; last != nil {
			terms = *last
		}
	}
	return store.VariantTerms{Level: min(max(terms.Level, 0), int(engine.MaxLevel)), User: min(terms.User, board.White)}
}

func isNew(state recovery.Tab, doc *variant.Document) bool {
	return state.Panels == nil && doc.End() == 0 && doc.Origin().Path == ""
}

// choose changes the terms, at any point of a game, and keeps them for the next.
func (s *Screen) choose(terms store.VariantTerms) {
	window.Change(s.host.Window, s.host.Data.Window, func(w *store.Window) { w.Variant = &terms })
	s.change(func() {
		s.terms = terms
		s.faceUser()
	})
}

// faceUser puts the side that plays against a level at the bottom.
func (s *Screen) faceUser() {
	if s.terms.Level > 0 && s.Chart.Viewer() != s.terms.User {
		s.Chart.Flip()
	}
}

func opponentName(level int) string {
	if level == 0 {
		return words.Get("variant.two_players")
	}
	return words.Get("variant.level", level)
}

// isOpponents reports whether a level makes the move that follows a ply.
func (s *Screen) isOpponents(ply int) bool {
	return s.terms.Level > 0 && s.doc.Game().After(0).Turn()^board.Color(ply%2) != s.terms.User
}

// awaitsOpponent reports whether the game is in play at the cursor, with a level to move.
func (s *Screen) awaitsOpponent() bool {
	return s.isOpponents(s.doc.Ply()) && !s.doc.Shown().Result().Over()
}

// think ends any search, and begins one if the game's last position is in view with a level to move.
func (s *Screen) think() {
	s.stopThinking()
	if !s.visible || s.doc.Ply() < s.doc.End() || !s.awaitsOpponent() {
		return
	}
	g, level := s.doc.Game(), engine.Level(s.terms.Level)
	// The user's own move stays long enough to be seen.
	const pause = 500 * time.Millisecond
	s.stopThinking = background.After(s.host.Dispatch, pause, func() {
		s.stopThinking = background.Search(s.host.Dispatch, func(ctx context.Context) surface.Move {
			m, _ := level.Choose(ctx, g, rand.Uint64()) // It fails only if cancelled, and the move is then not played.
			return m
		}, func(m surface.Move) {
			err := s.doc.Reply(m)
			s.Refresh()
			s.accepts(err)
		})
	})
}

// SetVisible implements screen.Screen.
func (s *Screen) SetVisible(visible bool) {
	s.visible = visible
	s.think()
}

// takeBackPly returns the ply before the user's last move up to the cursor, or -1.
func (s *Screen) takeBackPly() int {
	ply := s.doc.Ply() - 1
	if ply >= 0 && s.isOpponents(ply) {
		ply--
	}
	return ply
}

// TakeBack removes the user's last move, with the reply to it. Unlike Undo, it also reaches moves made before a restart.
func (s *Screen) TakeBack() {
	if ply := s.takeBackPly(); ply >= 0 {
		s.change(func() { s.doc.Cut(ply) })
	}
}
