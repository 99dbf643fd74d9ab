package mate

import (
	"strconv"
	"strings"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/board/notation"
)

// lineRows sets a line as a book does, with as many moves to a row as fit a width.
func lineRows(names []string, number int, width float32) (rows []movelist.Row) {
	for i, name := range names {
		if last := len(rows) - 1; last >= 0 && movelist.NameFits(rows[last].Name+" "+name, width) {
			rows[last].Name += " " + name
		} else {
			rows = append(rows, movelist.Row{Number: strconv.Itoa(number + i), Name: name})
		}
	}
	return rows
}

func cookRow(cook branch, number int) movelist.Row {
	row := movelist.Row{Number: strconv.Itoa(number + cook.from), Name: words.Move(cook.names[0])}
	if cook.unsettled {
		row.Note, row.NoteColor = words.Get("mate.row_unsettled"), look.Alarm
	} else {
		row.Note, row.Trailer = strings.Join(named(cook.names[1:]), " "), words.Get("mate.row_cook")
	}
	return row
}

func named(moves []notation.Name) []string {
	names := make([]string, len(moves))
	for i, name := range moves {
		names[i] = words.Move(name)
	}
	return names
}
