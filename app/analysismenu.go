package app

import (
	"fyne.io/fyne/v2"

	matepanel "tsugiban/app/internal/panel/mate"
	"tsugiban/app/internal/words"
)

// analysisCommands do not follow a search's progress: enabling an item closes any open menu.
func (w *window) analysisCommands() []command {
	return append(w.engineCommands(), w.mateCommands()...)
}

func (w *window) engineCommands() []command {
	playing := func() bool { return w.studying() && w.current.engine.IsPlaying() }
	analysing := func() bool { return w.studying() && w.current.engine.IsOpen() && !playing() }
	return []command{
		{label: words.Get("menu.engine"), shortcut: control(fyne.KeyR), enabled: w.studying, do: w.toggleEngine},
		{label: words.Get("menu.preview_line"), keys: plain(fyne.KeyV), enabled: analysing, inPreview: true, do: func() { w.current.engine.Preview() }},
		{label: words.Get("menu.add_line"), keys: plain(fyne.KeyA), enabled: analysing, inPreview: true, do: func() { w.current.engine.Add() }},
		{label: words.Get("menu.play_engine"), shortcut: control(fyne.KeyG), do: w.offerGame},
		{label: words.Get("menu.engine_game"), enabled: playing, children: []command{
			{label: words.Get("engine.button.take_back"), do: func() { w.current.engine.TakeBack() }},
			{label: words.Get("engine.button.resign"), do: func() { w.current.engine.Resign() }},
			{label: words.Get("menu.stop_playing"), do: func() { w.current.engine.StopPlaying() }},
		}},
		{label: words.Get("menu.engines"), do: w.engines.Show},
		{},
	}
}

func (w *window) mateCommands() []command {
	open := func() bool { return w.studying() && w.current.study.Mate.IsOpen() }
	inFront := func(search func(*matepanel.Panel)) func() {
		return func() {
			search(w.current.study.Mate)
			w.current.study.Dock.Raise(w.current.study.Mate)
		}
	}
	return []command{
		{label: words.Get("menu.search_mate"), shortcut: control(fyne.KeyE), enabled: w.studying, do: inFront((*matepanel.Panel).Search)},
		{label: words.Get("menu.check_cooks"), shortcut: controlShift(fyne.KeyE), enabled: w.studying, do: inFront((*matepanel.Panel).CheckCooks)},
		{label: words.Get("menu.stop_search"), enabled: open, do: func() { w.current.study.Mate.Stop() }},
		{label: words.Get("menu.add_mate"), enabled: open, do: func() { w.current.study.Mate.Add() }},
		{label: words.Get("menu.close_mate"), enabled: open, do: func() { w.current.study.Mate.Close() }},
	}
}
