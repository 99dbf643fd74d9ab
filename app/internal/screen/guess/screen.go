// Package guess is the screen on which the moves of a game are guessed. The rules are in engine/guess.
package guess

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/platform/sound"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/docs"
	"tsugiban/engine/guess"
	"tsugiban/kifio/record"
)

// replyPause lets the user see one move of the game before the next.
const replyPause = 500 * time.Millisecond

// Screen is a tab of its own, so that nothing of the record shows, and nothing in it can change.
type Screen struct {
	screen.Base
	*boardpane.Pane
	host    *screen.Host
	session *guess.Session
	players [2]boardview.Player
	side    *sidebar
	// viewed is the ply of the earlier move that is in view, or 0.
	viewed    int
	inSummary bool
	// cancel ends the judging of a guess, or the wait for a reply.
	cancel func()
}

// Begin asks for a side, and opens a tab that goes on from a record's cursor. Enter takes the side at the bottom of its board.
func Begin(host *screen.Host, doc *study.Document, viewer board.Color) {
	r, choices := doc.Record(), []prompt.Choice{prompt.Cancel()}
	var number int
	for _, side := range []board.Color{viewer.Other(), viewer} {
		if session := guess.New(*r.Start(), doc.Line(), doc.Node().Ply(), side); session != nil {
			const widest = 12
			name := []rune(cmp.Or(record.BareName(r.Player(side)), words.SidesOf(r.IsHandicap())[side]))
			if r.Player(side) != "" && len(name) > widest {
				name = append(name[:widest], '…')
			}
			choices = append(choices, prompt.Choice{Label: artwork.SideMark(side) + " " + string(name), Do: func() { host.Show(newScreen(host, r, session)) }})
			number = new(session.Position()).MoveNumber()
		}
	}
	if len(choices) == 1 {
		host.Dialogs.Tell(words.Get("guess.title"), words.Get("guess.no_moves"))
		return
	}
	host.Dialogs.Ask(words.Get("guess.title"), words.Get("guess.choose", number), choices...)
}

func newScreen(host *screen.Host, r *record.Record, session *guess.Session) *Screen {
	s := &Screen{Pane: boardpane.New(host), host: host, session: session, cancel: func() {}}
	for c, side := range words.SidesOf(r.IsHandicap()) {
		s.players[c] = boardview.Player{Side: side, Name: r.Player(board.Color(c))}
	}
	s.NamePieces(host.Dispatch, func() bool { return host.Data.Settings.Get().NamesPieces() })
	s.Board.SetViewer(session.Side)
	s.Board.OnMove, s.Board.OnScroll = func(m board.Move) { s.Accepts(s.try(m)) }, s.step
	s.OnTyped = func(text string) bool {
		s.view(0)
		p := session.Position()
		m, err := notation.Read(&p.Position, text, p.Previous)
		if err == nil || !session.AwaitsGuess() {
			err = s.try(m)
		}
		return s.Accepts(err)
	}
	s.Rebuild()
	s.playOn()
	return s
}

// Title implements screen.Screen.
func (*Screen) Title() string { return words.Get("guess.title") }

// HelpTopic implements screen.Screen.
func (*Screen) HelpTopic() docs.Topic { return docs.Reviewing }

// Rebuild implements screen.Screen.
func (s *Screen) Rebuild() {
	s.side = newSidebar(s)
	s.SetSide(s.side.content)
	s.update()
}

// Close implements screen.Screen.
func (s *Screen) Close() { s.cancel() }

// Commands implements screen.Screen.
func (s *Screen) Commands() []command.Group {
	return []command.Group{
		screen.TypeMove(s.Frame), screen.Flip(s.Board.Flip), screen.StepCommands(s.step),
		command.In(command.PracticeProblem,
			command.Command{Name: "guess.next", Keys: command.Keys(fyne.KeyReturn, fyne.KeyEnter), Do: s.goOn},
			command.Command{Name: "guess.button.skip", Keys: command.Keys(fyne.KeyH), Do: s.skip},
			command.Command{Name: "guess.button.summary", Keys: command.Keys(fyne.KeyR), Do: s.toggleSummary}),
		screen.OnKeys(func() {
			s.Board.Release()
			s.view(0)
		}, fyne.KeyEscape),
	}
}

