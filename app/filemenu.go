package app

import (
	"slices"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio"
)

func (w *window) fileCommands() []command {
	var handicaps, formats []command
	for _, h := range board.Handicaps()[1:] {
		handicaps = append(handicaps, command{label: words.Handicap(h), do: func() { w.newGame(h) }})
	}
	for _, name := range kifio.TypeNames() {
		formats = append(formats, command{label: words.Get("format." + name), do: func() { w.saveAs(w.current, name, nil) }})
	}
	return slices.Concat([]command{
		{label: words.Get("menu.new"), shortcut: control(fyne.KeyN), do: func() { w.newGame(board.Even) }},
		{label: words.Get("menu.new_handicap"), children: handicaps},
		{label: words.Get("menu.new_position"), do: func() { w.openEditor(false) }},
		w.variantCommand(),
		{label: words.Get("menu.open"), shortcut: control(fyne.KeyO), do: w.chooseAndOpen},
		w.recentMenu(),
		{label: words.Get("menu.sample"), do: w.openSample},
		{},
		{label: words.Get("menu.save"), shortcut: control(fyne.KeyS), enabled: w.canSave, do: func() { w.save(w.current, nil) }},
		{label: words.Get("menu.save_as"), shortcut: controlShift(fyne.KeyS), enabled: w.canSave, do: func() { w.saveAs(w.current, "", nil) }},
		{label: words.Get("menu.save_format"), enabled: w.studying, children: formats},
		w.exportCommand(),
	}, w.fileTypeCommands(), []command{
		{},
		{label: words.Get("menu.close"), shortcut: control(fyne.KeyW), do: func() { w.closeTab(w.current) }},
		{label: words.Get("toolkit.Quit"), shortcut: control(fyne.KeyQ), do: w.quit},
	})
}
