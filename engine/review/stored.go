package review

import (
	"cmp"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/engine"
	"tsugiban/kifio/record"
)

// Engines returns the names of the engines that have scored some nodes, in the order in which they appear, and
// the one to show by default: that which has scored the most nodes, or the latest of those. Scores that name
// no engine count as those of one named "".
func Engines(nodes []*record.Node) (names []string, main string) {
	counts := map[string]int{}
	for _, n := range nodes {
		for _, o := range n.Opinions() {
			counts[o.Engine]++
			if counts[o.Engine] == 1 {
				names = append(names, o.Engine)
			}
			if counts[o.Engine] >= counts[main] {
				main = o.Engine
			}
		}
	}
	return names, main
}

// FindingsAt is FindingsBy for the latest engine to score the node.
func FindingsAt(n *record.Node) []Finding {
	_, latest := Engines([]*record.Node{n})
	return FindingsBy(n, latest)
}

// FindingsBy returns the findings in a node's comment, without the mistakes that belong to another engine's scores.
func FindingsBy(n *record.Node, by string) (found []Finding) {
	if !strings.Contains(n.Comment(), record.FindingFact) && !strings.Contains(n.Comment(), "手】") {
		return nil
	}
	a := n.Annotation()
	for _, analysis := range a.Analyses() {
		_, scored := analysis.Score()
		for _, fact := range analysis {
			f, ok := findingOf(fact)
			if ok && (analysis.Engine() == by || !scored || f.Kind.IsLine() || slices.Contains(mateKinds, f.Kind)) {
				found = append(found, f)
			}
		}
	}
	// A mark in prose is another program's, so it never goes with the built-in engine's scores.
	_, hasOwn := find(found, scoreKinds...)
	if f, marked := proseFinding(a.Prose); marked && !hasOwn && by != engine.BuiltinName {
		found = append(found, f)
	}
	return found
}

// ScoreBy returns the score that an engine has left at a node, or in its place a mate
// that a review has marked there. The name is "" for scores that give none.
func ScoreBy(n *record.Node, engine string) (score record.Score, found bool) {
	for _, o := range n.Opinions() {
		if o.Engine == engine {
			return cmp.Or(markedMate(n), o.Score), true
		}
	}
	return score, false
}

// markedMate returns the mate that the move to a node allowed or a move from it missed, or else the zero score.
func markedMate(n *record.Node) record.Score {
	scoreOf := func(winner board.Color, f Finding) record.Score {
		score := winFor(winner)
		if !f.AtMost {
			score.MateIn = f.Number
		}
		return score
	}
	if f, found := find(FindingsAt(n), AllowedMate); found && n.Move() != board.NoMove {
		return scoreOf(n.Piece().Color().Other(), f)
	}
	for _, child := range n.Children() {
		if f, found := find(FindingsAt(child), MissedMate); found && child.Move() != board.NoMove {
			return scoreOf(child.Piece().Color(), f)
		}
	}
	return record.Score{}
}

// find returns the first finding of one of the kinds.
func find(all []Finding, kinds ...Kind) (f Finding, found bool) {
	i := slices.IndexFunc(all, func(f Finding) bool { return slices.Contains(kinds, f.Kind) })
	if i < 0 {
		return f, false
	}
	return all[i], true
}

// LineBy returns the line (読み筋) that an engine expects after a node, where the
// position is p, or else a mate that the solver stored there. It ends before a move that cannot be read.
func LineBy(n *record.Node, p board.Position, engine string) (moves []board.Move) {
	previous := n.Move()
	for rest := strings.TrimSpace(storedLineText(n.Annotation(), engine)); rest != ""; {
		_, after, ok := notation.Cut(rest)
		m, err := notation.Read(&p, strings.TrimSuffix(rest, after), previous)
		if !ok || err != nil {
			break
		}
		p.Make(m)
		moves, rest, previous = append(moves, m), strings.TrimSpace(after), m
	}
	return moves
}

func storedLineText(a record.Annotation, engine string) string {
	if analysis := a.AnalysisBy(engine); analysis != nil {
		return analysis.Fact(record.LineFact)
	}
	for _, analysis := range a.Analyses() {
		if line := analysis.Fact(record.LineFact); line != "" && analysis.Engine() == "" {
			return line
		}
	}
	// Other programs write the line after its score, as prose.
	for line := range strings.Lines(a.Prose) {
		if _, moves, found := strings.Cut(line, record.LineFact); found && engine == "" && strings.HasPrefix(line, "*") {
			return strings.TrimLeft(moves, " =:：")
		}
	}
	return ""
}

// proseFinding returns the mistake that another program has marked in a comment, as 【悪手】.
func proseFinding(prose string) (f Finding, found bool) {
	for _, kind := range []Kind{Blunder, Mistake, Inaccuracy} {
		if strings.Contains(prose, "【"+string(kind)+"】") {
			return Finding{Kind: kind}, true
		}
	}
	return f, false
}
