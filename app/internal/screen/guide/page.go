// Package guide is the screen that introduces the pieces and the notation.
package guide

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// width lets the page fit the smallest window.
const width float32 = 840

var textStyle = look.Style{Size: 12, Color: look.Ink}

func newPage() fyne.CanvasObject {
	rules := look.NewParagraph(words.Sentences(words.Get("guide.legend"), words.Get("guide.promotion")), textStyle, width)
	return rows(4, newPieces(), rules, widget.NewSeparator(), container.NewGridWithColumns(2,
		rows(3,
			term("▲☗ △☖", "guide.side"), term("７六歩", "guide.square"), term("同", "guide.same"),
			term("成　不成", "guide.promote")),
		rows(3,
			term("打", "guide.drop"), term("上　引　寄", "guide.motion"), term("左　右　直", "guide.lateral"),
			term("まで3手詰", "guide.end"), term("P-7f", "guide.western"))))
}

func rows(gap float32, objects ...fyne.CanvasObject) fyne.CanvasObject {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), objects...)
}

func term(written, key string) fyne.CanvasObject {
	const termWidth = 78
	return container.NewHBox(
		rows(0, look.NewParagraph(written, look.Style{Size: 13, Color: look.Accent, Bold: true}, termWidth)),
		look.NewParagraph(words.Get(key), textStyle, width/2-termWidth-look.Gap))
}
