package practice

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tsugiban/engine/mate"
	"tsugiban/tsume"
)

// kindNames holds what titles call each kind of problem.
var kindNames = map[tsume.Kind]*regexp.Regexp{
	tsume.Mate:      regexp.MustCompile(`(?i)手詰|詰め?将棋|実戦詰|tsume([^r]|$)|\bmate.in`),
	tsume.Brinkmate: regexp.MustCompile(`(?i)必至|必死|hisshi|brinkmate`),
	tsume.BestMove:  regexp.MustCompile(`(?i)次の[一1１]手|tsugi.?no.?itte|(next|best).?move`),
}

// namedKind returns the kind that the first text to name just one has, and false if none does.
func namedKind(texts []string) (tsume.Kind, bool) {
	for _, text := range texts {
		var named []tsume.Kind
		for kind, pattern := range kindNames {
			if pattern.MatchString(text) {
				named = append(named, kind)
			}
		}
		if len(named) == 1 {
			return named[0], true
		}
	}
	return tsume.Mate, false
}

// titlesOf returns what may say what a file's problem is, the nearest first: its title, its headers,
// the first line of its comment, and the names of its file and folders.
func (r *reader) titlesOf(e Exercise) (texts []string) {
	texts = []string{e.Record.Header("作品名", "表題")}
	for _, h := range e.Record.Headers() {
		texts = append(texts, h.Value)
	}
	comment, _, _ := strings.Cut(e.Record.Root().Annotation().Prose, "\n")
	names := strings.Split(filepath.ToSlash(filepath.Join(r.root, e.Name)), "/")
	slices.Reverse(names)
	return slices.Concat(texts, []string{comment}, names)
}

// kindOf tells what a file's problem asks for. It is a mate unless its title or its line says otherwise,
// so that a mating problem that is wrong is not taken for a brinkmate that it happens to have.
func (r *reader) kindOf(e Exercise) tsume.Kind {
	// A longer line is a game, and no answer.
	const nodes, longestAnswer = 100_000, 21
	start, line := e.Problem.Start(), e.Problem.Solution()
	at, onlyChecks := *start, true
	for i, m := range line {
		at.Make(m)
		onlyChecks = onlyChecks && (i%2 == 1 || at.InCheck())
	}
	named, isNamed := namedKind(r.titlesOf(e))
	isBestMove, isWhole := named == tsume.BestMove, start.HasBothKings() && start.HasLegalMove()
	_, isGame := start.Handicap()
	switch {
	case onlyChecks && !at.HasLegalMove():
		return tsume.Mate
	case named == tsume.Brinkmate, isBestMove && isWhole:
		return named
	case len(line) == 0, !isBestMove && (onlyChecks || isGame || len(line) > longestAnswer),
		r.solver.Solve(r.ctx, start, mate.Options{Nodes: nodes}).Answer == mate.Yes:
		return tsume.Mate
	}
	switch brinkmate := e.Problem.GivenBrinkmate(r.ctx, r.solver, nodes); {
	case brinkmate != nil && (len(brinkmate) <= 3 || !isWhole):
		return tsume.Brinkmate
	case isBestMove, !isNamed && isWhole:
		return tsume.BestMove
	}
	return tsume.Mate
}
