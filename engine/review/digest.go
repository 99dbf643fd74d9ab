package review

import (
	"context"
	"maps"
	"math"
	"slices"

	"tsugiban/board"
	"tsugiban/engine"
	"tsugiban/engine/coach"
	"tsugiban/kifio/record"
)

// Digest is what a report on a player needs of one reviewed game, so that it need neither read the game nor search.
type Digest struct {
	Accuracies [2][4]float32 `json:"accuracies"`
	// Peaks holds each side's highest win rate, in percent.
	Peaks [2]int `json:"peaks"`
	// LastWinning holds that of each side's summary.
	LastWinning [2]int  `json:"last_winning,omitzero"`
	Faults      []Fault `json:"mistakes"`
	// IsTimed is set if the record tells how much time was left at its moves.
	IsTimed bool `json:"timed,omitempty"`
}

// Fault is a mistake with its reason.
type Fault struct {
	Ply int `json:"ply"`
	// Kind is "" if the coach found no reason.
	Kind coach.Kind `json:"kind,omitempty"`
	// Loss is in points of win rate.
	Loss int `json:"loss"`
	// Better begins in place of the move, and may be empty. It is the whole mate if MissesMate is set.
	Better        Line `json:"better,omitempty"`
	MissesMate    bool `json:"misses_mate,omitempty"`
	InTimeTrouble bool `json:"time_trouble,omitempty"`
}

// DigestOf has the coach explain the mistakes in a reviewed record's main line. If ctx ends, it returns its error.
func DigestOf(ctx context.Context, r *record.Record) (Digest, error) {
	g := GameTo(r, r.Root().Last())
	summary := g.Summary(latestEngine(r))
	d, questions := Digest{Accuracies: Accuracies(r), Faults: []Fault{}}, g.mistakeQuestions(summary)
	d.LastWinning = [2]int{summary.Sides[board.Black].LastWinning, summary.Sides[board.White].LastWinning}
	for _, m := range summary.Moves {
		for side := range board.White + 1 {
			if m.Score != nil {
				d.Peaks[side] = max(d.Peaks[side], int(100*winRateOf(side, *m.Score)))
			}
		}
	}
	reasons, err := AskAll(ctx, questions)
	inTrouble, isTimed := r.TimeTrouble()
	d.IsTimed = isTimed
	for _, ply := range slices.Sorted(maps.Keys(questions)) {
		q := questions[ply]
		f := Fault{ply, reasons[ply].Kind, int(math.Round(summary.Moves[ply-1].cost())), q.Better, q.MissesMate, inTrouble[ply]}
		if !f.MissesMate {
			f.Better = f.Better[:min(len(f.Better), maxBetterMoves)]
		}
		d.Faults = append(d.Faults, f)
	}
	return d, err
}

// mistakeQuestions returns those of the marked mistakes, by ply. Where another program has left scores and no marks, the losses decide.
func (g *Game) mistakeQuestions(s Summary) map[int]Question {
	questions := g.Questions(s.Engine)
	maps.DeleteFunc(questions, func(_ int, q Question) bool { return q.IsPraise })
	if len(questions) > 0 || s.Engine == engine.BuiltinName {
		return questions
	}
	for i, m := range s.Moves {
		if m.Loss >= inaccuracy {
			questions[i+1] = Question{Mistake: coach.Mistake{
				Before: g.before(i + 1), Played: g.moves[i], Better: LineBy(g.nodes[i], g.positions[i], s.Engine), Reply: LineBy(m.Node, g.positions[i+1], s.Engine),
			}}
		}
	}
	return questions
}
