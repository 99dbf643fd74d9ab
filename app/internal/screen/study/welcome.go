package study

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// newWelcome returns the ways to begin, for the move list of a blank record.
func newWelcome(host *screen.Host) fyne.CanvasObject {
	button := func(key string, icon fyne.Resource, name string) fyne.CanvasObject {
		b := look.NewButton(words.Get(key), icon, func() { host.Command(name).Do() })
		b.Alignment = widget.ButtonAlignLeading
		return b
	}
	open := button("welcome.open", theme.FolderOpenIcon(), "menu.open")
	if len(host.Data.Window.Get().Recent) > 0 {
		recent := look.NewMenuButton(words.Get("welcome.recent"), func(b *look.Button) { command.ShowMenu(b, host.Command("menu.recent").Children) })
		open = container.NewBorder(nil, nil, nil, recent, open)
	}
	text := look.NewParagraph(words.Get("welcome.text"), look.Style{Size: 13, Color: look.Muted, Align: fyne.TextAlignCenter}, 250)
	return container.NewVScroll(container.NewCenter(container.New(layout.NewCustomPaddedVBoxLayout(6), text, open,
		button("welcome.paste", theme.ContentPasteIcon(), "menu.paste"),
		button("welcome.library", theme.ListIcon(), "menu.library"),
		button("welcome.sample", theme.DocumentIcon(), "menu.sample"),
		button("welcome.play", theme.ComputerIcon(), "menu.play_game"),
		button("welcome.practise", theme.MediaPlayIcon(), "menu.practice_home"),
		button("welcome.guide", theme.HelpIcon(), "practice.set.course"))))
}
