package browser

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
)

// cell is one problem: its diagram, the attacker's hand, its length and how it has gone.
type cell struct {
	widget.BaseWidget
	box     practice.Listing
	diagram *boardview.Thumbnail
}

func newCell() *cell {
	c := &cell{diagram: boardview.NewThumbnail()}
	c.ExtendBaseWidget(c)
	return c
}

func (c *cell) set(box practice.Listing) {
	c.box = box
	c.diagram.Set(box.Problem.Start())
	c.Refresh()
}

func (c *cell) CreateRenderer() fyne.WidgetRenderer {
	const width, inset, boardHeight, line = 170, 7, 166, 17
	back, hand, length, difficulty, result := &canvas.Rectangle{}, &canvas.Text{}, &canvas.Text{}, &canvas.Text{}, &canvas.Text{}
	draw := func(size fyne.Size) {
		look.Frame(back, look.Surface)
		back.Resize(size)
		look.Place(c.diagram.Raster, inset, inset, width-2*inset, boardHeight)
		if c.box.Problem == nil {
			return
		}
		put := func(t *canvas.Text, text string, style look.Style, row float32) {
			style.Size = 12
			style.Put(t, style.Shorten(text, width-2*inset), fyne.NewPos(inset, inset+boardHeight+2+row*line), fyne.NewSize(width-2*inset, line))
		}
		p, mark, color := c.box.Problem, "", look.Accent
		if c.box.Result != practice.Untried {
			mark = resultName(c.box.Result)
		}
		if c.box.Result == practice.ToReview {
			color = look.Alarm
		}
		title := words.Task(p.Kind(), len(p.Solution()))
		if c.box.Favourite {
			title += " ★"
		}
		put(hand, handText(p.Start().Hand(board.Black)), look.Style{Color: look.Ink}, 0)
		put(length, title, look.Style{Color: look.Ink, Bold: true}, 1)
		put(result, mark, look.Style{Color: color, Bold: true, Align: fyne.TextAlignTrailing}, 1)
		// The difficulty would hint whether there is a mate.
		look.SetVisible(difficulty, mark == "" && p.Kind() != tsume.MateOrNot)
		put(difficulty, strconv.Itoa(p.Difficulty()), look.Style{Color: look.Muted, Align: fyne.TextAlignTrailing}, 1)
	}
	return &look.Drawing{
		Widget: c, Parts: []fyne.CanvasObject{back, c.diagram.Raster, hand, length, difficulty, result},
		Min: look.Fixed(width, boardHeight+2*inset+2*line), Draw: draw,
	}
}

// handText writes the pieces as the board shows them.
func handText(hand board.Hand) string {
	var pieces []string
	for _, kind := range board.HandKinds() {
		text := boardview.FaceOf(kind.Of(board.Black), board.Black).Text
		if count := hand.Count(kind); count > 1 {
			pieces = append(pieces, text+strconv.Itoa(count))
		} else if count == 1 {
			pieces = append(pieces, text)
		}
	}
	return artwork.SideMark(board.Black) + " " + cmp.Or(strings.Join(pieces, " "), "–")
}
