package practice

import (
	"cmp"
	"context"
	"math"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/engine"
	"tsugiban/engine/review"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// thinkingTime is the built-in engine's for each of the two moves that it compares.
const thinkingTime = 600 * time.Millisecond

// mistakeState is the state of practice on a position in which the learner went wrong.
type mistakeState struct {
	dispatch background.Dispatcher
	changed  func()
	problem  *tsume.Problem

	// tried is the learner's move, or NoMove. Judgement is nil until that is judged.
	tried     board.Move
	judgement *judgement
	cancel    func()
	hints     hintStep
	// These stay set through retries.
	hinted, failed, answered bool
}

type judgement struct {
	review.Comparison
	right bool
	err   error
}

func newMistakeState(problem *tsume.Problem, dispatch background.Dispatcher, changed func()) *mistakeState {
	return &mistakeState{dispatch: dispatch, changed: changed, problem: problem, cancel: func() {}}
}

func (s *mistakeState) best() board.Move { return s.problem.Solution()[0] }

func (s *mistakeState) name(m board.Move) string {
	return words.Move(notation.Describe(s.problem.Start(), m, board.NoMove))
}

// moves returns those on the board: a wrong move has its reply.
func (s *mistakeState) moves() []board.Move {
	switch j := s.judgement; {
	case s.tried == board.NoMove:
		return nil
	case j != nil && !j.right && len(j.Reply) > 0:
		return []board.Move{s.tried, j.Reply[0]}
	}
	return []board.Move{s.tried}
}

func (s *mistakeState) playText(text string) error {
	m, err := notation.Read(s.problem.Start(), text, board.NoMove)
	if err != nil && s.tried == board.NoMove {
		return err
	}
	return s.play(m)
}

func (s *mistakeState) play(m board.Move) error {
	if s.tried != board.NoMove {
		return &board.RefusedError{Reason: board.NotYourTurn}
	}
	if err := s.problem.Start().Validate(m); err != nil {
		return err
	}
	s.tried, s.hints = m, noHint
	problem, best := s.problem, s.best()
	s.cancel = background.Run(s.dispatch, func(ctx context.Context) *judgement { return judgeMove(ctx, problem, m, best) }, func(j *judgement) {
		s.judgement, s.answered, s.failed = j, s.answered || j.right, s.failed || !j.right && j.err == nil
		s.changed()
	})
	s.changed()
	return nil
}

// judgeMove never takes the game's own move for right, however a short search sees it today.
func judgeMove(ctx context.Context, problem *tsume.Problem, m, best board.Move) *judgement {
	if m == best {
		return &judgement{right: true}
	}
	e, err := engine.StartBuiltin(ctx)
	if err != nil {
		return &judgement{err: err}
	}
	defer e.Close()
	c, err := review.Compare(ctx, e, problem.Start(), m, problem.Solution(), thinkingTime)
	return &judgement{c, err == nil && c.IsNearlyAsGood && m != problem.Mistake(), err}
}

func (s *mistakeState) interrupt() {
	s.cancel()
	if s.judgement == nil {
		s.tried = board.NoMove
	}
}

func (s *mistakeState) takeBack() { s.retry() }

func (s *mistakeState) retry() {
	s.cancel()
	s.tried, s.judgement, s.hints = board.NoMove, nil, noHint
	s.changed()
}

func (s *mistakeState) offersHint() bool {
	return !s.ended() && (s.tried == board.NoMove || s.judgement != nil)
}

func (s *mistakeState) nextHint() hintStep { return s.hints.nextOfOneMove() }

func (s *mistakeState) askHint() {
	if !s.offersHint() {
		return
	}
	s.tried, s.judgement, s.hints, s.hinted = board.NoMove, nil, s.nextHint(), true
	if s.hints == answerHint {
		s.failed, s.answered = true, true
	}
	s.changed()
}

func (s *mistakeState) isRight() bool     { return s.judgement != nil && s.judgement.right }
func (s *mistakeState) ended() bool       { return s.isRight() || s.hints == answerHint }
func (s *mistakeState) isAnswered() bool  { return s.answered }
func (s *mistakeState) isUntouched() bool { return s.tried == board.NoMove && s.hints == noHint }

func (s *mistakeState) outcome() progress.Outcome { return outcomeOf(s.hinted, s.failed, s.answered) }

func (*mistakeState) task() string { return words.Get("practice.task.better") }

func (s *mistakeState) verdict() verdict {
	played, j := s.name(s.problem.Mistake()), s.judgement
	switch {
	case s.hints == answerHint:
		return verdict{words.Get("practice.answer"), words.Get("practice.better.answer", s.name(s.best()), played), look.Ink}
	case s.tried == board.NoMove:
		return verdictFor("practice.better.begin", look.Ink, played)
	case j == nil:
		return verdictFor("practice.better.thinking", look.Muted)
	case j.err != nil:
		return verdict{words.Get("practice.unknown"), words.Error(j.err), look.Ink}
	case s.tried == s.best():
		return verdictFor("practice.better.best", look.Accent)
	case j.right:
		return verdictFor("practice.better.good", look.Accent, s.name(s.best()))
	}
	why := findings.Why(j.Why)
	if s.tried == s.problem.Mistake() {
		return verdict{words.Get("practice.better.same"), words.Sentences(why, words.Get("practice.better.again")), look.Alarm}
	}
	loss := words.Get("practice.better.loss", int(math.Round(j.Loss)))
	return verdict{words.Get("practice.better.wrong"), words.Sentences(cmp.Or(why, loss), words.Get("practice.better.again")), look.Alarm}
}

func (s *mistakeState) rows() []movelist.Row { return rowsOf(s.problem, s.moves()) }

func (s *mistakeState) scene() boardview.Scene {
	sides := words.SidesOf(false)
	scene := boardview.Scene{Position: *s.problem.Start(), Players: [2]boardview.Player{{Side: sides[0]}, {Side: sides[1]}}, Locked: s.tried != board.NoMove}
	if s.hints == answerHint {
		scene.Shapes = []boardview.Shape{boardview.ArrowFor(&scene.Position, s.best(), boardview.Green)}
	}
	for _, m := range s.moves() {
		scene.Position.Make(m)
		scene.LastMove = m
	}
	return scene
}

func (s *mistakeState) message() boardpane.Message {
	switch moves := s.moves(); {
	case s.hints == pieceHint:
		return pieceHintMessage(notation.Describe(s.problem.Start(), s.best(), board.NoMove))
	case len(moves) == 0:
		return boardpane.Message{Text: words.Get("study.start", words.SidesOf(false)[s.problem.Start().Turn()])}
	default:
		return moveMessage(s.problem, moves, words.SidesOf(false))
	}
}

// record holds the better line and the game's move only once the learner may see them.
func (s *mistakeState) record() *record.Record {
	r := record.New(*s.problem.Start())
	lines := [][]board.Move{s.moves()}
	if s.answered {
		lines = [][]board.Move{s.problem.Solution(), {s.problem.Mistake()}}
	}
	for _, line := range lines {
		r.Root().AppendLine(*r.Start(), line)
	}
	return r
}
