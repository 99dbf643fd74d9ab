package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/tsume"
)

type practiseCommand struct {
	Problem problemFlags `embed:""`
	JSON    bool         `name:"json" help:"Print one JSON object for each move."`
}

// answer is the judge's answer to one line of input.
type answer struct {
	Verdict tsume.Verdict `json:"verdict"`
	Reason  *board.Reason `json:"reason"`
	Reply   *string       `json:"reply"`
	Solved  bool          `json:"solved"`
	Message string        `json:"message"`
}

func (*practiseCommand) Help() string {
	return "Reads one of the attacker's moves from each line of standard input, in any notation, " +
		"and answers with the verdict and the defender's reply.\n\nExample:\n\n" +
		`  echo ５二金 | tsugi practise --sfen "4k4/9/4P4/9/9/9/9/9/9 b G 1"`
}

func (cmd *practiseCommand) Run(c *console) error {
	if cmd.Problem.File == stdinName {
		return usageError("the moves come from standard input, so the problem cannot")
	}
	problem, err := cmd.Problem.problem(c)
	if err != nil {
		return err
	}
	attempt := tsume.NewJudge().Attempt(problem)
	lines := bufio.NewScanner(c.in)
	for lines.Scan() {
		text := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
		if text == "" {
			continue
		}
		a, err := respond(c, &attempt, text)
		switch {
		case err != nil:
		case cmd.JSON:
			err = json.NewEncoder(c.out).Encode(a)
		default:
			_, err = fmt.Fprintf(c.out, "%s: %s\n", a.Verdict, a.Message)
		}
		if err != nil {
			return err
		}
	}
	return lines.Err()
}

func respond(c *console, attempt *tsume.Attempt, text string) (answer, error) {
	before, previous := attempt.Position(), lastOf(attempt.Moves())
	m, err := notation.Read(before, text, previous)
	var ruling tsume.Ruling
	if err == nil || attempt.Solved() {
		ruling, err = attempt.Play(c.ctx, m)
	}
	if refusal, ok := errors.AsType[*board.RefusedError](err); ok {
		return answer{Verdict: "refused", Reason: &refusal.Reason, Solved: attempt.Solved(), Message: refusal.Error()}, nil
	}
	if err != nil {
		return answer{}, err
	}
	a := answer{Verdict: ruling.Verdict, Solved: ruling.Solved}
	a.Message = notation.Describe(before, m, previous).Japanese() + " " + verdictText(ruling, len(attempt.Moves()))
	if !ruling.Solved {
		before.Make(m)
		a.Reply = new(ruling.Reply.String())
		a.Message += fmt.Sprintf(" The defender plays %s (%v).", notation.Describe(before, ruling.Reply, m).Japanese(), ruling.Reply)
	}
	return a, nil
}

func verdictText(r tsume.Ruling, moves int) string {
	switch {
	case r.Futile:
		return fmt.Sprintf("solves it: any block is simply taken. まで%d手詰", moves)
	case r.Solved:
		return fmt.Sprintf("is mate. まで%d手詰", moves)
	case r.Verdict == tsume.Best:
		return "is right."
	case r.Verdict == tsume.Fails:
		return "does not mate."
	case r.Extra > 0:
		return fmt.Sprintf("mates, but %d moves later than the best.", r.Extra)
	case r.Verdict == tsume.Longer:
		return "mates, but later than the best."
	case r.Mates:
		return "mates; whether it is the fastest could not be settled."
	case r.NoMateWithin > 0:
		return fmt.Sprintf("could not be settled: no mate within %d moves.", r.NoMateWithin)
	}
	return "could not be settled."
}
