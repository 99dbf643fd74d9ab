package app

import (
	"context"
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

// readHabits reads the window's size and the recent files, which the first frame needs.
func (w *window) readHabits() (aside *store.Notice) {
	folder, err := store.Folder()
	if w.habits = store.WindowFile(folder); err == nil {
		aside, _ = w.habits.Sync() // The keeper tells of a folder that cannot be used.
	}
	if recent := w.habits.Get().Recent; len(recent) > 0 {
		w.folder = filepath.Dir(string(recent[0]))
	}
	return aside
}

func (w *window) storeHabits() {
	if w.keeper == nil {
		return
	}
	background.Run(w.dispatch, func(context.Context) *store.Notice {
		aside, _ := w.habits.Sync()
		return aside
	}, w.tellAside)
}

// usualSize returns the size that the window last had, if that is one to use.
func (w *window) usualSize() fyne.Size {
	const least, most = 300, 8000
	if h := w.habits.Get(); min(h.Width, h.Height) >= least && max(h.Width, h.Height) <= most {
		return fyne.NewSize(h.Width, h.Height)
	}
	return fyne.NewSize(1280, 800)
}

// noteSize remembers the window's size, unless it is still the one it began with.
func (w *window) noteSize() {
	if size := w.frame.Canvas().Size(); size != w.notedSize {
		w.notedSize = size
		w.habits.Change(func(h *store.Window) { h.Width, h.Height = size.Width, size.Height })
	}
}

// watchingSize returns content that has the window's size stored once it has settled.
func (w *window) watchingSize(content fyne.CanvasObject) fyne.CanvasObject {
	settling := time.AfterFunc(time.Hour, func() { w.dispatch(func() { w.noteSize(); w.storeHabits() }) })
	settling.Stop()
	return container.New(look.Arrangement{Min: content.MinSize(), Arrange: func(size fyne.Size) {
		if w.keeper != nil && size != content.Size() {
			settling.Reset(time.Second)
		}
		content.Resize(size)
	}}, content)
}

// changeRecent edits the recent files, in the menu and on the disk.
func (w *window) changeRecent(edit func(*store.Window)) {
	before := w.habits.Get().Recent
	if w.habits.Change(edit); !slices.Equal(before, w.habits.Get().Recent) {
		w.renewMenus()
		w.menus.refresh()
	}
	w.storeHabits()
}

func (w *window) noteRecent(path string) {
	w.changeRecent(func(h *store.Window) { h.Use(store.Path(path)) })
}

func (w *window) hasRecent() bool { return len(w.habits.Get().Recent) > 0 }

// recentCommands opens each recent file. Its folder tells it from another of its name.
func (w *window) recentCommands() (commands []command) {
	const widestName = 320
	shorten := func(name string) string { return look.Style{Size: 14}.Shorten(name, widestName) }
	for _, recent := range w.habits.Get().Recent {
		path := string(recent)
		label := words.Get("recent.item", shorten(filepath.Base(path)), shorten(filepath.Base(filepath.Dir(path))))
		commands = append(commands, command{label: label, do: func() { w.open([]string{path}) }})
	}
	return commands
}

func (w *window) recentMenu() command {
	forget := func() { w.changeRecent(func(h *store.Window) { h.Recent = nil }) }
	return command{
		label: words.Get("menu.recent"), enabled: w.hasRecent,
		children: append(w.recentCommands(), command{}, command{label: words.Get("menu.clear_recent"), do: forget}),
	}
}

// withRecent puts a button for the recent files, if there are any, beside the one that opens a file.
func (w *window) withRecent(open fyne.CanvasObject) fyne.CanvasObject {
	if !w.hasRecent() {
		return open
	}
	button := look.NewButton(words.Get("welcome.recent"), theme.MenuDropDownIcon(), nil)
	button.IconPlacement = widget.ButtonIconTrailingText
	button.OnTapped = func() {
		menu := fyne.NewMenu("")
		for _, c := range w.recentCommands() {
			menu.Items = append(menu.Items, fyne.NewMenuItem(c.label, c.do))
		}
		widget.ShowPopUpMenuAtRelativePosition(menu, w.frame.Canvas(), fyne.NewPos(0, button.Size().Height), button)
	}
	return container.NewBorder(nil, nil, nil, button, open)
}
