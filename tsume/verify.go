package tsume

import (
	"context"
	"errors"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// The ways in which a problem falls short of sound.
var (
	errIllegal   = errors.New("the position or its solution is not legal")
	errSpare     = errors.New("the attacker ends with a piece in hand")
	errLength    = errors.New("the solution is not best play at both the strict and the book length")
	errCooked    = errors.New("another move also mates")
	errNeedless  = errors.New("a piece can be taken off the board")
	errUnsettled = errors.New("a search could not be settled")
)

// verifier tests problems for soundness, with a budget of nodes for each search.
type verifier struct {
	solver *mate.Solver
	nodes  uint64
}

// Verify returns nil if a problem with a solution is sound, and the judge
// settles every check along that solution within its ordinary budget.
func (j *Judge) Verify(ctx context.Context, p *Problem) error {
	j.busy.Lock()
	v := verifier{j.solver, j.budget}
	setup := p.start.Setup()
	err := v.checkSolution(ctx, &setup, p.line)
	if err == nil {
		_, err = v.findNeedlessPiece(ctx, &setup, p.line)
	}
	j.busy.Unlock()
	if err != nil {
		return err
	}
	return j.settlesAll(ctx, p)
}

// settlesAll tries every check at each attacker's turn of the solution.
func (j *Judge) settlesAll(ctx context.Context, p *Problem) error {
	for a := j.Attempt(p); !a.solved; {
		for _, m := range a.Position().AppendChecks(nil) {
			if a.judgeCheck(ctx, m).Verdict == Unknown {
				return errUnsettled
			}
		}
		ruling, err := a.Play(ctx, p.line[len(a.moves)])
		if err != nil {
			return err
		}
		if ruling.Verdict != Best || a.remainingSolution(a.moves) == nil {
			return errLength
		}
	}
	return nil
}

// playOut returns the position at the start, if the line is a legal run of
// checks from it that ends in mate with nothing in hand.
func playOut(setup *board.Setup, line []board.Move) (board.Position, error) {
	start, err := setup.Position()
	if err != nil || len(line)%2 == 0 {
		return start, errIllegal
	}
	p := start
	for i, m := range line {
		err := p.Play(m)
		if err != nil || i%2 == 0 && !p.InCheck() {
			return start, errIllegal
		}
	}
	switch {
	case p.HasLegalMove():
		return start, errIllegal
	case p.Hand(start.Turn()) != 0:
		return start, errSpare
	}
	return start, nil
}

// checkSolution returns nil if the line is the position's only solution, or else why
// not. The tests that most often fail come first.
func (in verifier) checkSolution(ctx context.Context, setup *board.Setup, line []board.Move) error {
	start, err := playOut(setup, line)
	if err != nil {
		return err
	}
	if len(line) == 1 {
		if len(matesInOne(&start)) > 1 {
			return errCooked
		}
		return nil
	}
	if err := in.hasLength(ctx, start.After(line[0]), mate.Strict, len(line)-1); err != nil {
		return err
	}
	cooked := in.solver.Cooked(ctx, &start, line, mate.Options{Nodes: in.nodes})
	if cooked == mate.Yes {
		return errCooked
	}
	p := start
	for i, m := range line[:len(line)-1] {
		for _, length := range []mate.Length{mate.Strict, mate.Book} {
			if err := in.hasLength(ctx, &p, length, len(line)-i); err != nil {
				return err
			}
		}
		p.Make(m)
	}
	if cooked == mate.Unknown {
		return errUnsettled
	}
	return nil
}

func matesInOne(p *board.Position) []board.Move {
	return slices.DeleteFunc(p.AppendChecks(nil), func(m board.Move) bool { return p.FirstMate([]board.Move{m}) == board.NoMove })
}

// hasLength tests the length of the mate from p; an even one is the defender's turn.
func (in verifier) hasLength(ctx context.Context, p *board.Position, length mate.Length, want int) error {
	search := in.solver.Solve
	if want%2 == 0 {
		search = in.solver.Defend
	}
	r := search(ctx, p, mate.Options{Length: length, Nodes: in.nodes, Within: want})
	switch {
	case r.Exact && len(r.Line) == want:
		return nil
	case r.Exact, r.Answer == mate.No, r.AtLeast > want:
		return errLength
	}
	return errUnsettled
}

// findNeedlessPiece returns errNeedless with the setup less a piece, if the line is
// still the one solution without it.
func (in verifier) findNeedlessPiece(ctx context.Context, setup *board.Setup, line []board.Move) (board.Setup, error) {
	var unsettledErr error
	defender := setup.Turn().Other()
	for sq := range board.NoSquare {
		if piece := setup.At(sq); piece == board.NoPiece || piece == board.King.Of(defender) {
			continue
		}
		less := *setup
		less.Put(sq, board.NoPiece)
		less.GiveRest(defender)
		if err := in.checkSolution(ctx, &less, line); err == nil {
			return less, errNeedless
		} else if errors.Is(err, errUnsettled) {
			unsettledErr = err
		}
	}
	return *setup, unsettledErr
}
