package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio"
	"tsugiban/kifio/book"
)

type bookCommand struct {
	Show  bookShowCommand  `cmd:"" help:"List a book's moves in a position."`
	Build bookBuildCommand `cmd:"" help:"Make a YaneuraOu .db from records, or from other books."`
}

func (*bookCommand) Help() string {
	return "Reads YaneuraOu's .db and .ybb, Apery's .bin and ShogiGUI's .sbk.\n\nExample:\n\n  tsugi book show standard_book.db ７六歩"
}

type bookShowCommand struct {
	File  string     `arg:"" help:"The book."`
	Start startFlags `embed:""`
	JSON  bool       `name:"json" help:"Print one JSON object."`
	Moves []string   `arg:"" optional:"" name:"move" help:"Moves in Japanese, Western or USI notation."`
}

type bookMove struct {
	USI     string `json:"usi"`
	Count   *int   `json:"count"`
	Score   *int   `json:"score"`
	Reply   string `json:"reply,omitempty"`
	Comment string `json:"comment,omitempty"`
}

func (*bookShowCommand) Help() string {
	return "Example:\n\n  tsugi book show standard_book.db ７六歩 ３四歩"
}

func bookError(path string, err error) error {
	if fault, ok := errors.AsType[*book.Error](err); ok {
		return fmt.Errorf("%s: %w", location(path, fault.Line), &book.Error{Fault: fault.Fault, Text: fault.Text})
	}
	return fileError(path, err)
}

func (cmd *bookShowCommand) Run(c *console) error {
	game, err := cmd.Start.after(cmd.Moves)
	if err != nil {
		return err
	}
	b, err := book.Open(cmd.File)
	if err != nil {
		return bookError(cmd.File, err)
	}
	entry, err := b.Find(c.ctx, game.Position())
	if err != nil {
		return bookError(cmd.File, err)
	}
	if entry.Illegal > 0 {
		fmt.Fprintf(c.err, "%s: warning: illegal moves left out: %d\n", cmd.File, entry.Illegal)
	}
	moves, lines := []bookMove{}, []string{oneLine(entry.Comment)}
	for _, m := range entry.Moves {
		listed := bookMove{USI: m.Move.String(), Count: m.Count, Score: m.Score, Comment: m.Comment}
		if m.Reply != board.NoMove {
			listed.Reply = m.Reply.String()
		}
		moves = append(moves, listed)
		line := fmt.Sprintf("%-6s %s", m.Move, notation.Describe(game.Position(), m.Move, lastOf(game.Moves())).Japanese())
		if m.Count != nil {
			line += fmt.Sprint("  count ", *m.Count)
		}
		if m.Score != nil {
			line += fmt.Sprint("  score ", *m.Score)
		}
		lines = append(lines, strings.TrimSpace(line+"  "+oneLine(m.Comment)))
	}
	if cmd.JSON {
		return json.NewEncoder(c.out).Encode(map[string]any{"moves": moves, "comment": entry.Comment, "illegal": entry.Illegal})
	}
	_, err = fmt.Fprintln(c.out, cmp.Or(strings.TrimSpace(strings.Join(lines, "\n")), "The book has no move here."))
	return err
}

type bookBuildCommand struct {
	Paths  []string `arg:"" name:"path" help:"Records, folders of records, or books."`
	Plies  uint16   `placeholder:"N" help:"Take only each game's first N moves."`
	Player string   `placeholder:"NAME" help:"Take from records only the moves that this player made."`
	Output string   `short:"o" required:"" placeholder:"OUT.db" help:"The file to write."`
}

func (*bookBuildCommand) Help() string {
	return "Example:\n\n  tsugi book build ~/kifu --plies 30 -o mine.db"
}

// Run writes nothing if a file that was named fails. One found in a folder, or one game among several, is only a warning.
func (cmd *bookBuildCommand) Run(c *console) error {
	if err := cmd.checkOutput(); err != nil {
		return err
	}
	// The book has no pointers, so frequent collections cost little, and keep the garbage small beside it.
	defer debug.SetGCPercent(debug.SetGCPercent(20))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(math.MaxInt64))
	files := slices.Collect(kifio.Records(c.ctx, cmd.Paths...))
	b, bar := book.NewBuilder(), c.progress(max(1, len(files)), "Reading")
	b.Plies, b.Player = int(cmd.Plies), cmd.Player
	for _, f := range files {
		if c.isInput(f.Path, cmd.Output) {
			return fmt.Errorf("%s is one of the inputs, and would be replaced", cmd.Output)
		}
		leftOut, err := cmd.add(c, b, f)
		switch {
		case b.Err() != nil:
			return fmt.Errorf("%w; --plies makes it smaller", b.Err())
		case err != nil:
			return bookError(f.Path, err)
		}
		for _, fault := range leftOut {
			fmt.Fprintln(c.err, "warning: left out:", bookError(f.Path, fault))
		}
		_ = bar.Add(1)
	}
	if b.Illegal > 0 {
		fmt.Fprintf(c.err, "warning: illegal moves left out: %d\n", b.Illegal)
	}
	if b.Copies > 0 {
		fmt.Fprintf(c.err, "copies of a game, not counted again: %d\n", b.Copies)
	}
	if b.Positions() == 0 {
		return errors.New("no move was found, so no book was written")
	}
	if err := kifio.ReplaceFileWith(cmd.Output, b.WriteDB); err != nil {
		return fileError(cmd.Output, err)
	}
	_, err := fmt.Fprintf(c.out, "%d positions\n", b.Positions())
	return err
}

// checkOutput refuses a file that holds something else than a .db book, and a name that says so.
func (cmd *bookBuildCommand) checkOutput() error {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(cmd.Output), "."))
	switch {
	case hasContent(cmd.Output) && !book.IsDB(cmd.Output):
		return fmt.Errorf("%s: not replaced, because it is no .db book; write to another file", cmd.Output)
	case extension != "db" && slices.Contains(slices.Concat(kifio.Extensions(), book.Extensions()), extension):
		return fmt.Errorf("%s: a book is written only in the .db format; give it a name that ends so", cmd.Output)
	}
	return nil
}

func (cmd *bookBuildCommand) add(c *console, b *book.Builder, f kifio.Found) (leftOut []error, err error) {
	if f.Path != stdinName {
		return b.AddFound(c.ctx, f, cmd.Paths)
	}
	file, err := c.readFile(f.Path)
	return b.AddFile(c.ctx, file, err)
}
