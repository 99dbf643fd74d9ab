package engine

import (
	"cmp"
	"context"
	"strings"
	"time"

	"tsugiban/board"
	"tsugiban/engine/mate"
	"tsugiban/engine/usi"
	"tsugiban/kifio/record"
)

// Game is a line of legal moves in a record. It may be reviewed on another
// goroutine while the record is edited.
type Game struct {
	// nodes and positions have an entry for the start, and one for each move.
	nodes     []*record.Node
	positions []board.Position
	moves     []board.Move
}

// GameTo returns the line from the start of a record to a node, without any foul or ending.
func GameTo(r *record.Record, last *record.Node) *Game {
	for last.Ending() != record.NoEnding || last.IsFoul() {
		last = last.Parent()
	}
	g := &Game{nodes: make([]*record.Node, last.Ply()+1), positions: []board.Position{*r.Start()}}
	for n := last; n != nil; n = n.Parent() {
		g.nodes[n.Ply()] = n
	}
	at := g.positions[0]
	for _, n := range g.nodes[1:] {
		at.Make(n.Move())
		g.positions, g.moves = append(g.positions, at), append(g.moves, n.Move())
	}
	return g
}

// Options shape a review.
type Options struct {
	// Engine, if set, is ready, and scores each position in Time.
	Engine *usi.Engine
	Time   time.Duration
	// Progress, if set, is called before each position.
	Progress func(done, total int)
	// Scores, if set, is given the scores so far by ply, nil where there is none yet,
	// whenever they change. It may keep the slice.
	Scores func([]*record.Score)
}

// Report is what a review found, for each position that it got to.
type Report struct {
	game      *Game
	positions []positionReview
	engine    string
	scored    bool
}

// positionReview holds the results for one position and the move that led to it.
type positionReview struct {
	findings []Finding
	// lines are to be offered from this position.
	lines []suggestion
	// engineLine is the engine's best line, if it gave one.
	engineLine usi.Line
	nodes      uint64
	// mate is the mating line that the move allowed.
	mate []board.Move
	// unsettled is set if the solver could not tell whether the side to move has a mate.
	unsettled bool
}

type suggestion struct {
	kind  Kind
	moves []board.Move
}

// Review examines every position of the game. If the engine fails or ctx ends,
// the report holds the positions before that.
func (g *Game) Review(ctx context.Context, options Options) (*Report, error) {
	report := &Report{game: g, scored: options.Engine != nil}
	if report.scored {
		report.engine = cmp.Or(strings.TrimSpace(options.Engine.Name), "USI")
	}
	mates := mateReview{solver: mate.New(64), game: g}
	for i := range g.positions {
		if options.Progress != nil {
			options.Progress(i, len(g.positions))
		}
		var n, before positionReview
		if options.Engine != nil {
			if err := g.score(ctx, i, options, &n); err != nil {
				return report, err
			}
		}
		mates.examine(ctx, i, &before, &n)
		if ctx.Err() != nil {
			return report, ctx.Err()
		}
		report.positions = append(report.positions, n)
		if i > 0 {
			report.positions[i-1].lines = append(report.positions[i-1].lines, before.lines...)
			report.markMistake(i)
		}
	}
	return report, nil
}

func (g *Game) score(ctx context.Context, i int, options Options, n *positionReview) error {
	p := &g.positions[i]
	answer, err := options.Engine.Search(ctx, usi.Request{Start: &g.positions[0], Moves: g.moves[:i], Time: max(options.Time, time.Millisecond)})
	n.nodes = answer.Nodes
	if len(answer.Lines) > 0 {
		n.engineLine = answer.Lines[0]
	}
	if moves := n.engineLine.Moves; answer.Move != board.NoMove && (len(moves) == 0 || moves[0] != answer.Move) {
		n.engineLine.Moves = []board.Move{answer.Move}
	}
	switch side := 1 - 2*int(p.Turn()); {
	case answer.Declares:
		n.engineLine = usi.Line{Score: record.Score{Wins: side}, Scored: true}
	case !p.HasLegalMove():
		n.engineLine = usi.Line{Score: record.Score{Wins: -side}, Scored: true}
	}
	return err
}

// The least losses of win rate, in percent, and the most moves of a better line.
const (
	inaccuracy, mistake, blunder = 10, 20, 40
	maxBetterMoves               = 9
)

// markMistake marks move i by the win rate that it lost, unless it was the engine's own choice.
func (r *Report) markMistake(i int) {
	before, after := &r.positions[i-1], &r.positions[i]
	best := before.engineLine.Moves
	if !before.engineLine.Scored || !after.engineLine.Scored || len(best) == 0 || best[0] == r.game.moves[i-1] {
		return
	}
	side := float64(1 - 2*int(r.game.positions[i-1].Turn()))
	f := Finding{Inaccuracy, int(100 * side * (before.engineLine.Score.WinRate() - after.engineLine.Score.WinRate()))}
	switch {
	case f.Number >= blunder:
		f.Kind = Blunder
	case f.Number >= mistake:
		f.Kind = Mistake
	case f.Number < inaccuracy:
		return
	}
	missedMate := len(after.findings) > 0 && after.findings[0].Kind == MissedMate
	after.findings = append(after.findings, f)
	if !missedMate {
		before.lines = append(before.lines, suggestion{BetterLine, best[:min(len(best), maxBetterMoves)]})
	}
}

// Findings returns what was found about move ply, counting from 1.
func (r *Report) Findings(ply int) []Finding {
	if ply >= len(r.positions) {
		return nil
	}
	return r.positions[ply].findings
}

// Engine returns the name under which the scores are stored, or "" if there are none.
func (r *Report) Engine() string { return r.engine }

// Positions returns how many were reviewed, the start included.
func (r *Report) Positions() int { return len(r.positions) }

// Unsettled returns the number of positions in which a mate was neither proved nor ruled out.
func (r *Report) Unsettled() (count int) {
	for _, n := range r.positions {
		if n.unsettled {
			count++
		}
	}
	return count
}

// Reviewed returns the nodes of the positions that were reviewed, from the start.
func (r *Report) Reviewed() []*record.Node { return r.game.nodes[:len(r.positions)] }
