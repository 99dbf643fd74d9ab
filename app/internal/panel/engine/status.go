package engine

import (
	"fmt"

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
	case s.Engines.IsReviewing():
		return words.Get("engine.state.resting"), words.Get("engine.resting")
	case s.threat && s.doc.Position().InCheck():
		return words.Get("engine.state.threat"), words.Get("engine.threat_is_check")
	case s.previewed != nil:
		_, moves, shown := s.previewPlace()
		return words.Get("engine.state.preview", shown, len(moves)), ""
	case len(s.lines()) > 0 && !s.lines()[0].Scored:
		return words.Get("engine.state.unscored"), ""
	case len(s.lines()) > 0:
		return s.progress(), ""
	case s.paused:
		return words.Get("play.state.paused"), ""
	case s.answer == nil:
		return words.Get("engine.state.thinking"), s.thinking.Remark
	case s.answer.Declares:
		return words.Get("engine.tab"), words.Get("engine.would_declare")
	}
	return words.Get("engine.tab"), words.Get("engine.would_resign")
}

func (s *state) outcome() string {
	if s.doc.LastMove().IsFoul() {
		return words.Get("study.foul")
	}
	return s.sides().Result(s.doc.Result())
}

// progress names a search that has lines.
func (s *state) progress() string {
	switch depth := s.lines()[0].Depth; {
	case s.paused:
		return words.Get("play.state.paused")
	case s.task.threat:
		return words.Get("engine.state.threat")
	case depth > 0:
		return words.Get("engine.state.depth", depth)
	}
	return words.Get("engine.tab")
}

// effort gives the nodes, their speed and the time, or "" before the engine has told of any.
func (s *state) effort() string {
	nodes := float64(s.thinking.Nodes)
	if nodes == 0 || s.elapsed == 0 || s.previewed != nil {
		return ""
	}
	return words.Get("engine.effort", words.Large(nodes), words.Large(nodes/s.elapsed.Seconds()), words.Clock(int(s.elapsed.Seconds())))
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
