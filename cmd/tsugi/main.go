// Command tsugi converts shogi records, lists moves, and solves and judges mating problems.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

type commands struct {
	Convert   convertCommand   `cmd:"" help:"Write a record in another format."`
	Check     checkCommand     `cmd:"" help:"Read files and folders, and report each fault."`
	Moves     movesCommand     `cmd:"" help:"Play moves, then list the legal ones."`
	Perft     perftCommand     `cmd:"" help:"Count the lines of play to a depth."`
	Solve     solveCommand     `cmd:"" help:"Search for a mate."`
	Examine   examineCommand   `cmd:"" help:"Report whether mating problems are sound."`
	Practise  practiseCommand  `cmd:"" help:"Solve a mating problem against the judge." aliases:"practice"`
	Problems  problemsCommand  `cmd:"" help:"List the bundled problems."`
	Exercises exercisesCommand `cmd:"" help:"List the bundled exercises of a kind other than mates."`
	Compose   composeCommand   `cmd:"" help:"Compose new problems."`
	Analyse   analyseCommand   `cmd:"" help:"Review a game for mates and, with an engine, mistakes." aliases:"analyze"`
	Library   libraryCommand   `cmd:"" help:"Index folders of games, and search them."`
	Book      bookCommand      `cmd:"" help:"Look into opening books, and build them."`
	USI       usiCommand       `cmd:"" name:"usi" help:"Run the built-in engine and the mate solver as a USI engine."`
	Version   versionCommand   `cmd:"" help:"Print the version."`
}

// console is what a command runs with.
type console struct {
	ctx      context.Context
	in       io.Reader
	out, err io.Writer
}

// The exit statuses.
const (
	statusFailed = 1
	statusUsage  = 2
)

// usageError is a wrong command line that only the command can recognise.
type usageError string

func (e usageError) Error() string { return string(e) }

// errReported is a failure that the command has already printed.
var errReported = errors.New("failed")

// cores returns how many searches run at once for a -j flag. Each has a table, so there are never more than cores.
func cores(jobs uint8) int { return min(cmp.Or(int(jobs), math.MaxInt), runtime.GOMAXPROCS(0)) }

func main() {
	// Most jobs keep little alive, so collecting less often pays; the limit
	// brings it back for the largest files.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(600 << 20)
	os.Exit(run(&console{context.Background(), os.Stdin, os.Stdout, os.Stderr}, os.Args[1:]))
}

// decodeString keeps an argument's bytes. Kong's own way replaces those that are not UTF-8, which a path may hold.
func decodeString(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("string")
	if err == nil {
		target.SetString(fmt.Sprint(token.Value))
	}
	return err
}

func run(c *console, args []string) int {
	// Other boards start an engine without arguments.
	if len(args) == 0 && !isTerminal(c.in) {
		args = []string{"usi"}
	}
	helped := false
	parser := kong.Must(&commands{},
		kong.Name("tsugi"), kong.Description("The command line of Tsugiban, a shogi study board."),
		kong.Writers(c.out, c.err), kong.Exit(func(int) { helped = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Vars{"formats": formatNames()},
		kong.KindMapper(reflect.String, kong.MapperFunc(decodeString)))
	command, err := parser.Parse(args)
	if helped {
		return 0
	}
	if err != nil {
		err = usageError(err.Error())
	} else {
		err = command.Run(c)
	}
	if _, wrongUsage := errors.AsType[usageError](err); wrongUsage {
		fmt.Fprintf(c.err, "tsugi: %v\nTry \"tsugi --help\".\n", err)
		return statusUsage
	}
	if err != nil {
		if !errors.Is(err, errReported) {
			fmt.Fprintln(c.err, err)
		}
		return statusFailed
	}
	return 0
}
