package dock

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
)

// Sizes remembers how large the user has dragged panes.
type Sizes interface {
	// PaneSize is 0 for a pane that has not been dragged.
	PaneSize(name string) float32
	SetPaneSizes(sizes map[string]float32)
}

// Border is the gap between two panes, which the user can drag.
type Border struct {
	widget.BaseWidget
	upright bool
	moved   func(by float32)
	dropped func()
	// from is the pointer's place when the drag began, or nil.
	from    *fyne.Position
	hovered bool
}

// NewBorder returns a border between two panes side by side if upright, and else
// one above the other. Moved gets the distance from where the drag began.
func NewBorder(upright bool, moved func(by float32), dropped func()) *Border {
	b := &Border{upright: upright, moved: moved, dropped: dropped}
	b.ExtendBaseWidget(b)
	return b
}

// Dragged implements fyne.Draggable.
func (b *Border) Dragged(e *fyne.DragEvent) {
	if b.from == nil {
		b.from = new(e.AbsolutePosition.Subtract(e.Dragged))
	}
	if way := e.AbsolutePosition.Subtract(*b.from); b.upright {
		b.moved(way.X)
	} else {
		b.moved(way.Y)
	}
}

// DragEnd implements fyne.Draggable.
func (b *Border) DragEnd() {
	b.from = nil
	b.dropped()
	b.Refresh()
}

// Cursor implements desktop.Cursorable.
func (b *Border) Cursor() desktop.Cursor {
	if b.upright {
		return desktop.HResizeCursor
	}
	return desktop.VResizeCursor
}

// MouseIn implements desktop.Hoverable.
func (b *Border) MouseIn(*desktop.MouseEvent) { b.hover(true) }

// MouseMoved implements desktop.Hoverable.
func (b *Border) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (b *Border) MouseOut() { b.hover(false) }

func (b *Border) hover(hovered bool) {
	b.hovered = hovered
	b.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (b *Border) CreateRenderer() fyne.WidgetRenderer {
	const long, thick = 28, 2
	handle := &canvas.Rectangle{}
	return &look.Drawing{Widget: b, Parts: []fyne.CanvasObject{handle}, Min: look.Fixed(0, 0), Draw: func(size fyne.Size) {
		ink, width, height := look.Outline, float32(long), float32(thick)
		if b.hovered || b.from != nil {
			ink = look.Accent
		}
		if b.upright {
			width, height = height, width
		}
		look.Fill(handle, ink)
		look.Place(handle, (size.Width-width)/2, (size.Height-height)/2, width, height)
	}}
}
