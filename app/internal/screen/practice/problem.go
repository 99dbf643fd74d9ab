package practice

import (
	"context"
	"slices"
	"time"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/store"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/engine/mate"
	"tsugiban/tsume"
)

// replyPause lets the learner see their own check before the defender answers.
const replyPause = 350 * time.Millisecond

// problemState is the state of practice on one problem. It is for the UI thread;
// its searches run in the background, on copies of the attempt.
type problemState struct {
	dispatch background.Dispatcher
	changed  func()
	settings func() store.Settings
	problem  *tsume.Problem
	attempt  tsume.Attempt
	// rulings has one entry for each of the learner's checks.
	rulings []tsume.Ruling
	// pending is the check being judged, or NoMove.
	pending board.Move
	// start is the search of the problem's start, once it has finished.
	start *mate.Result
	// hint is the search of the current position, and hints how far it is told.
	hint  *mate.Result
	hints hintStep
	// solution is the latest mate that was played or shown, from the start.
	solution []board.Move
	// hinted and failed stay set through take-backs and retries.
	hinted, failed bool
	// cancel stops the one search that may be running.
	cancel func()
}

func newProblemState(judge *tsume.Judge, problem *tsume.Problem, settings func() store.Settings, dispatch background.Dispatcher, changed func()) *problemState {
	s := &problemState{dispatch: dispatch, changed: changed, settings: settings, problem: problem, attempt: judge.Attempt(problem), cancel: func() {}}
	s.solveStart()
	return s
}

// solveStart finds the problem's length while nothing else needs the judge.
func (s *problemState) solveStart() {
	if s.start != nil {
		return
	}
	fresh := s.attempt
	fresh.Retry()
	s.cancel = background.Run(s.dispatch, fresh.Outlook, func(result mate.Result) {
		s.start = &result
		s.updateOutcome()
		s.changed()
	})
}

// interrupt drops whatever is being worked out.
func (s *problemState) interrupt() {
	s.cancel()
	s.pending, s.hint, s.hints = board.NoMove, nil, noHint
}

// moves returns the moves on the board, the pending check included.
func (s *problemState) moves() []board.Move {
	if s.pending != board.NoMove {
		return append(s.attempt.Moves(), s.pending)
	}
	return s.attempt.Moves()
}

func (s *problemState) lastMove() board.Move {
	if moves := s.moves(); len(moves) > 0 {
		return moves[len(moves)-1]
	}
	return board.NoMove
}

func (s *problemState) position() *board.Position {
	p := s.attempt.Position()
	if s.pending != board.NoMove {
		p.Make(s.pending)
	}
	return p
}

func (s *problemState) hasCheck() bool { return len(s.position().AppendChecks(nil)) > 0 }

// ruling returns the ruling on the last check, or the zero value.
func (s *problemState) ruling() tsume.Ruling {
	if len(s.rulings) == 0 {
		return tsume.Ruling{}
	}
	return s.rulings[len(s.rulings)-1]
}

// acceptsMoves reports whether the learner may move: a check, or a futile block.
func (s *problemState) acceptsMoves() bool {
	return s.pending == board.NoMove && (!s.attempt.Solved() || s.ruling().Futile)
}

func (s *problemState) playText(text string) error {
	m, err := notation.Read(s.position(), text, s.lastMove())
	if err != nil && s.acceptsMoves() {
		return err
	}
	return s.play(m)
}

// play refuses a move at once, or shows it and has it judged.
func (s *problemState) play(m board.Move) error {
	if s.pending != board.NoMove {
		return &board.RefusedError{Reason: board.NotYourTurn}
	}
	if s.attempt.Solved() && s.ruling().Futile {
		if err := s.attempt.TryBlock(m); err != nil {
			return err
		}
		s.changed()
		return nil
	}
	if err := s.attempt.Validate(m); err != nil {
		return err
	}
	s.interrupt()
	s.pending = m
	trial := s.attempt
	s.cancel = background.Run(s.dispatch, func(ctx context.Context) tsume.Ruling {
		pause := time.After(replyPause)
		ruling, _ := trial.Play(ctx, m) // It can only be cancelled, and then nobody asks.
		if !ruling.Solved {
			<-pause
		}
		return ruling
	}, func(ruling tsume.Ruling) {
		s.attempt, s.rulings, s.pending = trial, append(s.rulings, ruling), board.NoMove
		s.updateOutcome()
		s.solveStart()
		s.changed()
	})
	s.changed()
	return nil
}

// takeBack takes back the pending check, or else the last one with its reply.
func (s *problemState) takeBack() {
	if s.pending == board.NoMove {
		s.attempt.TakeBack()
	}
	s.afterTakeBack()
}

func (s *problemState) retry() {
	s.attempt.Retry()
	s.afterTakeBack()
}

func (s *problemState) afterTakeBack() {
	s.interrupt()
	s.rulings = slices.Clip(s.rulings[:(len(s.attempt.Moves())+1)/2])
	s.solveStart()
	s.changed()
}