// try has a guess judged. The game goes on by itself only after a match, since any other verdict is about the position on the board.
func (s *Screen) try(m board.Move) error {
	g, err := s.session.Try(m)
	if err != nil {
		return err
	}
	s.inSummary = false
	s.host.PlaySound(sound.Click)
	s.cancel = background.Search(s.host.Dispatch, g.Judge, func(g guess.Guess) {
		s.session.Record(g)
		if g.Grade == guess.Same {
			s.session.Advance()
			s.playOn()
		}
		s.update()
	})
	s.update()
	return nil
}

// missed returns the guess whose verdict waits for the user to go on, or nil.
func (s *Screen) missed() *guess.Guess { return s.session.GuessAt(len(s.session.Moves()) + 1) }

// goOn returns from an earlier move or the summary, or else goes on from a verdict.
func (s *Screen) goOn() {
	switch {
	case s.viewed > 0, s.inSummary:
		s.inSummary = s.session.IsOver()
		s.view(0)
	case s.missed() != nil:
		s.advance()
	}
}

func (s *Screen) skip() {
	if s.session.AwaitsGuess() {
		s.viewed, s.inSummary = 0, false
		s.advance()
	}
}

func (s *Screen) advance() {
	s.Board.Release()
	s.session.Advance()
	s.host.PlaySound(sound.Click)
	s.playOn()
	s.update()
}

// playOn has the other side's move follow, or the summary at the end.
func (s *Screen) playOn() {
	if s.session.IsOver() {
		s.inSummary = true
	} else if !s.session.AwaitsGuess() {
		s.cancel = background.After(s.host.Dispatch, replyPause, s.advance)
	}
}

func (s *Screen) toggleSummary() {
	s.inSummary = !s.inSummary || s.session.IsOver()
	s.view(0)
}

// view shows a move that has been played or, for any other ply, where the session stands.
func (s *Screen) view(ply int) {
	if s.viewed = ply; ply > len(s.session.Moves()) {
		s.viewed = 0
	}
	s.update()
}

func (s *Screen) step(plies int) {
	s.view(max(1, cmp.Or(s.viewed, len(s.session.Moves())+1)+plies))
}

// update draws a guess as arrows on the position in which it was made, and any other move as played.
func (s *Screen) update() {
	moves, g := s.session.Moves(), s.missed()
	if s.viewed > 0 {
		moves, g = moves[:s.viewed], s.session.GuessAt(s.viewed)
	} else if m := s.session.Pending(); m != board.NoMove {
		moves = append(moves, m)
	}
	if g != nil {
		moves = moves[:g.Ply-1]
	}
	sides := words.Sides{s.players[board.Black].Side, s.players[board.White].Side}
	scene := boardview.Scene{Position: s.session.Start, Players: s.players, Locked: s.viewed > 0 || !s.session.AwaitsGuess()}
	message := boardpane.Message{Text: words.Get("study.start", sides[scene.Position.Turn()])}
	for i, m := range moves {
		if i == len(moves)-1 {
			message = boardpane.Played(&scene.Position, notation.Describe(&scene.Position, m, scene.LastMove), sides)
		}
		scene.Position.Make(m)
		scene.LastMove = m
	}
	if g != nil {
		scene.Shapes, scene.Lit = arrowsOf(g), g.Verdict.Squares
		message = boardpane.Message{Text: words.Get("guess.legend")}
	}
	s.Show(scene, message)
	s.side.update()
}

func arrowsOf(g *guess.Guess) []boardview.Shape {
	p := &g.Before.Position
	arrows := []boardview.Shape{boardview.ArrowFor(p, g.Played, boardview.Blue)}
	if g.Move != g.Played {
		arrows = append(arrows, boardview.ArrowFor(p, g.Move, boardview.Red))
	}
	if g.Best != board.NoMove && g.Best != g.Move && g.Best != g.Played {
		arrows = append(arrows, boardview.ArrowFor(p, g.Best, boardview.Green))
	}
	return arrows
}
