package app

import (
	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
)

func (w *window) editCommands() []command {
	var formats []command
	for _, format := range []kifio.Format{kifio.KIF, kifio.KI2, kifio.CSA, kifio.JKF, kifio.USI, kifio.SFEN, kifio.BOD} {
		formats = append(formats, command{label: words.Get("copy." + string(format)), do: func() { w.copyAs(format) }})
	}
	return []command{
		{
			label: words.Get("toolkit.Undo"), shortcut: &fyne.ShortcutUndo{}, forFields: true, do: w.undo,
			enabled: func() bool {
				return w.practising() || w.studying() && w.current.doc.CanUndo() || w.variantCan((*variant.Document).CanUndo)
			},
		},
		{
			label: words.Get("toolkit.Redo"), shortcut: &fyne.ShortcutRedo{}, second: look.SecondRedo, forFields: true,
			enabled: func() bool {
				return w.studying() && w.current.doc.CanRedo() || w.variantCan((*variant.Document).CanRedo)
			}, do: w.redo,
		},
		{},
		{
			label: words.Get("menu.copy_record"), shortcut: &fyne.ShortcutCopy{}, forFields: true, do: w.copyRecord,
			enabled: func() bool { return w.hasBoard() || w.onVariant() },
		},
		{label: words.Get("menu.copy_position"), shortcut: control(fyne.KeyB), enabled: w.hasBoard, do: func() { w.copyAs(kifio.SFEN) }},
		{label: words.Get("menu.copy_as"), enabled: w.hasBoard, children: formats},
		{label: words.Get("menu.copy_line"), enabled: w.studying, do: func() { w.current.study.CopyLine() }},
		{label: words.Get("menu.paste"), shortcut: &fyne.ShortcutPaste{}, forFields: true, do: w.paste},
		{},
		{label: words.Get("menu.headers"), shortcut: control(fyne.KeyI), enabled: w.studying, do: func() { w.current.study.EditHeaders() }},
		{label: words.Get("menu.edit_position"), enabled: w.hasBoard, do: func() { w.openEditor(true) }},
	}
}

func (w *window) undo() {
	switch {
	case w.practising():
		w.current.practice.TakeBack()
	case w.onVariant():
		w.current.variant.Undo()
	default:
		w.current.doc.Undo()
	}
}

func (w *window) redo() {
	if w.onVariant() {
		w.current.variant.Redo()
	} else {
		w.current.doc.Redo()
	}
}

func (w *window) copyRecord() {
	if w.onVariant() {
		w.copyHistory()
	} else {
		w.copyAs(kifio.KIF)
	}
}
