package tsume

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/mate"
)

func TestNoTwoExercisesAreOnePosition(t *testing.T) {
	ids, positions := map[string]bool{}, map[uint64]string{}
	for _, p := range slices.Concat(Bundled(0), FromGames()) {
		positions[p.start.Key()] = p.id
	}
	themes := []Theme{Sacrifice, WinsPiece, ThreatensMate, Brinkmating, BreaksThrough, AttacksKing, DropsDefender, MovesDefender}
	for _, kind := range ExerciseKinds() {
		for _, p := range Exercises(kind) {
			if other := positions[p.start.Key()]; other != "" || ids[p.id] {
				t.Errorf("%s repeats an id, or the position of %s", p.id, other)
			}
			ids[p.id], positions[p.start.Key()] = true, p.id
			if o := p.Origin(); p.From(o).Origin() != o && o.Previous != board.NoMove || p.start.Turn() != board.Black || p.difficulty == 0 {
				t.Errorf("%s has a wrong move before, side to move or difficulty", p.id)
			}
			for _, theme := range p.Themes() {
				if !slices.Contains(themes, theme) && !slices.Contains(coach.Techniques(), coach.Technique(theme)) {
					t.Errorf("%s has the unknown theme %s", p.id, theme)
				}
			}
		}
	}
}

func TestThereAreEnoughExercisesOfEachKindAndTechnique(t *testing.T) {
	for kind, least := range map[Kind]int{Brinkmate: 500, MateOrNot: 500, MeetThreat: 500, BestMove: 1500} {
		if n := len(Exercises(kind)); n < least {
			t.Errorf("%s has only %d", kind, n)
		}
	}
	counts := map[coach.Technique]int{}
	for _, p := range Exercises(BestMove) {
		counts[coach.Technique(p.theme)]++
	}
	if common := slices.DeleteFunc(coach.Techniques(), func(t coach.Technique) bool { return counts[t] < 50 }); len(common) < 12 {
		t.Errorf("only %v have fifty exercises", common)
	}
}

func TestASampleOfTheExercisesIsProved(t *testing.T) {
	const nodes, sample = 3_000_000, 12
	ctx, solver, options := t.Context(), mate.New(32), mate.Options{Nodes: nodes}
	hasMate := func(p *board.Position) mate.Answer { return solver.Solve(ctx, p, options).Answer }
	works := func(p *Problem, m board.Move) mate.Answer {
		if len(p.line) == 1 {
			return solver.IsBrinkmate(ctx, p.start.After(m), nodes)
		}
		return solver.ForcesBrinkmate(ctx, p.start.After(m), nodes).Answer
	}
	for kind, holds := range map[Kind]func(*Problem) bool{
		Brinkmate: func(p *Problem) bool {
			key := p.line[0]
			hasOtherKey := slices.ContainsFunc(p.start.AppendLegal(nil), func(m board.Move) bool {
				return m != key && (m.IsDrop() || m.From() != key.From() || m.To() != key.To()) && works(p, m) != mate.No
			})
			return hasMate(&p.start) == mate.No && works(p, key) == mate.Yes && !hasOtherKey && solver.IsBrinkmate(ctx, p.start.After(p.line...), nodes) == mate.Yes
		},
		MateOrNot: func(p *Problem) bool {
			if len(p.line) == 0 {
				return hasMate(&p.start) == mate.No
			}
			return len(solver.Solve(ctx, &p.start, mate.Options{Length: mate.Book, Nodes: nodes}).Line) == len(p.line) && !p.start.After(p.line...).HasLegalMove()
		},
		MeetThreat: func(p *Problem) bool {
			return solver.Threat(ctx, &p.start, options).Answer == mate.Yes && hasMate(&p.start) == mate.No && hasMate(p.start.After(p.line[0])) == mate.No
		},
		BestMove: func(p *Problem) bool { return hasMate(&p.start) == mate.No },
	} {
		set := Exercises(kind)
		for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(len(set))[:min(sample, len(set))] {
			if solver.Clear(); !holds(set[i]) {
				t.Errorf("%s does not hold", set[i].id)
			}
		}
	}
}
