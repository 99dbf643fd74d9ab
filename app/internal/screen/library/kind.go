// Package library is the screen that lists the games in the user's folders, and sums up their results.
package library

import (
	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/library"
)

// Kind is the library.
var Kind = screen.Kind{
	Name: recovery.Library,
	Open: func(host *screen.Host, _ recovery.Tab, _ document.Document) screen.Screen {
		if _, open := screen.Find[*Screen](host); open {
			return nil
		}
		return newScreen(host)
	},
	Commands: commands,
}

// pieceSetter is a screen on which pieces are placed freely.
type pieceSetter interface{ Pieces() board.Pattern }

func commands(host *screen.Host) []command.Group {
	setsPieces := func() bool {
		_, sets := host.Screens()[0].(pieceSetter)
		return sets
	}
	studying := func() bool {
		doc, isRecord := host.Screens()[0].Document().(document.Record)
		return isRecord && !doc.IsBlank()
	}
	browsing := func() bool {
		s, open := screen.Find[*Screen](host)
		return open && s.opened == host.Screens()[0]
	}
	step := func(places int) func() { return func() { theScreen(host).openNext(places) } }
	return []command.Group{command.In(command.Library, []command.Command{
		{Name: "menu.library", Shortcut: command.Ctrl(fyne.KeyL), Do: func() { show(host) }},
		{Name: "menu.add_to_library", Shortcut: command.CtrlShift(fyne.KeyL), Enabled: studying, Do: host.KeepGame},
		{},
		{Name: "menu.find_position", Shortcut: command.CtrlShift(fyne.KeyF), Enabled: func() bool { return screen.PositionInView(host) != nil }, Do: func() { FindPosition(host) }},
		{Name: "menu.find_pieces", Enabled: setsPieces, Do: func() {
			sought := library.Query{Pieces: host.Screens()[0].(pieceSetter).Pieces()}
			show(host).setQuery(words.Get("library.scope.pieces"), sought)
		}},
		{Name: "menu.next_game", Shortcut: command.Ctrl(fyne.KeyDown), Enabled: browsing, Do: step(1)},
		{Name: "menu.previous_game", Shortcut: command.Ctrl(fyne.KeyUp), Enabled: browsing, Do: step(-1)},
	}...)}
}

// theScreen returns the library tab's screen, or one that has no tab yet.
func theScreen(host *screen.Host) *Screen {
	if s, open := screen.Find[*Screen](host); open {
		return s
	}
	return newScreen(host)
}

func show(host *screen.Host) *Screen {
	s := theScreen(host)
	host.Show(s)
	return s
}

// Show brings the library to the front.
func Show(host *screen.Host) { show(host) }

// ShowWeaknesses brings that page of the library to the front.
func ShowWeaknesses(host *screen.Host) { show(host).showPage(showsWeaknesses) }

// FindPosition lists the games that reach the position in view.
func FindPosition(host *screen.Host) {
	sought := library.Query{Position: screen.PositionInView(host)}
	show(host).setQuery(words.Get("library.scope.position"), sought)
}

// ChooseFolder asks for a folder to add.
func ChooseFolder(host *screen.Host) {
	request := filedialog.Request{Title: words.Get("library.choose_folder"), Folder: host.Folder, WholeFolder: true}
	host.ChooseFile(request, func(path string) { AddFolder(host, path) })
}

// AddFolder shows the library, and adds a folder to it.
func AddFolder(host *screen.Host, path string) {
	show(host)
	host.Library.Add(path, tellFailure(host))
}

func tellFailure(host *screen.Host) func(error) {
	return func(err error) { host.Dialogs.Tell(words.Get("library.failed"), words.Error(err)) }
}
