package app

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tsugiban/app/internal/look"
	"tsugiban/app/internal/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// command is an item of a menu; the zero value is a separator.
type command struct {
	label string
	// Shortcuts have a modifier, and work everywhere. Keys have none but Shift,
	// and work while no text field has the focus.
	shortcut, second fyne.Shortcut
	keys             []stroke
	// enabled is nil for a command that always is.
	enabled  func() bool
	do       func()
	children []command
	// forFields is set if a text field with the focus takes the shortcut instead.
	forFields bool
}

type stroke struct {
	key   fyne.KeyName
	shift bool
}

func plain(keys ...fyne.KeyName) (strokes []stroke) {
	for _, key := range keys {
		strokes = append(strokes, stroke{key: key})
	}
	return strokes
}

func control(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func controlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

func (w *window) studying() bool { return w.current.doc != nil }

// commands returns the menus.
func (w *window) commands() []command {
	return []command{
		{label: words.Get("menu.file"), children: w.fileCommands()},
		{label: words.Get("menu.edit"), children: w.editCommands()},
		{label: words.Get("menu.move"), children: w.moveCommands()},
		{label: words.Get("menu.view"), children: w.viewCommands()},
		{label: words.Get("menu.analysis"), children: w.analysisCommands()},
		{label: words.Get("menu.practice"), children: w.practiceCommands()},
		{label: words.Get("menu.help"), children: []command{
			{label: words.Get("menu.keys"), keys: plain(fyne.KeyF1), do: w.showKeys},
			{label: words.Get("menu.about"), do: w.showAbout},
		}},
	}
}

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
		{label: words.Get("menu.open"), shortcut: control(fyne.KeyO), do: w.chooseAndOpen},
		{label: words.Get("menu.sample"), do: w.openSample},
		{},
		{label: words.Get("menu.save"), shortcut: control(fyne.KeyS), enabled: w.studying, do: func() { w.save(w.current, nil) }},
		{label: words.Get("menu.save_as"), shortcut: controlShift(fyne.KeyS), enabled: w.studying, do: func() { w.saveAs(w.current, "", nil) }},
		{label: words.Get("menu.save_format"), enabled: w.studying, children: formats},
	}, w.fileTypeCommands(), []command{
		{},
		{label: words.Get("menu.close"), shortcut: control(fyne.KeyW), do: func() { w.closeTab(w.current) }},
		{label: words.Get("toolkit.Quit"), shortcut: control(fyne.KeyQ), do: w.quit},
	})
}

func (w *window) editCommands() []command {
	var formats []command
	for _, format := range []kifio.Format{kifio.KIF, kifio.KI2, kifio.CSA, kifio.JKF, kifio.USI, kifio.SFEN, kifio.BOD} {
		formats = append(formats, command{label: words.Get("copy." + string(format)), do: func() { w.copyAs(format) }})
	}
	return []command{
		{
			label: words.Get("toolkit.Undo"), shortcut: &fyne.ShortcutUndo{}, forFields: true, do: w.undo,
			enabled: func() bool { return w.practising() || w.studying() && w.current.doc.CanUndo() },
		},
		{
			label: words.Get("toolkit.Redo"), shortcut: &fyne.ShortcutRedo{}, second: look.SecondRedo, forFields: true,
			enabled: func() bool { return w.studying() && w.current.doc.CanRedo() }, do: func() { w.current.doc.Redo() },
		},
		{},
		{label: words.Get("menu.copy_record"), shortcut: &fyne.ShortcutCopy{}, forFields: true, enabled: w.hasBoard, do: func() { w.copyAs(kifio.KIF) }},
		{label: words.Get("menu.copy_position"), shortcut: control(fyne.KeyB), enabled: w.hasBoard, do: func() { w.copyAs(kifio.SFEN) }},
		{label: words.Get("menu.copy_as"), enabled: w.hasBoard, children: formats},
		{label: words.Get("menu.copy_line"), enabled: w.studying, do: func() { w.current.study.CopyLine() }},
		{label: words.Get("menu.paste"), shortcut: &fyne.ShortcutPaste{}, forFields: true, do: w.paste},
		{},
		{label: words.Get("menu.comment"), keys: plain(fyne.KeyC), enabled: w.studying, do: func() { w.current.study.EditComment() }},
		{label: words.Get("menu.bookmark"), enabled: w.studying, do: func() { w.current.study.EditBookmark() }},
		{label: words.Get("menu.headers"), shortcut: control(fyne.KeyI), enabled: w.studying, do: func() { w.current.study.EditHeaders() }},
	}
}

