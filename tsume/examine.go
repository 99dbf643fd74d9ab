package tsume

import (
	"context"
	"math"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// Examiner judges problems as a composer would. It is for one goroutine at a time.
type Examiner struct {
	// Progress, if set, is given the report so far, whenever the searches get more time.
	Progress func(Report)
	solver   *mate.Solver
}

// NewExaminer returns an examiner whose table grows to at most the given size.
func NewExaminer(megabytes int) *Examiner { return &Examiner{solver: mate.New(megabytes)} }

// remarkNodes is the budget for a search that cannot change the verdict.
const remarkNodes = 1 << 18

// Examine judges a problem's own line or, if it has none, the solver's. When ctx ends, it returns what it has.
func (e *Examiner) Examine(ctx context.Context, p *Problem) Report {
	e.solver.Clear()
	x := &examination{ctx: ctx, solver: e.solver, Report: Report{Start: p.start, Line: p.Solution(), IsIntended: len(p.line) > 0}}
	if x.IsIntended {
		x.askAboutLine()
	} else {
		x.askForLine()
	}
	x.settle(math.MaxUint64, func() bool {
		if e.Progress != nil {
			e.Progress(x.report())
		}
		return true
	})
	if x.isFinished {
		x.addBranches()
		x.addRemarks()
	}
	return x.report()
}

// examination is a report in the making.
type examination struct {
	Report
	ctx    context.Context
	solver *mate.Solver
	// questions are those that a verdict waits for.
	questions []question
	// isFinished is set once the line is known to end in mate.
	isFinished bool
}

// question searches within a budget, and reports whether it is settled. It may ask further ones.
type question func(nodes uint64) bool

func (x *examination) ask(q question) { x.questions = append(x.questions, q) }

// settle asks the open questions again and again with a rising budget, so that a
// hard one hides no easy flaw. After each round it asks whether to go on.
func (x *examination) settle(mostNodes uint64, goOn func() bool) {
	for nodes := uint64(1 << 10); len(x.questions) > 0 && nodes <= mostNodes && x.ctx.Err() == nil; nodes = min(4*nodes, 1<<50) {
		var open []question
		for len(x.questions) > 0 {
			q := x.questions[0]
			x.questions = x.questions[1:]
			settled := x.ctx.Err() == nil && q(nodes)
			if !settled {
				open = append(open, q)
			}
		}
		x.questions = open
		wanted := len(open) > 0 && goOn()
		if !wanted {
			return
		}
	}
}

func (x *examination) report() Report {
	r, byPly := x.Report, func(a, b Finding) int { return a.Ply - b.Ply }
	r.Flaws, r.Remarks = slices.SortedStableFunc(slices.Values(r.Flaws), byPly), slices.SortedStableFunc(slices.Values(r.Remarks), byPly)
	r.Verdict, r.Open = Sound, len(x.questions)
	if len(r.Flaws) > 0 {
		r.Verdict = Flawed
	} else if r.Open > 0 {
		r.Verdict = Unsettled
	}
	return r
}

// instead returns the line with other moves from a ply on.
func (x *examination) instead(ply int, moves ...board.Move) []board.Move {
	return slices.Concat(x.Line[:ply-1], moves)
}

// search finds how the mate stands after a line, whichever side is to move. The result's line runs from the start.
func (x *examination) search(line []board.Move, length mate.Length, nodes uint64) mate.Result {
	method := x.solver.Solve
	if len(line)%2 == 1 {
		method = x.solver.Defend
	}
	options := mate.Options{Length: length, Nodes: nodes}
	if nodes > remarkNodes {
		// The earlier rounds have looked for short mates. A bound on the length settles nothing, so it gets no share of a long search.
		options.Within = mate.MaxLength
		// A check off the line most likely fails.
		last := len(line) - 1
		options.ExpectsNo = last%2 == 0 && last < len(x.Line) && line[last] != x.Line[last]
	}
	if len(line) < len(x.Line) && slices.Equal(line, x.Line[:len(line)]) {
		options.Prefer = x.Line[len(line)]
	}
	r := method(x.ctx, x.Start.After(line...), options)
	r.Line = slices.Concat(line, r.Line)
	return r
}

func (x *examination) flaw(kind FindingKind, ply int, line []board.Move) {
	x.Flaws = append(x.Flaws, Finding{Kind: kind, Ply: ply, Line: line})
}

func (x *examination) remark(kind FindingKind, ply int, line []board.Move) {
	x.Remarks = append(x.Remarks, Finding{Kind: kind, Ply: ply, Line: line})
}

// askForLine judges the solver's line only once that is proved best, since a worse one has flaws of its own.
func (x *examination) askForLine() {
	x.ask(func(nodes uint64) bool {
		r := x.search(nil, mate.Book, nodes)
		if r.Exact {
			x.Line = r.Line
			x.askAboutLine()
		} else if r.Answer == mate.No {
			x.flaw(NoMate, 1, x.bestTry())
		}
		return r.Exact || r.Answer == mate.No
	})
}

// bestTry returns the likeliest check at the start with its escape, if there is a check.
func (x *examination) bestTry() []board.Move {
	checks := x.Start.AppendChecks(nil)
	if len(checks) == 0 {
		return nil
	}
	likeliest := max(0, slices.IndexFunc(checks, func(m board.Move) bool { return isPlausible(&x.Start, m) }))
	return x.search(checks[likeliest:likeliest+1], mate.Any, remarkNodes).Line
}

// askAboutLine asks from the end, since the search of a later position shortens that of an earlier one.
func (x *examination) askAboutLine() {
	checked := 0 // how many of the line's moves keep to the rule of checks
	for checked < len(x.Line) && (checked%2 == 1 || x.Start.After(x.Line[:checked+1]...).InCheck()) {
		checked++
	}
	if checked < len(x.Line) || checked%2 == 0 {
		x.flaw(Unfinished, min(checked+1, len(x.Line)), x.Line[:min(checked+1, len(x.Line))])
		x.askAboutStart()
		return
	}
	x.ask(func(nodes uint64) bool {
		end, r := x.Start.After(x.Line...), x.search(x.Line, mate.Book, nodes)
		if r.Exact && len(r.Line) == len(x.Line) {
			x.askAboutFinishedLine()
			return true
		}
		hasRealDefence := slices.ContainsFunc(end.AppendLegal(nil), func(m board.Move) bool { return !end.IsBlock(m) })
		isUnfinished := hasRealDefence || r.Answer == mate.No || r.Answer == mate.Yes && r.AtLeast > 0
		if isUnfinished && !x.Has(Unfinished) {
			x.flaw(Unfinished, len(x.Line), x.Line)
		}
		if r.Answer == mate.No {
			x.flaw(NoMate, len(x.Line)+1, r.Line)
		}
		return isUnfinished && r.Answer != mate.Unknown
	})
}

func (x *examination) askAboutStart() {
	x.ask(func(nodes uint64) bool {
		answer := x.search(nil, mate.Any, nodes).Answer
		if answer == mate.No {
			x.flaw(NoMate, 1, x.bestTry())
		}
		return answer != mate.Unknown
	})
}

func (x *examination) askAboutFinishedLine() {
	x.isFinished = true
	if x.Start.After(x.Line...).Hand(x.Start.Turn()) != 0 {
		x.flaw(SparePiece, len(x.Line), x.Line)
	}
	for ply := len(x.Line); ply >= 1; ply-- {
		switch {
		case ply%2 == 0:
			x.askAboutDefences(ply)
		case ply < len(x.Line):
			x.askAboutChecks(ply)
		case ply == 1: // A mate in one has no other move to be its key.
			for _, m := range matesInOne(&x.Start) {
				if !mate.SameSolution(&x.Start, x.Line[0], m) && !mate.IsMirror(&x.Start, x.Line[0], m) {
					x.flaw(Cook, 1, []board.Move{m})
				}
			}
		}
	}
}

// askAboutDefences looks for an escape and, if there is none, for a longer defence.
func (x *examination) askAboutDefences(ply int) {
	stem, intended := x.Line[:ply-1], x.Line[ply-1]
	for _, m := range x.Start.After(stem...).AppendLegal(nil) {
		if m == intended {
			continue
		}
		x.ask(func(nodes uint64) bool {
			named := slices.ContainsFunc(x.Flaws, func(f Finding) bool { return f.Ply == ply && f.Line[ply-1].To() == m.To() && m.IsDrop() })
			if named { // One drop on a square stands for all.
				return true
			}
			answer := x.search(x.instead(ply, m), mate.Any, nodes).Answer
			if answer == mate.No {
				x.flaw(NoMate, ply, x.instead(ply, m))
			}
			return answer != mate.Unknown
		})
	}
	x.ask(func(nodes uint64) bool {
		r := x.search(stem, mate.Book, nodes)
		switch {
		case !r.Exact:
		case len(r.Line) > len(x.Line) && r.Line[ply-1] != intended:
			x.flaw(LongerDefence, ply, r.Line)
		case len(r.Line) < len(x.Line) && x.isFutile(ply, r.Line, nodes):
			x.remark(FutileBlock, ply, x.Line)
		}
		return r.Exact || r.Answer == mate.No
	})
}

// isFutile reports whether the line's reply is a block that outlasts the longest real defence.
func (x *examination) isFutile(ply int, longest []board.Move, nodes uint64) bool {
	if !x.Start.After(x.Line[:ply-1]...).IsBlock(x.Line[ply-1]) {
		return false
	}
	r := x.search(x.Line[:ply], mate.Book, nodes)
	return r.Exact && len(r.Line) > len(longest)
}

func (x *examination) askAboutChecks(ply int) {
	p, intended := x.Start.After(x.Line[:ply-1]...), x.Line[ply-1]
	for _, m := range p.AppendChecks(nil) {
		switch {
		case m == intended:
		case mate.SameSolution(p, intended, m):
			x.askAboutEquivalent(ply, m, Unspecified)
		case mate.IsMirror(p, intended, m):
			x.askAboutEquivalent(ply, m, Mirror)
		default:
			x.askAboutOtherCheck(ply, m)
		}
	}
}

// isNoShorter reports whether it is easy to show that a check does not mate sooner than the line.
func (x *examination) isNoShorter(ply int, m board.Move) bool {
	return x.solver.IsMatedWithin(x.ctx, x.Start.After(x.instead(ply, m)...), len(x.Line)-ply-2, remarkNodes) == mate.No
}

// askAboutEquivalent is for a check that counts as the intended one. If it mates, that is a remark, unless it is shorter.
// So the verdict does not wait to learn whether it has a long mate.
func (x *examination) askAboutEquivalent(ply int, m board.Move, remark FindingKind) {
	x.ask(func(nodes uint64) bool {
		switch r := x.search(x.instead(ply, m), mate.Book, nodes); {
		case r.Answer != mate.Yes:
			return r.Answer == mate.No || nodes >= remarkNodes && x.isNoShorter(ply, m)
		case r.Exact && len(r.Line) < len(x.Line):
			x.flaw(Shorter, ply, r.Line)
		case ply+r.AtLeast >= len(x.Line):
			x.remark(remark, ply, r.Line)
		default:
			return false
		}
		return true
	})
}

// askAboutOtherCheck names a check that mates as soon as it is known to be no detour, and renames it once it is known to be shorter.
func (x *examination) askAboutOtherCheck(ply int, m board.Move) {
	place := -1
	x.ask(func(nodes uint64) bool {
		// The exact length of a long cook would take all the budget, and change no verdict.
		length := mate.Book
		if nodes > remarkNodes && x.isNoShorter(ply, m) {
			length = mate.Any
		}
		r := x.search(x.instead(ply, m), length, nodes)
		if r.Answer != mate.Yes {
			return r.Answer == mate.No
		}
		kind, mayBeLonger := Cook, !r.Exact || len(r.Line) > len(x.Line)
		if r.Exact && len(r.Line) < len(x.Line) {
			kind = Shorter
		}
		if place < 0 && mayBeLonger {
			isDetour, shown := x.solver.IsDetour(x.ctx, &x.Start, x.Line, ply, m, mate.Options{Nodes: nodes, ExpectsNo: nodes > remarkNodes})
			if isDetour == mate.Yes {
				x.remark(Detour, ply, x.instead(ply, shown...))
			}
			if isDetour != mate.No {
				return isDetour == mate.Yes
			}
			place = len(x.Flaws)
			x.flaw(Cook, ply, x.instead(ply, shown...))
		} else if place < 0 {
			place = len(x.Flaws)
			x.flaw(kind, ply, r.Line)
		}
		// The best play after a cook shows it best, unless that is a detour.
		if r.Exact && (!mayBeLonger || !mate.Rejoins(&x.Start, x.Line, r.Line, ply)) {
			x.Flaws[place].Kind, x.Flaws[place].Line = kind, r.Line
		}
		return r.Exact || ply+r.AtLeast >= len(x.Line) || length == mate.Any
	})
}
