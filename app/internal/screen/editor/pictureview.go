package editor

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/board"
)

// pictureView shows the picture with its doubtful squares outlined, and lets the user drag a box in it.
type pictureView struct {
	widget.BaseWidget
	editor     *Editor
	showsWhole bool
	// from and to are corners of the box, while it is dragged.
	from, to fyne.Position
	dragging bool
}

func newPictureView(e *Editor) *pictureView {
	v := &pictureView{editor: e}
	v.ExtendBaseWidget(v)
	return v
}

// shown returns what is in view, where its corner is, and the size of one of the picture's pixels.
func (v *pictureView) shown() (shown excerpt, corner fyne.Position, scale float32) {
	p, size := v.editor.draft.now().picture, v.Size()
	if shown = p.near; v.showsWhole {
		shown = p.whole
	}
	width, height := float32(shown.part.Dx()), float32(shown.part.Dy())
	scale = min(size.Width/width, size.Height/height)
	return shown, fyne.NewPos((size.Width-width*scale)/2, (size.Height-height*scale)/2), scale
}

// box returns the dragged box in the picture's pixels.
func (v *pictureView) box() image.Rectangle {
	shown, corner, scale := v.shown()
	from, to := v.from.Subtract(corner), v.to.Subtract(corner)
	return image.Rect(int(from.X/scale), int(from.Y/scale), int(to.X/scale), int(to.Y/scale)).Add(shown.part.Min).Intersect(shown.part)
}

// Cursor implements desktop.Cursorable.
func (*pictureView) Cursor() desktop.Cursor { return desktop.CrosshairCursor }

// Dragged implements fyne.Draggable.
func (v *pictureView) Dragged(e *fyne.DragEvent) {
	if !v.dragging {
		v.from, v.dragging = e.Position.Subtract(e.Dragged), true
	}
	v.to = e.Position
	v.Refresh()
}

// DragEnd implements fyne.Draggable. A box too small for a board is a slip of the hand.
func (v *pictureView) DragEnd() {
	const leastSide = 45
	v.dragging = false
	v.Refresh()
	if box := v.box(); min(box.Dx(), box.Dy()) >= leastSide {
		v.editor.readWithin(box)
	}
}

// CreateRenderer implements fyne.Widget.
func (v *pictureView) CreateRenderer() fyne.WidgetRenderer {
	img := &canvas.Image{}
	parts := []fyne.CanvasObject{img}
	// There is an outline for each square, and the last is for the box.
	outlines := make([]canvas.Rectangle, board.NoSquare+1)
	for i := range outlines {
		outlines[i].StrokeColor, outlines[i].StrokeWidth = look.RGBA(boardview.DoubtLine), 2
		parts = append(parts, &outlines[i])
	}
	draw := func(fyne.Size) {
		shown, corner, scale := v.shown()
		place := func(o fyne.CanvasObject, r image.Rectangle) {
			r = r.Sub(shown.part.Min)
			look.Place(o, corner.X+float32(r.Min.X)*scale, corner.Y+float32(r.Min.Y)*scale, float32(r.Dx())*scale, float32(r.Dy())*scale)
		}
		place(img, shown.part)
		if img.Image != shown.image {
			img.Image = shown.image
			img.Refresh()
		}
		now := v.editor.draft.now()
		grid := now.picture.reading.Board
		var boxes [board.NoSquare + 1]image.Rectangle
		for _, d := range now.doubts() {
			x, y := 9-d.Square.File(), d.Square.Rank()-1
			boxes[d.Square] = image.Rect(x*grid.Dx()/9, y*grid.Dy()/9, (x+1)*grid.Dx()/9, (y+1)*grid.Dy()/9).Add(grid.Min)
		}
		if v.dragging {
			boxes[board.NoSquare] = v.box()
		} else if v.showsWhole {
			boxes[board.NoSquare] = grid
		}
		for i, box := range &boxes {
			look.SetVisible(&outlines[i], !box.Empty())
			place(&outlines[i], box)
		}
	}
	return &look.Drawing{Widget: v, Parts: parts, Min: look.Fixed(100, 100), Draw: draw}
}
