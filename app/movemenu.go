package app

import (
	"strings"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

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
		{
			label: words.Get("menu.type_move"), keys: plain(fyne.KeySlash), do: func() { w.current.frame().TypeMove() },
			enabled: func() bool { return w.hasBoard() || w.onVariant() },
		},
		{},
		{label: words.Get("menu.resign"), enabled: func() bool { return w.studying() || w.onVariant() && w.current.variant.CanResign() }, do: w.resign},
		{label: words.Get("menu.declare"), enabled: w.studying, do: func() { w.current.study.End(record.Declared) }},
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

func (w *window) resign() {
	if w.onVariant() {
		w.current.variant.Resign()
	} else {
		w.current.study.End(record.Resigned)
	}
}