func (w *window) undo() {
	if w.practising() {
		w.current.practice.TakeBack()
	} else {
		w.current.doc.Undo()
	}
}

func (w *window) moveCommands() []command {
	var endings []command
	for _, e := range []record.Ending{
		record.Resigned, record.Mated, record.Suspended, record.Sennichite, record.Impasse, record.TimeUp,
		record.Declared, record.FoulWin, record.FoulLoss, record.NoMate, record.ForfeitWin, record.ForfeitLoss,
	} {
		label := strings.TrimSpace(e.String() + "  " + words.EndingGloss(e))
		endings = append(endings, command{label: label, do: func() { w.current.study.End(e) }})
	}
	reorder := func(key string, places int) command {
		return command{
			label: words.Get(key), enabled: func() bool { return w.studying() && w.current.doc.CanReorder(places) },
			do: func() { w.current.doc.Reorder(places) },
		}
	}
	return []command{
		{label: words.Get("menu.type_move"), keys: plain(fyne.KeySlash), enabled: w.hasBoard, do: func() { w.current.TypeMove() }},
		{label: words.Get("menu.ending"), enabled: w.studying, children: endings},
		{},
		{
			label: words.Get("menu.make_main"), do: func() { w.current.doc.MakeMainLine() },
			enabled: func() bool { return w.studying() && !w.current.doc.OnMainLine(w.current.doc.Node()) },
		},
		reorder("menu.move_up", -1),
		reorder("menu.move_down", 1),
		{label: words.Get("menu.delete"), keys: plain(fyne.KeyDelete), enabled: w.studying, do: func() { w.current.study.Delete() }},
	}
}

func (w *window) viewCommands() []command {
	stepping := func() bool { return w.studying() || w.reviewing() }
	step := func(key string, plies int, keys ...fyne.KeyName) command {
		return command{label: words.Get(key), keys: plain(keys...), enabled: stepping, do: func() { w.current.cursor().Step(plies) }}
	}
	sidestep := func(key string, places int, arrow fyne.KeyName) command {
		return command{label: words.Get(key), keys: []stroke{{arrow, true}}, enabled: stepping, do: func() { w.current.cursor().StepVariation(places) }}
	}
	return []command{
		step("menu.next", 1, fyne.KeyRight, fyne.KeyDown),
		step("menu.previous", -1, fyne.KeyLeft, fyne.KeyUp),
		step("menu.start", -movelist.ToEnd, fyne.KeyHome),
		step("menu.end", movelist.ToEnd, fyne.KeyEnd),
		{},
		sidestep("menu.next_variation", 1, fyne.KeyDown),
		sidestep("menu.previous_variation", -1, fyne.KeyUp),
		{label: words.Get("menu.main_line"), keys: plain(fyne.KeyM), enabled: stepping, do: func() { w.current.cursor().ReturnToMainLine() }},
		{},
		{label: words.Get("menu.flip"), keys: plain(fyne.KeyF), enabled: w.hasBoard, do: func() { w.current.Board.Flip() }},
		{label: words.Get("menu.next_tab"), shortcut: control(fyne.KeyPageDown), do: func() { w.stepTab(1) }},
		{label: words.Get("menu.previous_tab"), shortcut: control(fyne.KeyPageUp), do: func() { w.stepTab(-1) }},
	}
}

func (w *window) analysisCommands() []command {
	// Items do not follow a search's progress: enabling one closes any open menu.
	open := func() bool { return w.studying() && w.current.study.Mate.IsOpen() }
	return []command{
		{label: words.Get("menu.search_mate"), shortcut: control(fyne.KeyE), enabled: w.studying, do: func() { w.current.study.Mate.Search() }},
		{label: words.Get("menu.check_cooks"), shortcut: controlShift(fyne.KeyE), enabled: w.studying, do: func() { w.current.study.Mate.CheckCooks() }},
		{label: words.Get("menu.stop_search"), enabled: open, do: func() { w.current.study.Mate.Stop() }},
		{label: words.Get("menu.add_mate"), enabled: open, do: func() { w.current.study.Mate.Add() }},
		{label: words.Get("menu.close_mate"), enabled: open, do: func() { w.current.study.Mate.Close() }},
	}
}
