package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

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
	defer b.Close()
	entry, err := b.Find(c.ctx, game.Position())
	if err != nil {
		return bookError(cmd.File, err)
	}
	if entry.Illegal > 0 {
		fmt.Fprintf(c.err, "%s: warning: illegal moves left out: %d\n", cmd.File, entry.Illegal)
	}
	moves, lines := []bookMove{}, []string{oneLine(entry.Comment)}
	for _, m := range entry.Moves {
		moves = append(moves, bookMove{m.Move.String(), m.Count, m.Score, m.Comment})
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
	Player string   `placeholder:"NAME" help:"Take from records only this player's moves."`
	Output string   `short:"o" required:"" placeholder:"OUT.db" help:"The file to write."`
}

func (*bookBuildCommand) Help() string {
	return "Example:\n\n  tsugi book build ~/kifu --plies 30 -o mine.db"
}

// Run writes nothing if a file that was named fails. One found in a folder is only a warning.
func (cmd *bookBuildCommand) Run(c *console) error {
	files := slices.Collect(kifio.Records(c.ctx, cmd.Paths...))
	b, bar := book.NewBuilder(), c.progress(max(1, len(files)), "Reading")
	b.Plies = int(cmd.Plies)
	for _, f := range files {
		if c.isInput(f.Path, cmd.Output) {
			return fmt.Errorf("%s is one of the inputs, and would be replaced", cmd.Output)
		}
		err := f.Err
		if err == nil {
			err = cmd.add(c, b, f.Path)
		}
		if err != nil && slices.Contains(cmd.Paths, f.Path) {
			return bookError(f.Path, err)
		} else if err != nil {
			fmt.Fprintln(c.err, "warning:", bookError(f.Path, err))
		}
		_ = bar.Add(1)
	}
	if b.Illegal > 0 {
		fmt.Fprintf(c.err, "warning: illegal moves left out: %d\n", b.Illegal)
	}
	if b.Positions() == 0 {
		return errors.New("no move was found, so no book was written")
	}
	if err := kifio.ReplaceFile(cmd.Output, b.DB()); err != nil {
		return fileError(cmd.Output, err)
	}
	_, err := fmt.Fprintf(c.out, "%d positions\n", b.Positions())
	return err
}

func (cmd *bookBuildCommand) add(c *console, b *book.Builder, path string) error {
	if path != stdinName {
		return b.AddPath(c.ctx, path, cmd.Player)
	}
	file, err := c.readFile(path)
	if err != nil {
		return err
	}
	return b.AddFile(file, cmd.Player)
}
