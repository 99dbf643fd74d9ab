package engine

import (
	"cmp"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/board"
	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

// state is the state of the panel. It knows no widgets, and is for the UI thread.
type state struct {
	*panel.Host
	doc     *study.Document
	changed func()

	// runner is nil while the panel is closed.
	runner *runner
	name   string
	ready  bool
	// builtin is set if the engine has our levels.
	builtin bool
	// fault is why the engine has gone.
	fault  error
	hidden bool
	// editing is set while the cursor is on its way back to where it was.
	editing bool

	// task is what the engine is on; all that follows is about that task alone.
	task     task
	thinking usi.Thinking
	// answer is set if the engine has finished, and refusal if it cannot begin.
	answer  *usi.Answer
	refusal error
	// previewed holds the lines as they were when the board began to show one.
	previewed []usi.Line

	// game is nil during analysis.
	game *game
}

// task is a position to analyse in so many lines, or with none, to move in.
// The zero value is rest.
type task struct {
	node  *record.Node
	lines int
}

func (s *state) isOpen() bool { return s.runner != nil }

func (s *state) lineCount() int {
	return min(max(cmp.Or(s.Engines.Stored().Lines, 3), 1), mostLines)
}

// start runs the current engine in place of any other.
func (s *state) start() {
	e := s.Engines.Current()
	if s.isOpen() {
		s.runner.close()
	}
	s.name, s.builtin, s.ready, s.fault = e.Name, e.Builtin, false, nil
	s.runner = startRunner(e, s.Dispatch, &s.Running, func() {
		s.ready = true
		s.changed()
	}, func(err error) {
		s.fault = err
		s.follow()
	})
	s.take(task{})
	s.follow()
}

func (s *state) close() {
	if s.isOpen() {
		s.take(task{})
		s.runner.close()
		s.runner, s.game = nil, nil
		s.changed()
	}
}

// follow gives the engine the task that suits the cursor, unless it has it.
func (s *state) follow() {
	if !s.isOpen() || s.editing {
		return
	}
	if wanted := s.wanted(); wanted != s.task {
		s.take(wanted)
	}
	s.reportOutcome()
	s.changed()
}

func (s *state) wanted() task {
	switch {
	case s.hidden, s.fault != nil, s.lacksKing(), s.isOver():
		return task{}
	case s.game == nil:
		return task{s.doc.LastMove(), s.lineCount()}
	case s.atTip() && !s.usersTurn():
		return task{node: s.doc.Node()}
	}
	return task{}
}

func (s *state) lacksKing() bool { return !usi.CanPlayFrom(s.doc.Position()) }

// isOver reports whether there is no move to look for. Analysis goes on where
// only a game would end.
func (s *state) isOver() bool {
	if s.game != nil && (s.doc.Node().Ending() != record.NoEnding || s.doc.Result().Over()) {
		return true
	}
	return s.doc.LastMove().IsFoul() || !s.doc.Position().HasLegalMove()
}

// take forgets all about the last task, and starts on one at the cursor.
func (s *state) take(t task) {
	s.runner.drop()
	s.task, s.thinking, s.answer, s.refusal = t, usi.Thinking{}, nil, nil
	s.endPreview()
	if t.node == nil {
		return
	}
	request := usi.Request{Start: s.doc.Record().Start(), Moves: make([]board.Move, t.node.Ply()), Lines: t.lines}
	for i := range request.Moves {
		request.Moves[i] = s.doc.Line()[i+1].Move()
	}
	if s.game != nil {
		request.Playing, request.Time = true, s.game.Time
		request.Level = s.level()
	}
	s.runner.search(request, func(thinking usi.Thinking) {
		s.thinking = thinking
		s.changed()
	}, func(answer usi.Answer, err error) {
		s.thinking, s.refusal = answer.Thinking, err
		if err == nil {
			s.answer = &answer
			s.playAnswer(s.answer)
		}
		s.changed()
	})
}

// lines returns the lines to show, which stand still during a preview. A game shows none.
func (s *state) lines() (lines []usi.Line) {
	if s.previewed != nil {
		return s.previewed
	}
	for _, line := range s.thinking.Lines {
		if len(line.Moves) > 0 && len(lines) < s.task.lines {
			lines = append(lines, line)
		}
	}
	if lines == nil && s.task.lines > 0 && s.answer != nil && s.answer.Move != board.NoMove {
		return []usi.Line{{Moves: []board.Move{s.answer.Move}}}
	}
	return lines
}
