package library

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
	"tsugiban/kifio/library"
)

// addGame saves a screen's record into a folder of the library, unless the game is there already.
func addGame(host *screen.Host, shown screen.Screen) {
	doc := shown.Document().(document.Record)
	host.Library.WhenLoaded(func(x *library.Index) {
		choose := func() { chooseFolderFor(host, x, func(folder string) { saveInto(host, shown, doc, folder) }) }
		if g := x.Find(doc.Record()); g != nil {
			host.Dialogs.Ask(words.Get("library.add.known"), g.Sources[0].Path,
				prompt.Choice{Label: words.Get("button.cancel")}, prompt.Choice{Label: words.Get("library.add.anyway"), Do: choose})
		} else {
			choose()
		}
	})
}

// chooseFolderFor offers the library's folders, or another, which then joins them.
func chooseFolderFor(host *screen.Host, x *library.Index, chosen func(folder string)) {
	another := func() {
		host.ChooseFile(filedialog.Request{Title: words.Get("library.add.where"), Folder: host.Folder, WholeFolder: true}, func(folder string) {
			host.Library.Add(folder, tellFailure(host))
			chosen(folder)
		})
	}
	folders := slices.DeleteFunc(slices.Clone(x.Folders), func(folder string) bool {
		return kifio.IsWalked(folder) || slices.Contains(x.Away, folder)
	})
	if len(folders) == 0 {
		another()
		return
	}
	choice := look.NewSelect(folders, nil)
	choice.SetSelectedIndex(max(0, slices.Index(folders, host.Folder)))
	host.Dialogs.Show(&prompt.Dialog{
		Title: words.Get("menu.add_to_library"), Content: container.NewVBox(prompt.Text(words.Get("library.add.where")), choice),
		Choices: []prompt.Choice{prompt.Cancel(), {Label: words.Get("library.add.another"), Do: another}, {Label: words.Get("button.save"), Do: func() { chosen(choice.Selected) }}},
	})
}

// saveInto never replaces a file. A record that had none is then tied to the new one.
func saveInto(host *screen.Host, shown screen.Screen, doc document.Record, folder string) {
	encode, revision := doc.ForSaving(), doc.Revision()
	stem := document.FileStem(study.Origin{}, cmp.Or(document.GameName(doc.Record()), shown.Title()))
	saved, lost := study.Origin{Type: kifio.FileType{Format: kifio.KIF, Encoding: kifio.UTF8}}, []kifio.Note(nil)
	host.Running.Add(1)
	background.Run(host.Dispatch, func(context.Context) (err error) {
		defer host.Running.Done()
		var data []byte
		data, lost, err = encode(saved.Type)
		if err == nil {
			saved.Path, err = kifio.UnusedPath(filepath.Join(folder, stem), ".kifu")
		}
		if err == nil {
			err = kifio.ReplaceFile(saved.Path, data)
		}
		saved.Stamp = study.StampOf(saved.Path)
		return err
	}, func(err error) {
		if err != nil {
			host.Dialogs.Tell(words.Get("file.cannot_save", stem), words.Error(err))
			return
		}
		if doc.Origin().Path == "" && len(document.Losses(lost)) == 0 {
			doc.MarkSaved(revision, saved)
		}
		host.Folder = folder
		host.Library.Refresh()
		host.Changed()
		shown.Say(boardpane.Message{Text: words.Sentences(words.Get("library.add.done", filepath.Base(saved.Path)), words.Notes(document.Losses(lost)))})
	})
}
