package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Tile is a title over a line or two of detail, as large as its place.
type Tile struct {
	widget.BaseWidget
	Title, Detail string
	// Share, if set, is drawn as a bar.
	Share *float32
	// Picture, if set, is square. It stands beside the words in a wide tile, and above them in any other.
	Picture fyne.CanvasObject
	Primary bool
	off     bool
}

// Box returns the tile as something to read.
func (t *Tile) Box() fyne.CanvasObject {
	t.ExtendBaseWidget(t)
	return NewBox(t, 0)
}

// Button returns the tile as a button. A nil action disables it.
func (t *Tile) Button(action func()) fyne.CanvasObject {
	t.ExtendBaseWidget(t)
	button := NewQuietButton("", nil, action)
	if t.Primary {
		button.Importance = widget.HighImportance
	}
	t.off = action == nil
	SetEnabled(button, !t.off)
	return container.NewStack(NewBox(button, 1), t)
}

// CreateRenderer implements fyne.Widget.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	title, details, track, bar := &canvas.Text{}, [...]*canvas.Text{{}, {}}, &canvas.Rectangle{}, &canvas.Rectangle{}
	draw := func(size fyne.Size) {
		const barHeight, lineHeight = 4, 18
		at, box := t.placePicture(size)
		large := Style{Size: float32(int(min(20, max(15, box.Height/5.2)))), Color: Ink, Bold: true}
		small := Style{Size: 12, Color: Muted}
		if t.Primary {
			large.Color, small.Color = theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnPrimary
		} else if t.off {
			large.Color = Muted
		}
		for large.Size > 12 && large.Width(t.Title) > box.Width {
			large.Size--
		}
		titleHeight := float32(int(large.Size * 1.5))
		height, share := titleHeight, float32(0)
		if t.Share != nil {
			height, share = height+2*barHeight, *t.Share
		}
		var lines [len(details)]string
		height += lineHeight * float32(copy(lines[:], small.Wrap(t.Detail, box.Width, min(len(lines), int(box.Height-height)/lineHeight))))
		y := at.Y + float32(int((box.Height-height)/2))
		large.Put(title, large.Shorten(t.Title, box.Width), fyne.NewPos(at.X, y), fyne.NewSize(box.Width, titleHeight))
		for i, line := range lines {
			small.Put(details[i], line, fyne.NewPos(at.X, y+titleHeight+lineHeight*float32(i)), fyne.NewSize(box.Width, lineHeight))
		}
		SetVisible(track, t.Share != nil)
		SetVisible(bar, share > 0)
		Fill(track, theme.ColorNameButton)
		Fill(bar, Accent)
		track.CornerRadius, bar.CornerRadius = barHeight/2, barHeight/2
		Place(track, at.X, y+height-barHeight-2, box.Width, barHeight)
		Place(bar, at.X, y+height-barHeight-2, max(barHeight, box.Width*share), barHeight)
	}
	parts := []fyne.CanvasObject{title, details[0], details[1], track, bar}
	if t.Picture != nil {
		parts = append(parts, t.Picture)
	}
	return &Drawing{Widget: t, Parts: parts, Min: Fixed(0, 0), Draw: draw}
}

// placePicture places the picture, if there is one, and returns the box that is left for the words.
func (t *Tile) placePicture(size fyne.Size) (at fyne.Position, box fyne.Size) {
	const inset, edge, captionHeight = 12, 8, 56
	switch {
	case t.Picture == nil:
		return fyne.NewPos(inset, 0), size.SubtractWidthHeight(2*inset, 0)
	case size.Width > 1.5*size.Height:
		side := max(0, size.Height-2*edge)
		Place(t.Picture, edge, edge, side, side)
		return fyne.NewPos(edge+side+inset, 0), size.SubtractWidthHeight(edge+side+2*inset, 0)
	}
	side := max(0, min(size.Width-2*edge, size.Height-edge-captionHeight))
	Place(t.Picture, float32(int(size.Width-side)/2), edge, side, side)
	return fyne.NewPos(inset, edge+side), size.SubtractWidthHeight(2*inset, edge+side)
}
