package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"path/filepath"
	"slices"
	"time"

	"tsugiban/board"
	"tsugiban/engine"
	"tsugiban/engine/mate"
	"tsugiban/engine/usi"
	"tsugiban/tsume"
)

type gamesCommand struct {
	Folder string `arg:"" type:"existingdir"`
	Count  int    `default:"500" help:"How many in all. No length makes up more than 23%."`
}

// Run takes at most one mate from a game, and goes on from the file that is there.
func (cmd *gamesCommand) Run() error {
	set, err := readSet(filepath.Join(cmd.Folder, "games.tsv"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	ctx, solver, counts := context.Background(), mate.New(16), map[int]int{}
	for _, p := range set {
		counts[len(p.Solution())]++
	}
	e, err := engine.StartBuiltin(ctx)
	if err != nil {
		return err
	}
	defer e.Close()
	for len(set) < cmd.Count {
		positions, err := playGame(ctx, e)
		if err != nil {
			return err
		}
		start, line := findMate(ctx, solver, positions, func(length int) bool { return length >= 3 && counts[length] < cmd.Count*23/100 })
		if line == nil {
			continue
		}
		counts[len(line)]++
		found, err := tsume.ParseSet(fmt.Sprintf("game-%d-%d\t%s\t%[1]d\t%[4]s", len(line), counts[len(line)], start.SFEN(), board.FormatMoves(line)))
		if err != nil {
			return err
		}
		set = append(set, found...)
		log.Print(counts)
		if err := writeSet(cmd.Folder, "games", set, func(*tsume.Problem) bool { return true }); err != nil {
			return err
		}
	}
	return nil
}

// playGame returns the positions of a game from the even start. Its level draws among good moves, so games differ.
func playGame(ctx context.Context, e *usi.Engine) (positions []board.Position, err error) {
	const level, longest = 6, 160
	start := board.Even.Position()
	request := usi.Request{Start: &start, Playing: true, Level: level, Time: 10 * time.Second}
	for at := start; len(positions) < longest; {
		answer, err := e.Search(ctx, request)
		if err != nil || answer.Move == board.NoMove {
			return positions, err
		}
		positions, request.Moves = append(positions, at), append(request.Moves, answer.Move)
		at.Make(answer.Move)
	}
	return positions, nil
}

// findMate returns the earliest mate of a wanted length in a game's last positions, with Black attacking.
// Its length is exact, and every check along it is settled well within the judge's budget.
func findMate(ctx context.Context, solver *mate.Solver, positions []board.Position, wanted func(length int) bool) (start board.Position, line []board.Move) {
	const lastPlies, nodes, longest = 24, 50_000, 11
	for _, p := range positions[max(0, len(positions)-lastPlies):] {
		start = asProblem(p)
		strict := solver.Solve(ctx, &start, mate.Options{Length: mate.Strict, Nodes: nodes, Within: longest})
		if start.InCheck() || !strict.Exact || len(strict.Line) > longest || !wanted(len(strict.Line)) {
			continue
		}
		book := solver.Solve(ctx, &start, mate.Options{Length: mate.Book, Nodes: nodes})
		if book.Exact && len(book.Line) == len(strict.Line) && settlesEveryCheck(ctx, solver, start, book.Line, 4*nodes) {
			return start, book.Line
		}
	}
	return start, nil
}

// settlesEveryCheck also wants the line to end with no block left.
func settlesEveryCheck(ctx context.Context, solver *mate.Solver, p board.Position, line []board.Move, nodes uint64) bool {
	for i, m := range line {
		unsettled := i%2 == 0 && slices.ContainsFunc(p.AppendChecks(nil), func(check board.Move) bool {
			return solver.Defend(ctx, p.After(check), mate.Options{Nodes: nodes}).Answer == mate.Unknown
		})
		if unsettled {
			return false
		}
		p.Make(m)
	}
	return !p.HasLegalMove()
}

// asProblem returns a position with Black to play its first move.
func asProblem(p board.Position) board.Position {
	if p.Turn() == board.White {
		p = p.Turned()
	}
	setup := p.Setup()
	setup.SetMoveNumber(1)
	start, _ := setup.Position() // It is as legal as p.
	return start
}
