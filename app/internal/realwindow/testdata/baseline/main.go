// Baseline is a near-empty window with Tsugiban's size and text font. Its
// rectangle has the colour of the board's lines, so both are seen alike.
package main

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/assets"
)

type withFont struct{ fyne.Theme }

var font = fyne.NewStaticResource("text.otf", assets.TextFont)

func (withFont) Font(fyne.TextStyle) fyne.Resource { return font }

func main() {
	a := app.NewWithID("io.tsugiban.Baseline")
	a.Settings().SetTheme(withFont{theme.DefaultTheme()})
	w := a.NewWindow("Baseline")
	line := canvas.NewRectangle(color.NRGBA{R: 0x3b, G: 0x29, B: 0x10, A: 0xff})
	line.SetMinSize(fyne.NewSize(4, 4))
	w.SetContent(container.NewBorder(widget.NewLabel("継ぎ盤"), nil, line, nil))
	w.Resize(fyne.NewSize(1280, 800))
	w.ShowAndRun()
}
