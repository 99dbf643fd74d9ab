package practice

import (
	"context"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/tsume"
)

// BetterMove is the kind of problem in which the learner is to do better than the move that was played. Its solution is a better line.
const BetterMove tsume.Kind = "better_move"

// notLost is the win rate, in percent, that a defence must keep.
const notLost = 25

// MoveAttempt is the play of a problem that asks for a move: a better one, the best one, or a defence.
// The built-in engine judges any move but the solution's.
type MoveAttempt struct {
	Problem *tsume.Problem
	// Solution is the problem's. If it came without one, this is nil until the engine has found one.
	Solution []board.Move
	// Found holds the key and its reply while the follow-up is asked for.
	Found []board.Move
	// Tried is the learner's move, or NoMove. Judgement is nil until that is judged.
	Tried     board.Move
	Judgement *Judgement
	// Explanation is that of a right move, or of the answer that was asked for. It is nil until the coach has given it.
	Explanation *Explanation

	env   *environment
	tally oneMoveTally
}

// Judgement is the coach's word on a move.
type Judgement struct {
	coach.Verdict
	IsRight bool
}

// Explanation says what a right move does or, if the coach can name nothing, what was wrong with the game's move.
type Explanation struct {
	coach.Reason
	IsOfPlayed bool
}

func newMoveAttempt(problem *tsume.Problem, env *environment) *MoveAttempt {
	const nodes = 300_000
	a := &MoveAttempt{Problem: problem, Solution: problem.Solution(), env: env}
	if len(a.Solution) == 0 {
		env.start(func(ctx context.Context) func() {
			line := coach.New().Candidates(ctx, problem.Start(), nodes, 1)[0].Moves
			return func() { a.Solution = line }
		})
	}
	return a
}

// Best returns the solution's move in the position that is asked about.
func (a *MoveAttempt) Best() board.Move { return a.Solution[len(a.Found)] }

// Asked returns the part of the solution that is to be played. Only a built-in problem's follow-up is known to be forced.
func (a *MoveAttempt) Asked() []board.Move {
	if a.Problem.ID() != "" {
		return a.Solution
	}
	return a.Solution[:1]
}

// Here returns the position that is asked about.
func (a *MoveAttempt) Here() coach.Position {
	if len(a.Found) == 0 {
		return startOf(a.Problem)
	}
	return coach.Position{Position: *a.Problem.Start().After(a.Found...), Previous: a.Found[len(a.Found)-1]}
}

// Status implements Attempt. A wrong move has its reply on the board.
func (a *MoveAttempt) Status() Status {
	j, isUntried, isReady := a.Judgement, a.Tried == board.NoMove, len(a.Solution) > 0
	s := Status{
		Start: *a.Problem.Start(), Moves: slices.Clone(a.Found), AcceptsMoves: isUntried && isReady, Hint: a.tally.step, Outcome: a.tally.outcome(),
		Ended: j != nil && j.IsRight || a.tally.step == AnswerHint, Answered: a.tally.answered,
	}
	if !isUntried {
		s.Moves = append(s.Moves, a.Tried)
	}
	if j != nil && !j.IsRight && len(j.Reply) > 0 {
		s.Moves = append(s.Moves, j.Reply[0])
	}
	if isReady && !s.Ended && (isUntried || j != nil) {
		s.NextHint = a.tally.nextHint()
	}
	s.Untouched = len(s.Moves) == 0 && s.Hint == NoHint
	return s
}

func (a *MoveAttempt) play(m board.Move) error {
	here, found := a.Here(), len(a.Found)
	if err := here.Validate(m); err != nil {
		return err
	}
	a.Tried, a.Explanation, a.tally.step = m, nil, NoHint
	switch problem, rest := a.Problem, a.Solution[found:]; {
	case m != a.Best():
		a.env.start(func(ctx context.Context) func() {
			j := judgeMove(ctx, problem, here, rest, m)
			return func() { a.conclude(j, append(slices.Clone(a.Found), m)) }
		})
	case found+2 < len(a.Asked()):
		a.env.after(a.env.replyPause, func() { a.Found, a.Tried = a.Solution[:found+2], board.NoMove })
	default:
		a.conclude(&Judgement{IsRight: true}, a.Solution)
	}
	return nil
}

// conclude takes in the judgement of the move that was tried, which is a part of a line.
func (a *MoveAttempt) conclude(j *Judgement, line []board.Move) {
	a.Judgement, a.tally.answered, a.tally.failed = j, a.tally.answered || j.IsRight, a.tally.failed || !j.IsRight
	if j.IsRight {
		a.explain(line)
	}
}

