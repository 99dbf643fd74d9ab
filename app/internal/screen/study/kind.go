package study

import (
	"bytes"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/words"
	"tsugiban/assets"
	"tsugiban/board"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// Kind is the screen of a record.
var Kind = screen.Kind{
	Name: recovery.Record,
	Open: func(host *screen.Host, state recovery.Tab, doc document.Document) screen.Screen {
		if r, ok := doc.(document.Record); ok {
			return newScreen(host, r.Document, state)
		}
		return nil
	},
	Commands: newCommands,
}

func newCommands(host *screen.Host) []command.Group {
	open := func(r *record.Record, name string) {
		host.Open(document.NewRecord(r, study.Origin{Name: name}), recovery.Tab{})
	}
	var handicaps []command.Command
	for _, h := range board.Handicaps()[1:] {
		handicaps = append(handicaps, command.Command{Label: words.Handicap(h), Do: func() { open(record.New(h.Position()), words.Handicap(h)) }})
	}
	groups := []command.Group{
		command.In(command.FileNew,
			command.Command{Name: "menu.new", Shortcut: command.Ctrl(fyne.KeyN), Do: func() { open(record.New(board.Even.Position()), "") }},
			command.Command{Name: "menu.new_handicap", Children: handicaps}),
		command.In(command.Help, command.Command{Name: "menu.sample", Do: func() { OpenSample(host) }}),
	}
	for _, kind := range panelKinds {
		if kind.Commands != nil {
			groups = append(groups, kind.Commands(panelShell(host))...)
		}
	}
	return groups
}

// OpenSample shows the sample game in a new tab.
func OpenSample(host *screen.Host) {
	host.Open(document.NewRecord(sample(), study.Origin{Name: words.Get("tab.sample")}), recovery.Tab{})
}

func sample() *record.Record {
	data, _ := assets.Samples.ReadFile("samples/" + string(words.Current()) + ".kifu")
	file, err := kifio.Read(bytes.NewReader(data))
	if err != nil {
		panic(err)
	}
	return file.Record
}
