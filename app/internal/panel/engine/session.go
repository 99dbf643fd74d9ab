package engine

import (
	"cmp"

	"tsugiban/app/internal/doc/study"
	"tsugiban/board"
	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

// session is the state of the panel. It knows no widgets, and is for the UI thread.
type session struct {
	Window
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
	preview *preview

	// game is nil during analysis.
	game *game
}

// task is a position to analyse in so many lines, or with none, to move in.
// The zero value is rest.
type task struct {
	node  *record.Node
	lines int
}

func (s *session) isOpen() bool { return s.runner != nil }

func (s *session) lineCount() int {
	return min(max(cmp.Or(s.Engines.Stored().Lines, 3), 1), mostLines)
}

// start runs the current engine in place of any other.
func (s *session) start() {
	e := s.Engines.Current()
	if s.isOpen() {
		s.runner.close()
	}
	s.name, s.builtin, s.ready, s.fault = e.Name, e.Builtin, false, nil
	s.runner = startRunner(e, s.Dispatch, s.Running, func() {
		s.ready = true
		s.changed()
	}, func(err error) {
		s.fault = err
		s.follow()
	})
	s.take(task{})
	s.follow()
}

func (s *session) close() {
	if s.isOpen() {
		s.take(task{})
		s.runner.close()
		s.runner, s.game = nil, nil
		s.changed()
	}
}

// follow gives the engine the task that suits the cursor, unless it has it.
func (s *session) follow() {
	if !s.isOpen() || s.editing {
		return
	}
	if wanted := s.wanted(); wanted != s.task {
		s.take(wanted)
	}
	s.reportOutcome()
	s.changed()
}

func (s *session) wanted() task {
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

func (s *session) lacksKing() bool {
	p := s.doc.Position()
	return p.King(board.Black) == board.NoSquare || p.King(board.White) == board.NoSquare
}

// isOver reports whether there is no move to look for. Analysis goes on where
// only a game would end.
func (s *session) isOver() bool {
	if s.game != nil && (s.doc.Node().Ending() != record.NoEnding || s.doc.Result().Over()) {
		return true
	}
	return s.doc.LastMove().IsFoul() || !s.doc.Position().HasLegalMove()
}

// take forgets all about the last task, and starts on one at the cursor.
func (s *session) take(t task) {
	s.runner.drop()
	s.task, s.thinking, s.answer, s.refusal, s.preview = t, usi.Thinking{}, nil, nil, nil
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
		if s.thinking, s.refusal = answer.Thinking, err; err == nil {
			s.answer = &answer
			s.playAnswer(s.answer)
		}
		s.changed()
	})
}

// lines returns the lines to show, which stand still during a preview. A game shows none.
func (s *session) lines() (lines []usi.Line) {
	if s.preview != nil {
		return s.preview.lines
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
