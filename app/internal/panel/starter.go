package panel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// StarterHeight is the height of a panel that has not been started.
const StarterHeight = 96

// NewStarter returns the content of a panel that has not been started: the text of
// a key, which says what it does, and a button for each command. The first stands out.
func (h *Host) NewStarter(about string, commands ...command.Command) fyne.CanvasObject {
	const inset, buttonHeight = 10, 30
	style := look.Style{Size: 13, Color: look.Muted}
	text, row := look.NewParagraph(words.Get(about), style, 0), look.NewButtonRow()
	var buttons []fyne.CanvasObject
	for i, c := range commands {
		b := look.NewButton(c.Text(), nil, func() {
			h.Preview.ReturnToMainLine()
			c.Do()
		})
		b.SetChosen(i == 0)
		buttons = append(buttons, b)
	}
	row.Set(buttons...)
	return container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		width := size.Width - 2*inset
		height := style.Height(text.Text(), width)
		look.Place(text, inset, inset-2, width, height)
		look.Place(row.Container, inset, inset+height+4, width, buttonHeight)
	}}, text, row.Container)
}
