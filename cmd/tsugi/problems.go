package main

import (
	"fmt"
	"io"
	"slices"

	"tsugiban/tsume"
)

type problemsCommand struct {
	Length   uint8 `placeholder:"N" help:"Only the problems of this length."`
	RealPlay bool  `xor:"set" help:"List the mates from real play in place of the composed problems."`
	Verify   bool  `xor:"set" help:"Instead of listing them, prove each sound and judge every check along its solution."`
}

func (*problemsCommand) Help() string {
	return "Prints TSV with the columns id, sfen, length, solution, offered and difficulty, from easy to hard.\n\nExample:\n\n  tsugi problems --length 3"
}

func (cmd *problemsCommand) Run(c *console) error {
	set, lengths := tsume.Bundled(0), fmt.Sprint(tsume.Lengths())
	if cmd.RealPlay {
		set, lengths = tsume.FromGames(), "[3 5 7 9 11]"
	}
	set = slices.DeleteFunc(set, func(p *tsume.Problem) bool { return cmd.Length != 0 && len(p.Solution()) != int(cmd.Length) })
	if len(set) == 0 {
		return fmt.Errorf("the bundled problems have the lengths %s, not %d", lengths, cmd.Length)
	}
	if !cmd.Verify {
		_, err := io.WriteString(c.out, tsume.FormatListing(set, (*tsume.Problem).Offered))
		return err
	}
	judge, bar, failed := tsume.NewJudge(), c.progress(len(set), "Verifying"), 0
	for _, p := range set {
		if err := judge.Verify(c.ctx, p); err != nil {
			_ = bar.Clear()
			fmt.Fprintf(c.err, "%s: %v\n", p.ID(), err)
			failed++
		}
		_ = bar.Add(1)
	}
	fmt.Fprintf(c.out, "%d passed, %d failed\n", len(set)-failed, failed)
	if failed > 0 {
		return errReported
	}
	return nil
}
