package home

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
)

// face is what a tile says.
type face struct {
	widget.BaseWidget
	title, detail string
	// share is how much of the tile's set is solved; a negative one shows no bar.
	share        float32
	primary, off bool
}

// newTile returns a large button with a face. A nil action disables it.
func newTile(f *face, action func()) fyne.CanvasObject {
	f.ExtendBaseWidget(f)
	button := look.NewQuietButton("", nil, action)
	if f.primary {
		button.Importance = widget.HighImportance
	}
	f.off = action == nil
	look.SetEnabled(button, !f.off)
	return container.NewStack(look.NewCard(button, 1), f)
}

func (f *face) CreateRenderer() fyne.WidgetRenderer {
	title, detail, track, bar := &canvas.Text{}, &canvas.Text{}, &canvas.Rectangle{}, &canvas.Rectangle{}
	draw := func(size fyne.Size) {
		const inset, barHeight = 12, 4
		large := look.Style{Size: float32(int(min(20, max(14, size.Height/5.2)))), Color: look.Ink, Bold: true}
		small := look.Style{Size: 12, Color: look.Muted}
		if f.primary {
			large.Color, small.Color = theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnPrimary
		} else if f.off {
			large.Color = look.Muted
		}
		width := size.Width - 2*inset
		for large.Size > 12 && large.Width(f.title) > width {
			large.Size--
		}
		titleHeight, detailHeight := float32(int(large.Size*1.5)), float32(18)
		height := titleHeight + detailHeight
		if f.share >= 0 {
			height += 2 * barHeight
		}
		y := float32(int((size.Height - height) / 2))
		large.Put(title, large.Shorten(f.title, width), fyne.NewPos(inset, y), fyne.NewSize(width, titleHeight))
		small.Put(detail, small.Shorten(f.detail, width), fyne.NewPos(inset, y+titleHeight), fyne.NewSize(width, detailHeight))
		look.SetVisible(track, f.share >= 0)
		look.SetVisible(bar, f.share > 0)
		look.Fill(track, theme.ColorNameButton)
		look.Fill(bar, look.Accent)
		track.CornerRadius, bar.CornerRadius = barHeight/2, barHeight/2
		look.Place(track, inset, y+height-barHeight-2, width, barHeight)
		look.Place(bar, inset, y+height-barHeight-2, max(barHeight, width*f.share), barHeight)
	}
	return &look.Drawing{Widget: f, Parts: []fyne.CanvasObject{title, detail, track, bar}, Min: look.Fixed(0, 0), Draw: draw}
}
