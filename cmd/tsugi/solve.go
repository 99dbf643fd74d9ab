package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/engine/mate"
)

type solveCommand struct {
	Problem   problemFlags  `embed:""`
	Length    string        `enum:"any,strict,book" default:"book" help:"any is the fastest; strict counts every block; book leaves out futile ones."`
	Time      time.Duration `default:"10s" help:"When to give up."`
	Brinkmate bool          `xor:"goal" help:"Look for a brinkmate (必至) in one move or three, unless there is a mate."`
	Cooks     bool          `xor:"goal" help:"Also list the other moves that mate (余詰)."`
	Hash      uint16        `default:"1024" placeholder:"MB" help:"The most memory for the table (1024)."`
	Threads   uint8         `default:"1" placeholder:"N" help:"How many cores to use (1)."`
	JSON      bool          `name:"json" help:"Print one JSON object."`
}

type solution struct {
	Mate   string   `json:"mate"`
	Length *int     `json:"length"`
	Line   []string `json:"line"`
	Nodes  uint64   `json:"nodes"`
	Exact  bool     `json:"exact"`
	Cooks  []cook   `json:"cooks,omitzero"`
	// Brinkmate is set if the line ends in brinkmate, and not in mate.
	Brinkmate bool `json:"brinkmate,omitzero"`
}

type cook struct {
	Ply  int      `json:"ply"`
	Move string   `json:"move"`
	Mate string   `json:"mate"`
	Line []string `json:"line"`
}

func (*solveCommand) Help() string {
	return "Example:\n\n" + `  tsugi solve --sfen "4k4/9/4P4/9/9/9/9/9/9 b G 1"`
}

func (cmd *solveCommand) Run(c *console) error {
	if cmd.Time <= 0 {
		return usageError("--time must be positive")
	}
	problem, err := cmd.Problem.problem(c)
	if err != nil {
		return err
	}
	tuneGCForSearch()
	ctx, cancel := context.WithTimeout(c.ctx, cmd.Time)
	defer cancel()
	began, bar := time.Now(), c.progress(max(1, int(cmd.Time.Seconds())), "Searching (seconds)")
	options := mate.Options{
		Length:  map[string]mate.Length{"any": mate.Any, "strict": mate.Strict, "book": mate.Book}[cmd.Length],
		Threads: int(cmd.Threads), Progress: func(mate.Progress) { _ = bar.Set(int(time.Since(began).Seconds())) },
	}
	start, solver := problem.Start(), mate.New(int(cmd.Hash))
	result, isMate := mate.Result{}, true
	if cmd.Brinkmate {
		result, isMate = solver.Brinkmate(ctx, start, options)
	} else {
		result = solver.Solve(ctx, start, options)
	}
	var cooks []mate.Cook
	if cmd.Cooks && result.Answer == mate.Yes {
		cooks = append([]mate.Cook{}, solver.Cooks(ctx, start, result.Line, options)...)
	}
	_ = bar.Clear()
	if cmd.JSON {
		answer := solutionOf(result, cooks)
		answer.Brinkmate = !isMate && result.Answer == mate.Yes
		return json.NewEncoder(c.out).Encode(answer)
	}
	if !isMate && result.Answer != mate.Unknown {
		_, err = io.WriteString(c.out, brinkmateText(start, result))
		return err
	}
	_, err = io.WriteString(c.out, cmd.resultText(start, result)+cooksText(start, result.Line, cooks))
	return err
}

func inUSI(line []board.Move) []string {
	texts := make([]string, len(line))
	for i, m := range line {
		texts[i] = m.String()
	}
	return texts
}

func solutionOf(r mate.Result, cooks []mate.Cook) solution {
	s := solution{Mate: r.Answer.String(), Line: inUSI(r.Line), Nodes: r.Nodes, Exact: r.Exact}
	if r.Answer == mate.Yes {
		s.Length = new(len(r.Line))
	}
	if cooks != nil {
		s.Cooks = []cook{}
	}
	for _, c := range cooks {
		s.Cooks = append(s.Cooks, cook{c.Ply, c.Line[0].String(), c.Answer.String(), inUSI(c.Line)})
	}
	return s
}

// bookText prints a line from one of its plies on, counting from 1.
func bookText(start *board.Position, line []board.Move, from int) string {
	var text strings.Builder
	for _, name := range notation.Listing(start, line)[from-1:] {
		text.WriteString(name.Japanese())
	}
	return text.String()
}

func (cmd *solveCommand) resultText(start *board.Position, r mate.Result) string {
	switch {
	case r.Answer == mate.No:
		return "不詰 (no mate)\n"
	case r.Answer == mate.Unknown && r.AtLeast > 2:
		return fmt.Sprintf("不明 (unknown after %v; no mate within %d moves)\n", cmd.Time, r.AtLeast-2)
	case r.Answer == mate.Unknown:
		return fmt.Sprintf("不明 (unknown after %v)\n", cmd.Time)
	}
	text := fmt.Sprintf("%sまで%d手詰\n", bookText(start, r.Line, 1), len(r.Line))
	if !r.Exact && cmd.Length != "any" {
		text += "This mates, but may not be best play: time ran out.\n"
		if r.AtLeast > 1 {
			text += fmt.Sprintf("The %s length is at least %d.\n", cmd.Length, r.AtLeast)
		}
	}
	return text
}

func brinkmateText(start *board.Position, r mate.Result) string {
	if r.Answer == mate.No {
		return "必至なし (no brinkmate within 3 moves)\n"
	}
	return fmt.Sprintf("%sまで%d手必至\n", bookText(start, r.Line, 1), len(r.Line))
}

func cooksText(start *board.Position, line []board.Move, cooks []mate.Cook) (text string) {
	if cooks != nil && len(cooks) == 0 {
		return "余詰なし (no cooks)\n"
	}
	for _, c := range cooks {
		whole := slices.Concat(line[:c.Ply-1], c.Line)
		if c.Answer == mate.Yes {
			text += fmt.Sprintf("余詰 (cook) at move %d: %sまで%d手詰\n", c.Ply, bookText(start, whole, c.Ply), len(whole))
		} else {
			text += fmt.Sprintf("不明 (unsettled) at move %d: %s\n", c.Ply, bookText(start, whole, c.Ply))
		}
	}
	return text
}
