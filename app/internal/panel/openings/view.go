package openings

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/chart"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
)

// view is the panel's widgets.
type view struct {
	panel        *Panel
	content      *fyne.Container
	whose, games *look.Button
	list         *widget.List
	rows         []chart.Row
	// notice stands in place of the list.
	notice          *look.Paragraph
	newMove, invite *look.Button
}

var whoseKeys = [...]string{"library.whose.all", "library.whose.black", "library.whose.white"}

func newView(p *Panel) *view {
	v := &view{panel: p, notice: look.NewHeading("")}
	v.whose = look.NewMenuButton("", func(b *look.Button) { command.ShowMenu(b, p.whoseChoices()) })
	v.games = look.NewQuietButton("", theme.SearchIcon(), p.host.FindPosition)
	v.newMove = look.NewQuietButton("", nil, func() {
		if n := p.inLibrary.newMove; n != nil && p.host.Doc.Holds(n) {
			p.host.Doc.GoTo(n.Parent())
		}
	})
	v.invite = look.NewButton(words.Get("library.add_folder"), theme.FolderOpenIcon(), p.host.AddLibraryFolder)
	v.list = chart.NewList(&v.rows, 90, 102)
	books := look.NewMenuButton(words.Get("openings.books"), func(b *look.Button) { command.ShowMenu(b, p.bookCommands().Children) })
	names := look.NewButton(words.Get("glossary.button"), nil, p.explainNames)
	v.content = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		const edge, button = 4, 26
		right := size.Width - edge - books.MinSize().Width
		look.Place(books, right, edge, books.MinSize().Width, button)
		look.Place(v.whose, edge, edge, v.whose.MinSize().Width, button)
		width := min(v.games.MinSize().Width, right-edge-v.whose.MinSize().Width)
		look.Place(v.games, right-width, edge, width, button)
		top, bottom := float32(2*edge+button), size.Height-edge-button
		left := size.Width - edge - names.MinSize().Width
		look.Place(names, left, bottom, names.MinSize().Width, button)
		// Without folders there is no game to leave, so these two never show together.
		look.Place(v.newMove, edge, bottom, left-2*edge, button)
		look.Place(v.invite, edge, bottom, left-2*edge, button)
		look.Place(v.list, edge, top, size.Width-2*edge, bottom-top)
		look.Place(v.notice, 3*edge, top, size.Width-6*edge, bottom-top)
	}}, v.whose, v.games, names, books, v.list, v.notice, v.newMove, v.invite)
	return v
}

func (p *Panel) whoseChoices() (choices []command.Command) {
	for whose, key := range whoseKeys {
		choices = append(choices, command.Command{Name: key, Do: func() {
			p.Whose = whose
			p.refresh()
		}})
	}
	return choices
}

func (v *view) update() {
	p, found := v.panel, &v.panel.inLibrary
	v.rows = p.bookRows()
	if len(v.rows) > 0 && len(found.explored.Moves) > 0 {
		v.rows = append(v.rows, chart.Row{Heading: words.Get("library.title")})
	}
	v.rows = append(v.rows, p.gameRows()...)
	v.whose.SetLabel(words.Get(whoseKeys[p.Whose]))
	v.games.SetLabel(strconv.Itoa(found.explored.Games))
	hasNoFolders, notice := found.index != nil && len(found.index.Folders) == 0, ""
	switch {
	case len(v.rows) > 0:
	case found.index == nil:
		notice = words.Get("library.loading")
	case hasNoFolders && len(p.inBooks.found) > 0:
		notice = words.Get("openings.no_book_move")
	case hasNoFolders:
		notice = words.Get("openings.no_folders")
	case p.Whose > 0 && len(p.host.Data.Settings.Get().Names) == 0:
		notice = words.Get("library.no_names")
	default:
		notice = words.Get("openings.none")
	}
	v.notice.Set(notice, look.Style{Size: 12, Color: look.Muted, Align: fyne.TextAlignCenter})
	if found.newMove != nil {
		v.newMove.SetLabel(words.Get("openings.departure", p.host.Doc.Number(found.newMove)))
	}
	look.SetVisible(v.newMove, found.newMove != nil && !hasNoFolders)
	look.SetVisible(v.invite, hasNoFolders && len(v.rows)+len(p.inBooks.found) == 0)
	look.SetVisible(v.games, found.explored.Games > 0)
	look.Rearrange(v.content)
	v.list.Refresh()
}

// moveRow plays a move at a click, and marks the record's next one.
func (p *Panel) moveRow(position *board.Position, m board.Move) chart.Row {
	doc, from := p.host.Doc, *position
	next := doc.Node().Ply() + 1
	return chart.Row{
		Label:    words.Move(notation.Describe(position, m, doc.LastMove().Move())),
		Selected: next < len(doc.Line()) && doc.Line()[next].Move() == m, Tapped: func() { p.play(from, m) },
	}
}

// gameRows has the mover's win rate beside each move's games.
func (p *Panel) gameRows() (rows []chart.Row) {
	found := &p.inLibrary
	for _, played := range found.explored.Moves {
		figure := strconv.Itoa(played.Games)
		if rate, known := played.For(found.position.Turn()).WinRate(); known {
			figure += fmt.Sprintf(" · %d%%", rate)
		}
		row := p.moveRow(&found.position, played.Move)
		row.Figure, row.Parts = figure, chart.Results(played.Games, played.BlackWins, played.WhiteWins, [2]fyne.ThemeColorName{look.Black, look.White})
		rows = append(rows, row)
	}
	return rows
}
