package app

import (
	"fyne.io/fyne/v2"

	"tsugiban/app/internal/words"
)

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
