package app

import (
	"fyne.io/fyne/v2"

	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
)

func (w *window) viewCommands() []command {
	stepping := func() bool { return w.studying() || w.reviewing() }
	step := func(key string, plies int, keys ...fyne.KeyName) command {
		enabled := func() bool { return stepping() || w.onVariant() }
		return command{label: words.Get(key), keys: plain(keys...), enabled: enabled, inPreview: true, do: func() { w.current.step(plies) }}
	}
	sidestep := func(key string, places int, arrow fyne.KeyName) command {
		return command{label: words.Get(key), keys: []stroke{{arrow, true}}, enabled: stepping, inPreview: true, do: func() { w.current.cursor().StepVariation(places) }}
	}
	return []command{
		step("menu.next", 1, fyne.KeyRight, fyne.KeyDown),
		step("menu.previous", -1, fyne.KeyLeft, fyne.KeyUp),
		step("menu.start", -movelist.ToEnd, fyne.KeyHome),
		step("menu.end", movelist.ToEnd, fyne.KeyEnd),
		{},
		sidestep("menu.next_variation", 1, fyne.KeyDown),
		sidestep("menu.previous_variation", -1, fyne.KeyUp),
		{label: words.Get("menu.main_line"), keys: plain(fyne.KeyM), enabled: stepping, inPreview: true, do: func() { w.current.cursor().ReturnToMainLine() }},
		{},
		{label: words.Get("menu.flip"), keys: plain(fyne.KeyF), enabled: w.hasBoard, inPreview: true, do: func() { w.current.Board.Flip() }},
		{label: words.Get("menu.next_tab"), shortcut: control(fyne.KeyPageDown), do: func() { w.stepTab(1) }},
		{label: words.Get("menu.previous_tab"), shortcut: control(fyne.KeyPageUp), do: func() { w.stepTab(-1) }},
		{},
		{label: words.Get("menu.settings"), shortcut: control(fyne.KeyComma), do: w.showSettings},
	}
}