// judgeMove never takes the game's own move for right, however a short search sees it today.
func judgeMove(ctx context.Context, problem *tsume.Problem, p coach.Position, solution []board.Move, m board.Move) *Judgement {
	if !p.HasBothKings() { // The engine cannot weigh a part of a board.
		return &Judgement{}
	}
	c := coach.New()
	v := c.Judge(ctx, p, m, solution)
	isRight := v.IsNearlyAsGood && m != problem.Played()
	if problem.Kind() == tsume.MeetThreat {
		if isRight = v.Chances >= notLost; isRight && onlyDelays(ctx, c, p, m, v.Reply) {
			return &Judgement{Verdict: coach.Verdict{Reason: coach.Reason{Kind: coach.IgnoresThreat, Text: coach.NewPhrase("coach.only_delays"), Reply: v.Reply}}}
		}
	}
	if isRight {
		return &Judgement{v, true}
	}
	if v.IsNearlyAsGood {
		v.Reason = c.Explain(ctx, coach.Mistake{Before: p, Played: m, Reply: v.Reply, Better: solution})
	}
	v.Reason = withoutAnswer(v.Reason)
	return &Judgement{v, false}
}

// onlyDelays reports whether a move is a check after whose reply the threat of mate still stands.
func onlyDelays(ctx context.Context, c *coach.Coach, p coach.Position, m board.Move, reply []board.Move) bool {
	if !p.GivesCheck(m) || len(reply) == 0 {
		return false
	}
	kind := c.Threat(ctx, coach.Position{Position: *p.After(m, reply[0]), Previous: reply[0]}).Kind
	return kind == coach.MissesMate || kind == coach.MissesBrinkmate
}

func startOf(problem *tsume.Problem) coach.Position {
	return coach.Position{Position: *problem.Start(), Previous: problem.Origin().Previous}
}

// withoutAnswer keeps the better move out of a reason, since the learner is to try again. It
// says how the move is refuted or, if the move only missed something, what to look for.
func withoutAnswer(r coach.Reason) coach.Reason {
	kept := coach.Reason{Kind: r.Kind, Text: r.Refutation, Reply: r.Reply}
	switch {
	case r.Refutation.Key == "":
		kept.Text = r.Kind.Hint()
	case r.Kind.IsAboutReply():
		kept.Technique, kept.Squares = r.Technique, r.Squares
	case r.Kind == coach.IgnoresThreat:
		kept.Squares = r.Squares
	}
	return kept
}

// explain asks the coach about the first move of a line from the start.
func (a *MoveAttempt) explain(line []board.Move) {
	start, played, solution, themes := startOf(a.Problem), a.Problem.Played(), a.Solution, a.Problem.Themes()
	if !start.HasBothKings() {
		return
	}
	a.env.start(func(ctx context.Context) func() {
		c := coach.New()
		e := &Explanation{Reason: c.Praise(ctx, start, line)}
		if e.Kind == "" && played != board.NoMove {
			e = &Explanation{c.Explain(ctx, coach.Mistake{Before: start, Played: played, Better: solution}), true}
		}
		for _, theme := range themes {
			if t := coach.Technique(theme); line[0] == solution[0] && slices.Contains(coach.Techniques(), t) {
				e.Technique = t
			}
		}
		return func() { a.Explanation = e }
	})
}

func (a *MoveAttempt) hint() {
	a.Tried, a.Judgement = board.NoMove, nil
	a.tally.takeHint()
	if a.tally.step == AnswerHint {
		a.explain(a.Solution)
	}
}

func (a *MoveAttempt) takeBack() {
	if len(a.Solution) == 0 {
		return
	}
	a.env.stop()
	if a.Tried == board.NoMove {
		a.Found = a.Found[:max(0, len(a.Found)-2)]
	}
	a.Tried, a.Judgement, a.Explanation, a.tally.step = board.NoMove, nil, nil, NoHint
}

func (a *MoveAttempt) retry() {
	a.Found = nil
	a.takeBack()
}

// FromMistake returns the problem of trying a reviewed move again: the mate that it missed, or else
// a better move. It is nil if no better move is known.
func FromMistake(before *board.Position, played board.Move, better []board.Move, missesMate bool) *tsume.Problem {
	kind := BetterMove
	if missesMate {
		kind, played = tsume.Mate, board.NoMove
	}
	problem, _ := tsume.NewOfKind(kind, before, board.FormatMoves(better), played)
	return problem
}
