package look

import (
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"
)

func TestSideMarksKeepTheirColours(t *testing.T) {
	test.NewTempApp(t)
	for _, theme := range []Theme{{Light: true}, {Dark: true}} {
		for _, bold := range []bool{false, true} {
			for mark, want := range map[string]uint8{"▲": 0, "☗": 0, "△": 255, "☖": 255} {
				fyne.CurrentApp().Settings().SetTheme(theme)
				text := &canvas.Text{}
				Style{Size: 14, Color: Ink, Bold: bold}.Put(text, mark, fyne.Position{}, fyne.Size{})
				picture := software.Render(text, theme)
				middle := picture.Bounds().Max.Div(2)
				if got := color.GrayModel.Convert(picture.At(middle.X, middle.Y)); got != (color.Gray{Y: want}) {
					t.Errorf("%s in %+v, bold %v: filled with %v", mark, theme, bold, got)
				}
			}
		}
	}
}
