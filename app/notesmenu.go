package app

import (
	"fyne.io/fyne/v2"

	studyscreen "tsugiban/app/internal/screen/study"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

// notesCommands leaves items enabled that would change with every step, since
// each such change rebuilds the menu bar.
func (w *window) notesCommands() []command {
	var marks []command
	for _, mark := range record.Marks() {
		c := command{label: studyscreen.MarkLabel(mark), do: func() {
			if w.current.study.CanMark() {
				w.current.doc.ToggleMark(mark)
			}
		}}
		if len(mark) == 1 {
			c.keys = plain(fyne.KeyName(mark))
		}
		marks = append(marks, c)
	}
	return []command{
		{label: words.Get("menu.comment"), keys: plain(fyne.KeyC), do: func() { w.current.study.EditComment() }},
		{label: words.Get("menu.mark"), children: marks},
		{label: words.Get("menu.clear_shapes"), do: func() { w.current.doc.ClearShapes() }},
		{},
		{label: words.Get("menu.bookmark"), keys: plain(fyne.KeyB), do: func() { w.current.study.EditBookmark() }},
		{label: words.Get("menu.bookmarks"), keys: plain(fyne.KeyL), do: func() { w.current.study.ShowBookmarks() }},
		{label: words.Get("menu.find"), shortcut: control(fyne.KeyF), do: func() { w.current.study.Find() }},
		{label: words.Get("menu.find_next"), keys: plain(fyne.KeyF3), do: func() { w.current.study.FindNext() }},
		{label: words.Get("menu.transposition"), keys: plain(fyne.KeyT), do: func() { w.current.study.GoToTransposition() }},
		{},
		{label: words.Get("menu.merge_file"), do: w.mergeFile},
		{label: words.Get("menu.merge_clipboard"), shortcut: controlShift(fyne.KeyV), do: w.mergeClipboard},
	}
}
