package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// check is the part of a page on which a position is checked against its picture:
// the picture, a row of doubtful squares, and a row for hands that were not read.
type check struct {
	editor        *Editor
	picture       *pictureView
	whole, turn   *look.Button
	doubts, hands *container.Scroll
}

func newCheck(e *Editor) *check {
	c := &check{editor: e, picture: newPictureView(e), doubts: container.NewHScroll(container.NewHBox()), hands: container.NewHScroll(container.NewHBox())}
	c.whole = look.NewButton(words.Get("picture.whole"), nil, func() {
		c.picture.showsWhole = !c.picture.showsWhole
		e.page.update()
	})
	c.turn = look.NewButton(words.Get("picture.turn_round"), nil, func() { e.step(e.draft.now().turnedRound()) })
	return c
}

func (c *check) update() {
	now := c.editor.draft.now()
	c.whole.SetChosen(c.picture.showsWhole)
	c.picture.Refresh()
	for row, objects := range map[*container.Scroll][]fyne.CanvasObject{c.doubts: c.doubtRow(now), c.hands: c.handRow(now)} {
		box := row.Content.(*fyne.Container)
		if focus := look.CanvasOf(row); focus != nil && len(box.Objects) > 0 {
			focus.Unfocus() // Space must not press a button that is no longer there.
		}
		box.Objects = objects
		look.SetVisible(row, len(objects) > 0)
		row.Refresh()
	}
}

func (c *check) doubtRow(now state) []fyne.CanvasObject {
	const mostShown = 6
	doubts, seen := now.doubts(), now.seen()
	if len(doubts) == 0 {
		return []fyne.CanvasObject{widget.NewLabel(words.Get("picture.no_doubts"))}
	}
	row := []fyne.CanvasObject{warning(), widget.NewLabel(words.Get("picture.doubts", len(doubts)))}
	for _, d := range doubts[:min(len(doubts), mostShown)] {
		right := look.NewButton(words.Get("picture.right"), theme.ConfirmIcon(), func() { c.editor.step(now.mended(d.Square, seen.At(d.Square))) })
		row = append(row, widget.NewSeparator(), boldLabel(words.Square(now.square(d.Square))), right)
		for _, other := range d.Others {
			row = append(row, c.pieceButton(other, now.mended(d.Square, other)))
		}
	}
	return row
}

func (c *check) handRow(now state) []fyne.CanvasObject {
	// Which hands are unknown depends on the board as it has been mended, but not on what was dealt.
	reading := *now.picture.reading
	reading.Setup = now.seen()
	for side := range board.White + 1 {
		reading.Setup.SetHand(side, now.picture.reading.Setup.Hand(side))
	}
	_, unknown := reading.Complete()
	_, isProblem := reading.Setup.Defender()
	var row []fyne.CanvasObject
	if len(unknown) > 0 {
		row = append(row, warning(), widget.NewLabel(words.Get("picture.hands_unread")))
	}
	for _, side := range unknown {
		row = append(row, boldLabel(words.SidesOf(false)[now.side(side)]))
		for _, kind := range board.HandKinds() {
			// A kind of which none was ever left over takes no room.
			if start := now.picture.start(); start.dealt(kind.Of(side)) != start || now.dealt(kind.Of(side)) != now {
				row = append(row, c.pieceButton(kind.Of(side), now.dealt(kind.Of(side))))
			}
		}
	}
	if isProblem && !reading.HandsRead && now.setup.IsFullSet() {
		row = append(row, widget.NewLabel(words.Get("picture.rest")))
	}
	return row
}

// pieceButton shows a piece, or none, as the picture would. It leads to another state.
func (c *check) pieceButton(piece board.Piece, next state) fyne.CanvasObject {
	button := look.NewButton("", nil, func() { c.editor.step(next) })
	if piece == board.NoPiece {
		button.Text = words.Get("picture.empty")
		return button
	}
	now := c.editor.draft.now()
	look.SetEnabled(button, next != now)
	face := boardview.FaceOf(piece.Kind().Of(now.side(piece.Color())), now.side(board.Black))
	return container.NewStack(button, container.NewCenter(boardview.NewPiece(face, rowHeight-4, next == now)))
}

func warning() fyne.CanvasObject {
	return widget.NewIcon(theme.NewWarningThemedResource(theme.WarningIcon()))
}

func boldLabel(text string) fyne.CanvasObject {
	return widget.NewLabelWithStyle(text, fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
}

const rowHeight = 36

// place puts the rows at the bottom of an area, and above them the picture beside the board.
func (c *check) place(left, top, width, height float32) {
	for _, row := range []*container.Scroll{c.hands, c.doubts} {
		if row.Visible() {
			look.Place(row, left, top+height-rowHeight, width, rowHeight)
			height -= rowHeight + look.Gap/2
		}
	}
	boardWidth := min(width*0.6, boardview.SetupWidthFor(height))
	look.Place(c.picture, left, top, width-boardWidth-look.Gap, height)
	look.Place(c.editor.view, left+width-boardWidth, top, boardWidth, height)
}
