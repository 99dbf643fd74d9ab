package library

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
	"tsugiban/kifio/library"
)

// FileGames is a table of the games of one file. Each is read, in the background, when its row first shows.
type FileGames struct {
	Content fyne.CanvasObject
	// Chosen is the row that is marked.
	Chosen int

	dispatch background.Dispatcher
	games    []kifio.Game
	// read holds the rows that have been asked for; the value is nil until the answer comes.
	read map[int]*fileGame
	rows *widget.List
}

// fileGame has no game if none of it could be read.
type fileGame struct{ game *library.Game }

// NewFileGames returns a table with its first game chosen.
func NewFileGames(dispatch background.Dispatcher, games []kifio.Game) *FileGames {
	const width, mostRows = 780, 10
	f := &FileGames{dispatch: dispatch, games: games, read: map[int]*fileGame{}}
	f.rows = widget.NewList(func() int { return len(games) }, func() fyne.CanvasObject { return newRow() }, func(i int, o fyne.CanvasObject) { f.fill(i, o.(*row)) })
	f.rows.HideSeparators = true
	headings := newRow()
	headings.cell = func(column int) (string, look.Style) {
		if column >= int(library.ByEvent) {
			return "", headingStyle
		}
		return words.Get(columns[column].key), headingStyle
	}
	headings.clicked = func(int, *desktop.MouseEvent) {}
	size := fyne.NewSize(width, float32(min(len(games), mostRows)+1)*(rowHeight+4)+12)
	f.Content = container.NewGridWrap(size, look.NewBox(container.NewBorder(headings, nil, nil, nil, f.rows), 5))
	return f
}

// Choose marks a row, or the nearest that there is.
func (f *FileGames) Choose(i int) {
	f.Chosen = min(max(i, 0), len(f.games)-1)
	f.rows.Refresh()
	f.rows.ScrollTo(f.Chosen)
}

func (f *FileGames) fill(i int, r *row) {
	found, asked := f.read[i]
	if !asked {
		f.read[i] = nil
		background.Run(f.dispatch, func(context.Context) *fileGame {
			if file, _ := f.games[i].Read(); file.Record != nil { // Opening the game tells of any fault.
				return &fileGame{library.Describe(file.Record)}
			}
			return &fileGame{}
		}, func(g *fileGame) {
			f.read[i] = g
			f.rows.RefreshItem(i)
		})
	}
	r.selected, r.clicked = i == f.Chosen, func(int, *desktop.MouseEvent) { f.Choose(i) }
	r.cell = func(column int) (text string, style look.Style) {
		switch {
		case found == nil, column >= int(library.ByEvent): // The last columns tell of what only an index knows.
		case found.game != nil:
			text = columns[column].text(found.game)
		case column == int(library.ByOpening):
			text = words.Get("library.unreadable_game")
		}
		return text, look.Style{Size: 13, Color: look.Ink}
	}
	r.Refresh()
}
