package main

import (
	"io"

	"tsugiban/tsume"
)

type exercisesCommand struct {
	Kind tsume.Kind `required:"" placeholder:"K" enum:"brinkmate,mate_or_not,defence,best_move" help:"One of ${enum}."`
}

func (*exercisesCommand) Help() string {
	return "Prints TSV with the columns id, sfen, length, solution, theme and difficulty, from easy to hard.\n\nExample:\n\n  tsugi exercises --kind brinkmate"
}

func (cmd *exercisesCommand) Run(c *console) error {
	_, err := io.WriteString(c.out, tsume.ListExercises(cmd.Kind))
	return err
}
