package examine

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/tsume"
)

// line is a row of the report: a flaw, a remark, the main line or a branch.
type line struct {
	row movelist.Row
	// moves run from the problem's start, and ply is the one that the row is about, or 0.
	moves []board.Move
	ply   int
	// about explains the row, and squares are lit with it.
	about   string
	squares []board.Square
}

func wording() tsume.Wording {
	return tsume.Wording{
		Move: words.Move, Mate: func(length int) string { return words.Get("examine.ends_in_mate", length) },
		NoMate: words.Get("examine.ends_in_escape"), Defences: words.Get("examine.defence"), Tries: words.Get("examine.try"),
	}
}

// linesOf lists the flaws first, and then the main line, the remarks and the branches.
func linesOf(r *tsume.Report) (lines []line) {
	if r == nil {
		return nil
	}
	add := func(name, about string, ply int, moves []board.Move, color fyne.ThemeColorName) {
		row := movelist.Row{Number: " ", Name: name, Note: strings.Join(r.Moves(moves, ply, wording()), " "), NoteColor: color}
		if ply > 0 {
			row.Number = strconv.Itoa(ply)
		}
		lines = append(lines, line{row: row, moves: moves, ply: ply, about: about})
	}
	addFindings := func(findings []tsume.Finding, color fyne.ThemeColorName) {
		for _, f := range findings {
			key := "examine." + string(f.Kind)
			add(words.Get(key), words.Get(key+".detail"), f.Ply, f.Line, color)
			if last := &lines[len(lines)-1]; f.Kind == tsume.NeedlessPiece {
				last.row.Note, last.squares = words.Get("practice.net.piece", words.Kind(r.Start.At(f.Square).Kind()), words.Square(f.Square)), []board.Square{f.Square}
			}
		}
	}
	addFindings(r.Flaws, look.Alarm)
	if len(r.Line) > 0 {
		add(words.Get("examine.main"), words.Get("examine.main.detail"), 0, r.Line, look.Ink)
	}
	addFindings(r.Remarks, look.Variation)
	for _, b := range r.Branches {
		key := "examine.try"
		if b.IsDefence() {
			key = "examine.defence"
		}
		add(words.Get(key)+" "+b.Label, words.Get(key+".detail"), b.Ply, b.Line, "")
	}
	return lines
}
