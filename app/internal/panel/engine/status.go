package engine

import (
	"fmt"
	"strings"

	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

func (s *state) sides() words.Sides { return words.SidesOf(s.doc.Record().IsHandicap()) }

// status returns the panel's headline, and the text that stands in for the lines.
func (s *state) status() (headline, detail string) {
	switch {
	case s.fault != nil:
		return words.Get("engine.state.failed"), words.Error(s.fault)
	case s.lacksKing():
		return words.Get("engine.state.cannot"), words.Sentences(words.Error(&usi.Error{Fault: usi.Unplayable}), words.Get("engine.try_mate"))
	case s.refusal != nil:
		return words.Get("engine.state.cannot"), words.Error(s.refusal)
	case s.isOver():
		return words.Get("engine.state.over"), s.outcome()
	case !s.ready:
		return words.Get("engine.state.preparing"), words.Get("engine.preparing", s.name)
	case s.game != nil:
		return s.gameStatus()
	case s.previewed != nil:
		_, moves, shown := s.previewPlace()
		return words.Get("engine.state.preview", shown, len(moves)), ""
	case len(s.lines()) > 0 && !s.lines()[0].Scored:
		return words.Get("engine.state.unscored"), ""
	case len(s.lines()) > 0:
		if depth := s.lines()[0].Depth; depth > 0 {
			return words.Get("engine.state.depth", depth), ""
		}
		return words.Get("engine.tab"), ""
	case s.answer == nil:
		return words.Get("engine.state.thinking"), s.thinking.Remark
	case s.answer.Declares:
		return words.Get("engine.tab"), words.Get("engine.would_declare")
	}
	return words.Get("engine.tab"), words.Get("engine.would_resign")
}

func (s *state) gameStatus() (headline, detail string) {
	terms := words.Get("engine.terms", s.sides()[s.game.User], s.name, int(s.game.Time.Seconds()))
	if s.level() > 0 {
		terms = words.Get("engine.terms.level", s.sides()[s.game.User], s.name, s.level())
	}
	switch {
	case s.isAway():
		return words.Get("engine.state.paused"), words.Get("engine.away")
	case s.usersTurn():
		return words.Get("engine.state.your_move"), terms
	case s.answer != nil:
		return words.Get("engine.state.waiting"), words.Get("engine.waiting")
	}
	return words.Get("engine.state.thinking"), terms
}

// isAway reports whether the cursor has left a game that it could return to or play on.
func (s *state) isAway() bool {
	return !s.atTip() && !s.isOver() && (s.doc.Holds(s.game.tip) || !s.usersTurn())
}

func (s *state) outcome() string {
	switch n := s.doc.Node(); {
	case s.doc.LastMove().IsFoul():
		return words.Get("study.foul")
	case s.doc.Result().Over():
		return s.sides().Result(s.doc.Result())
	default:
		return s.sides().Ending(n.Ending(), s.doc.Record().Mover(n))
	}
}

// scoreText writes a line's score from Black's side.
func scoreText(line usi.Line) string {
	text := fmt.Sprintf("%+d", line.Score.Centipawns)
	switch {
	case !line.Scored:
		return ""
	case line.Score.Wins != 0:
		return mateText(line.Score)
	case line.Score.Centipawns == 0:
		text = "0"
	}
	if line.Bound {
		text += "?"
	}
	return text
}

func mateText(score record.Score) string {
	winner := board.Black
	if score.Wins < 0 {
		winner = board.White
	}
	mark := words.CurrentNotation().Mark(winner)
	if score.MateIn == 0 {
		return mark + words.Get("engine.mate")
	}
	return mark + words.Get("engine.mate_in", score.MateIn)
}

// lineText writes some moves of a line in the user's notation, after skipping so many.
func (s *state) lineText(moves []board.Move, skipped int) string {
	const mostThatFit = 12
	names := s.doc.Names(moves[:min(len(moves), skipped+mostThatFit)])
	var parts []string
	if skipped > 0 {
		parts = append(parts, "…")
	}
	for _, name := range names[skipped:] {
		parts = append(parts, words.Move(name))
	}
	return strings.Join(parts, " ")
}
