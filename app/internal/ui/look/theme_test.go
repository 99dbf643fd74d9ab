package look

import (
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"
)

func TestSideMarksAreFilledOrHollowInTheTextsColour(t *testing.T) {
	test.NewTempApp(t)
	for _, theme := range []Theme{{Light: true}, {Dark: true}} {
		fyne.CurrentApp().Settings().SetTheme(theme)
		for _, bold := range []bool{false, true} {
			for mark, filled := range map[string]bool{"▲": true, "☗": true, "△": false, "☖": false} {
				text := &canvas.Text{}
				Style{Size: 14, Color: Ink, Bold: bold}.Put(text, mark, fyne.Position{}, fyne.Size{})
				picture := software.Render(text, theme)
				middle := picture.Bounds().Max.Div(2)
				isPale := color.GrayModel.Convert(picture.At(middle.X, middle.Y)).(color.Gray).Y > 128
				if hasInk := isPale == theme.Dark; hasInk != filled {
					t.Errorf("%s in %+v, bold %v: filled is %v", mark, theme, bold, hasInk)
				}
			}
		}
	}
}
