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
	"tsugiban/kifio/record"
	"tsugiban/tsume"
)

type exercisesCommand struct {
	Kind   tsume.Kind `arg:"" enum:"brinkmate,mate_or_not,defence,best_move"`
	Folder string     `arg:"" type:"existingdir"`
	Games  string     `arg:"" type:"existingfile"`
	Count  int        `default:"500" help:"How many in all."`
	From   int        `help:"The first game to read."`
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
	// counts holds the number of exercises by theme, key and class so far, and wanted how many there are to be.
	counts map[string]int
	wanted int
	isFull bool
	// endings holds the brinkmates that have been used, and shapes counts them by shape and by picture.
	endings map[string]bool
	shapes  map[string]int
}

// Run goes on from the file that is there. It passes over a game that has given an exercise of any kind.
func (cmd *exercisesCommand) Run() error {
	set, err := readExercises(cmd.Folder, cmd.Kind)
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
	used, err := usedBoards(cmd.Folder)
	if err != nil {
		return err
	}
	last := 0
	for _, e := range set {
		number, _ := strconv.Atoi(e.ID[strings.LastIndex(e.ID, "-")+1:])
		last = max(last, number)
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
		moments := momentsOf(lines.Text())
		if slices.ContainsFunc(moments, func(m moment) bool { return used[m.before.BoardKey()] || used[new(m.Turned()).BoardKey()] }) {
			continue
		}
		for _, m := range moments {
			e := find(m)
			if e == nil || used[e.Start.BoardKey()] {
				continue
			}
			last++
			e.ID, used[e.Start.BoardKey()] = fmt.Sprint(strings.ReplaceAll(string(cmd.Kind), "_", "-"), "-", last), true
			set = append(set, *e)
			f.count(*e)
			slices.SortFunc(set, func(a, b tsume.Exercise) int { return cmp.Or(a.Difficulty-b.Difficulty, cmp.Compare(a.ID, b.ID)) })
			if err := kifio.ReplaceFile(filepath.Join(cmd.Folder, string(cmd.Kind)+".tsv"), []byte(tsume.FormatExercises(set))); err != nil {
				return err
			}
			log.Printf("game %d: %d exercises, %d of them %s", number, len(set), f.counts[e.Theme], e.Theme)
			break
		}
	}
	return cmp.Or(lines.Err(), fmt.Errorf("the games gave only %d", len(set)))
}

func readExercises(folder string, kind tsume.Kind) ([]tsume.Exercise, error) {
	data, err := os.ReadFile(filepath.Join(folder, string(kind)+".tsv"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return tsume.ParseExercises(string(data))
}

// usedBoards returns the keys of the boards of the exercises of every kind, and of those a move earlier, which stood in a game.
func usedBoards(folder string) (map[uint64]bool, error) {
	used := map[uint64]bool{}
	for _, kind := range tsume.ExerciseKinds() {
		set, err := readExercises(folder, kind)
		if err != nil {
			return nil, err
		}
		for _, e := range set {
			if used[e.Start.BoardKey()] = true; e.Before != nil {
				used[e.Before.BoardKey()] = true
			}
		}
	}
	return used, nil
}

func (f *finder) count(e tsume.Exercise) {
	f.counts[e.Theme]++
	if len(e.Solution) > 0 {
		f.counts[e.Solution[0].String()]++
	}
	if e.Before == nil {
		f.counts[classOf(&e)]++
		f.shapes[shapeOf(&e)]++
		f.shapes[pictureOf(&e)]++
	}
}

// momentsOf reads a game as the trainer stores it. It leaves out the first moves, since the start may come from
// elsewhere, and the positions soon after a random move, which no person would reach.
func momentsOf(game string) (all []moment) {
	const leastMoves, afterRandom = 16, 6
	sfen, rest, _ := strings.Cut(strings.TrimSuffix(game, "|"), "|")
	p, err := board.ParseSFEN(sfen)
	words := strings.Fields(rest)
	first := leastMoves
	for i := 0; err == nil && 2*i+3 < len(words); i++ {
		text, isRandom := strings.CutSuffix(words[2*i], "?")
		if isRandom {
			first = max(first, i+afterRandom)
		}
		var m board.Move
		before := p
		if m, err = board.ParseMove(text); err == nil {
			err = p.Play(m)
		}
		if score, _ := strconv.Atoi(words[2*i+3]); err == nil && i >= first {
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

func (m moment) chances() float64 { return 100 * record.Score{Centipawns: m.score}.WinRate() }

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
