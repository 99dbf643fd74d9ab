package mate

import (
	"strconv"

	"tsugiban/app/internal/ui/movelist"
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
