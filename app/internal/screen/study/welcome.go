package study

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tsugiban/tsume/practice"

	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// newWelcome returns the ways to begin, for the move list of a blank record.
func newWelcome(host *screen.Host, paste func(text string)) fyne.CanvasObject {
	tile := func(key string, primary bool, tapped func()) fyne.CanvasObject {
		return (&look.Tile{Title: words.Get(key), Detail: words.Get(key + ".detail"), Primary: primary}).Button(tapped)
	}
	records := container.NewGridWithRows(1,
		look.NewButton(words.Get("welcome.paste"), nil, screen.Paste(host, paste).Do),
		look.NewButton(words.Get("welcome.sample"), nil, func() { OpenSample(host) }))
	if len(host.Data.Window.Get().Recent) > 0 {
		records.Add(look.NewMenuButton(words.Get("welcome.recent"), func(b *look.Button) { command.ShowMenu(b, host.RecentFiles().Children) }))
	}
	course := look.NewQuietButton(words.Get("welcome.guide"), theme.HelpIcon(), func() { host.PractiseSet(practice.Course) })
	parts := []fyne.CanvasObject{
		tile("welcome.review", true, host.ChooseAndOpen), records, tile("welcome.play", false, func() { OfferGame(host) }),
		tile("welcome.practise", false, host.ShowPractice), tile("welcome.library", false, host.ShowLibrary), course,
	}
	const tiles, buttonHeight, gap, leastTile, tallestTile, widest = 4, 30, 6, 44, 84, 420
	const besideTiles = 2*buttonHeight + (tiles+3)*gap
	return container.NewVScroll(container.New(look.Arrangement{Min: fyne.NewSize(0, besideTiles+tiles*leastTile), Arrange: func(size fyne.Size) {
		width, tileHeight := min(size.Width-2*gap, widest), float32(int(min((size.Height-besideTiles)/tiles, tallestTile)))
		y := float32(int((size.Height-besideTiles-tiles*tileHeight)/2)) + gap
		for _, part := range parts {
			height := tileHeight
			if part == records || part == course {
				height = buttonHeight
			}
			look.Place(part, (size.Width-width)/2, y, width, height)
			y += height + gap
		}
	}}, parts...))
}
