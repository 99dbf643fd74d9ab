package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Tile is a title over a line of detail, as large as its place.
type Tile struct {
	widget.BaseWidget
	Title, Detail string
	// Share, if set, is drawn as a bar.
	Share   *float32
	Primary bool
	off     bool
}

// Card returns the tile as something to read.
func (t *Tile) Card() fyne.CanvasObject {
	t.ExtendBaseWidget(t)
	return NewCard(t, 0)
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
	return container.NewStack(NewCard(button, 1), t)
}

// CreateRenderer implements fyne.Widget.
func (t *Tile) CreateRenderer() fyne.WidgetRenderer {
	title, detail, track, bar := &canvas.Text{}, &canvas.Text{}, &canvas.Rectangle{}, &canvas.Rectangle{}
	draw := func(size fyne.Size) {
		const inset, barHeight = 12, 4
		large := Style{Size: float32(int(min(20, max(15, size.Height/5.2)))), Color: Ink, Bold: true}
		small := Style{Size: 12, Color: Muted}
		if t.Primary {
			large.Color, small.Color = theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnPrimary
		} else if t.off {
			large.Color = Muted
		}
		width := size.Width - 2*inset
		for large.Size > 12 && large.Width(t.Title) > width {
			large.Size--
		}
		titleHeight, detailHeight := float32(int(large.Size*1.5)), float32(18)
		height, share := titleHeight+detailHeight, float32(0)
		if t.Share != nil {
			height, share = height+2*barHeight, *t.Share
		}
		y := float32(int((size.Height - height) / 2))
		large.Put(title, large.Shorten(t.Title, width), fyne.NewPos(inset, y), fyne.NewSize(width, titleHeight))
		small.Put(detail, small.Shorten(t.Detail, width), fyne.NewPos(inset, y+titleHeight), fyne.NewSize(width, detailHeight))
		SetVisible(track, t.Share != nil)
		SetVisible(bar, share > 0)
		Fill(track, theme.ColorNameButton)
		Fill(bar, Accent)
		track.CornerRadius, bar.CornerRadius = barHeight/2, barHeight/2
		Place(track, inset, y+height-barHeight-2, width, barHeight)
		Place(bar, inset, y+height-barHeight-2, max(barHeight, width*share), barHeight)
	}
	return &Drawing{Widget: t, Parts: []fyne.CanvasObject{title, detail, track, bar}, Min: Fixed(0, 0), Draw: draw}
}
