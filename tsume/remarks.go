package tsume

import (
	"slices"
	"strconv"

	"tsugiban/board"
	"tsugiban/engine/mate"
)

// addRemarks needs the branches.
func (x *examination) addRemarks() {
	last := len(x.Line)
	p := x.Start.After(x.Line[:last-1]...)
	for _, m := range p.AppendChecks(nil) {
		isNamed := m == x.Line[last-1] || slices.ContainsFunc(x.Flaws, func(f Finding) bool { return slices.Equal(f.Line, x.instead(last, m)) })
		switch r := x.search(x.instead(last, m), mate.Book, remarkNodes/16); {
		case isNamed, r.Answer != mate.Yes:
		case mate.SameSolution(p, x.Line[last-1], m):
			x.remark(Unspecified, last, r.Line)
		case mate.IsMirror(p, x.Line[last-1], m):
			x.remark(Mirror, last, r.Line)
		default:
			x.remark(LastMoveDual, last, r.Line)
		}
	}
	if end := x.Start.After(x.Line...); end.HasLegalMove() {
		x.remark(FutileBlock, last+1, x.instead(last+1, end.AppendLegal(nil)[0]))
	}
	for _, b := range x.Branches {
		if b.IsDefence() && len(b.Line) == last && x.Start.After(b.Line...).Hand(x.Start.Turn()) == 0 {
			x.remark(EqualDefence, b.Ply, b.Line)
		}
	}
	for sq := range board.NoSquare {
		if len(x.Flaws)+len(x.questions) == 0 && x.isSoundWithout(sq) {
			x.Remarks = append(x.Remarks, Finding{Kind: NeedlessPiece, Square: sq})
		}
	}
}

// isSoundWithout takes a piece off, and gives it to a defender who holds the rest of the set.
func (x *examination) isSoundWithout(sq board.Square) bool {
	setup, defender := x.Start.Setup(), x.Start.Turn().Other()
	if piece := setup.At(sq); piece == board.NoPiece || piece == board.King.Of(defender) {
		return false
	}
	whole := setup
	whole.GiveRest(defender)
	holdsRest := whole == setup
	setup.Put(sq, board.NoPiece)
	if holdsRest {
		setup.GiveRest(defender)
	}
	start, err := setup.Position()
	if err != nil {
		return false
	}
	if _, err := NewProblemWithLine(&start, board.FormatMoves(x.Line)); err != nil {
		return false
	}
	less := &examination{ctx: x.ctx, solver: x.solver, Report: Report{Start: start, Line: x.Line}}
	less.askAboutLine()
	less.settle(remarkNodes/16, func() bool { return len(less.Flaws) == 0 })
	return less.report().Verdict == Sound
}

// addBranches finds the other defences, but for futile ones, and a few tempting checks at each turn.
func (x *examination) addBranches() {
	judge := &Judge{solver: x.solver, budget: remarkNodes}
	var defences, tries []Branch
	for ply := 2; ply < len(x.Line); ply += 2 {
		for _, d := range judge.OtherDefences(x.ctx, x.Start.After(x.Line[:ply-1]...), x.Line[ply-1]) {
			if d.Answer == mate.Yes && !d.Futile {
				defences = append(defences, Branch{ply, x.instead(ply, d.Line...), label("イロハニホヘトチリヌルヲワカヨタレソツネナラム", len(defences))})
			}
		}
	}
	for ply := 1; ply < max(2, len(x.Line)); ply += 2 {
		for _, line := range x.temptingFailures(ply) {
			tries = append(tries, Branch{ply, line, label("ABCDEFGHIJKLMNOPQRSTUVWXYZ", len(tries))})
		}
	}
	x.Branches = slices.Concat(defences, tries)
}

// temptingFailures returns the plausible checks with their escapes: three for the key, and later one.
func (x *examination) temptingFailures(ply int) (lines [][]board.Move) {
	p, most := x.Start.After(x.Line[:ply-1]...), 1
	if ply == 1 {
		most = 3
	}
	for _, m := range p.AppendChecks(nil) {
		isListed := slices.ContainsFunc(lines, func(line []board.Move) bool { return mate.SameSolution(p, line[ply-1], m) })
		if len(lines) == most || isListed || m == x.Line[ply-1] || !isPlausible(p, m) {
			continue
		}
		if r := x.search(x.instead(ply, m), mate.Any, remarkNodes); r.Answer == mate.No {
			lines = append(lines, r.Line)
		}
	}
	return lines
}

// label returns the i-th letter, with a number once they have run out.
func label(letters string, i int) string {
	all := []rune(letters)
	if i < len(all) {
		return string(all[i])
	}
	return string(all[i%len(all)]) + strconv.Itoa(1+i/len(all))
}
