package engine

import (
	"cmp"
	"time"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/panel"
	"tsugiban/app/internal/ui/engines"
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
	runner *engines.Runner
	name   string
	ready  bool
	// fault is why the engine has gone.
	fault          error
	hidden, paused bool
	// threat is set while the user wants to see what the opponent would do with a free move.
	threat bool
	// editing is set while the cursor is on its way back to where it was.
	editing bool

	// task is what the engine is on; all that follows is about that task alone.
	task     task
	thinking usi.Thinking
	began    time.Time
	elapsed  time.Duration
	// answer is set if the engine has finished, and refusal if it cannot begin.
	answer  *usi.Answer
	refusal error
	// previewed holds the lines as they were when the board began to show one.
	previewed []usi.Line
}

// task is a position to analyse in so many lines. The zero value is rest.
type task struct {
	node   *record.Node
	lines  int
	threat bool
}

func (s *state) isOpen() bool { return s.runner != nil }

func (s *state) lineCount() int {
	return min(max(cmp.Or(s.Engines.Stored().Lines, 3), 1), mostLines)
}

// start runs the current engine in place of any other.
func (s *state) start() {
	e := s.Engines.Current()
	if s.isOpen() {
		s.runner.Close()
	}
	s.name, s.ready, s.fault, s.paused = e.Name, false, nil, false
	s.runner = s.Engines.Run(e, func() {
		s.ready, s.began = true, time.Now()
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
		s.runner.Close()
		s.runner, s.threat = nil, false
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
	s.changed()
}

func (s *state) wanted() task {
	if s.hidden || s.fault != nil || s.lacksKing() || s.isOver() || s.Engines.IsReviewing() || s.threat && s.doc.Position().InCheck() {
		return task{}
	}
	return task{s.doc.LastMove(), s.lineCount(), s.threat}
}

func (s *state) lacksKing() bool { return !usi.CanPlayFrom(s.doc.Position()) }

// isOver reports whether there is no move to look for. Analysis goes on where only a game would end.
func (s *state) isOver() bool { return s.doc.LastMove().IsFoul() || !s.doc.Position().HasLegalMove() }

// position returns the one that the task's lines begin at.
func (s *state) position() *board.Position {
	p := *s.doc.Position()
	if s.task.threat {
		p.Pass()
	}
	return &p
}

// take forgets all about the last task, and starts on one at the cursor.
func (s *state) take(t task) {
	s.runner.Stop()
	s.task, s.thinking, s.answer, s.refusal, s.elapsed = t, usi.Thinking{}, nil, nil, 0
	s.endPreview()
	if t.node != nil && !s.paused {
		s.search()
	}
}

func (s *state) search() {
	request := usi.Request{Start: s.doc.Record().Start(), Moves: s.task.node.MovesFromStart(), Lines: s.task.lines}
	if s.task.threat {
		request.Start, request.Moves = s.position(), nil
	}
	s.began = time.Now()
	s.runner.Search(request, func(thinking usi.Thinking) {
		s.thinking, s.elapsed = thinking, time.Since(s.began)
		s.changed()
	}, func(answer usi.Answer, err error) {
		s.thinking, s.refusal = answer.Thinking, err
		if err == nil {
			s.answer = &answer
		}
		s.changed()
	})
}

// togglePause stops the search with its lines in view, or begins it again.
func (s *state) togglePause() {
	s.paused = !s.paused
	if s.paused {
		s.runner.Stop()
	} else if s.task.node != nil {
		s.search()
	}
	s.changed()
}

func (s *state) toggleThreat() {
	s.threat = !s.threat
	s.follow()
}

// lines returns the lines to show, which stand still during a preview.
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
