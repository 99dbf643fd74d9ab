package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/mate"
	"tsugiban/kifio"
	"tsugiban/tsume"
)

type exercisesCommand struct {
	Kind   tsume.Kind `arg:"" enum:"brinkmate,mate_or_not,defence,best_move"`
	Folder string     `arg:"" type:"existingdir"`
	Games  string     `arg:"" type:"existingfile"`
	Count  int        `default:"500" help:"How many in all."`
	From   int        `help:"The first game to read. No game may serve twice, so each run and each kind needs games of its own."`
}

// moment is a position of a game, turned so that Black is to move.
type moment struct {
	coach.Position
	before board.Position
	// score is the mover's, by the game's own short search.
	score int
}

// finder looks for exercises of one kind.
type finder struct {
	ctx    context.Context
	coach  *coach.Coach
	solver *mate.Solver
	// counts holds the number of exercises by theme and by length so far, and wanted how many there are to be.
	counts map[string]int
	wanted int
	isFull bool
	// endings holds the brinkmates that have been used, and shapes counts their keys by where they stand to the king.
	endings map[string]bool
	shapes  map[string]int
}

// Run takes at most one exercise from a game, and goes on from the file that is there.
func (cmd *exercisesCommand) Run() error {
	path := filepath.Join(cmd.Folder, string(cmd.Kind)+".tsv")
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	set, err := tsume.ParseExercises(string(data))
	if err != nil {
		return err
	}
	games, err := os.Open(cmd.Games)
	if err != nil {
		return err
	}
	defer games.Close()
	f := &finder{ctx: context.Background(), coach: coach.New(), solver: mate.New(32), counts: map[string]int{}, wanted: cmd.Count, endings: map[string]bool{}, shapes: map[string]int{}}
	find := map[tsume.Kind]func(moment) *tsume.Exercise{
		tsume.Brinkmate: f.brinkmate, tsume.MateOrNot: f.mateOrNot, tsume.MeetThreat: f.defence, tsume.BestMove: f.bestMove,
	}[cmd.Kind]
	starts, last := map[uint64]bool{}, 0
	for _, e := range set {
		number, _ := strconv.Atoi(e.ID[strings.LastIndex(e.ID, "-")+1:])
		starts[e.Start.Key()], last = true, max(last, number)
		f.count(e)
	}
	lines := bufio.NewScanner(games)
	for number := 0; lines.Scan(); number++ {
		if f.isFull = len(set) >= cmd.Count; f.isFull && (cmd.Kind != tsume.BestMove || f.hasEnoughTechniques()) {
			return nil
		}
		if number < cmd.From {
			continue
		}
		for _, m := range momentsOf(lines.Text()) {
			e := find(m)
			if e == nil || starts[e.Start.Key()] {
				continue
			}
			last++
			e.ID, starts[e.Start.Key()] = fmt.Sprint(strings.ReplaceAll(string(cmd.Kind), "_", "-"), "-", last), true
			set = append(set, *e)
			f.count(*e)
			slices.SortFunc(set, func(a, b tsume.Exercise) int { return cmp.Or(a.Difficulty-b.Difficulty, cmp.Compare(a.ID, b.ID)) })
			if err := kifio.ReplaceFile(path, []byte(tsume.FormatExercises(set))); err != nil {
				return err
			}
			log.Printf("game %d: %d %v", number, len(set), f.counts)
			break
		}
	}
	return cmp.Or(lines.Err(), fmt.Errorf("the games gave only %d", len(set)))
}

func (f *finder) count(e tsume.Exercise) {
	f.counts[e.Theme]++
	f.counts[strconv.Itoa(len(e.Solution))]++
}

// momentsOf reads a game as the trainer stores it. Its first moves are left out, since its start may come from elsewhere.
func momentsOf(game string) (all []moment) {
	const leastMoves = 16
	sfen, rest, _ := strings.Cut(strings.TrimSuffix(game, "|"), "|")
	p, err := board.ParseSFEN(sfen)
	words := strings.Fields(strings.ReplaceAll(rest, "?", ""))
	for i := 0; err == nil && 2*i+3 < len(words); i++ {
		var m board.Move
		before := p
		if m, err = board.ParseMove(words[2*i]); err == nil {
			err = p.Play(m)
		}
		if score, _ := strconv.Atoi(words[2*i+3]); err == nil && i >= leastMoves {
			all = append(all, momentAfter(before, m, score))
		}
	}
	return all
}

func momentAfter(before board.Position, m board.Move, score int) moment {
	if before.Turn() == board.Black {
		before, m = before.Turned(), m.Turned()
	}
	return moment{coach.Position{Position: asProblem(*before.After(m)), Previous: m}, before, score}
}

func (m moment) exercise(solution []board.Move, theme string, difficulty int) *tsume.Exercise {
	setup := m.before.Setup()
	setup.SetMoveNumber(1)
	before, _ := setup.Position() // It is as legal as it was.
	return &tsume.Exercise{Start: m.Position.Position, Before: &before, Previous: m.Previous, Solution: solution, Theme: theme, Difficulty: difficulty}
}

// movePoints says how hard a move is to see. The weights are a judgement, not a fit to results.
func movePoints(p *board.Position, m board.Move) (points int) {
	if !coach.Gains(p, m, -2) {
		points += 250
	} else if !coach.Gains(p, m, 0) {
		points += 120
	}
	if !p.GivesCheck(m) && p.At(m.To()) == board.NoPiece {
		points += 100
	}
	return points
}

// searchPoints grows with the nodes that the engine needs before it chooses a move.
func (f *finder) searchPoints(p *board.Position, m board.Move) (points int) {
	for _, nodes := range []uint64{60, 300, 1500, 8000} {
		if best := f.coach.Candidates(f.ctx, p, nodes, 1)[0].Moves; len(best) == 0 || best[0] != m {
			points += 170
		}
	}
	return points
}
