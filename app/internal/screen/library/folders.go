package library

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/assets/release"
	"tsugiban/kifio/library"
)

// showFolders lists the games folder and the library's others, each with what can be done to it.
func (s *Screen) showFolders() {
	const pathWidth = 440
	host, rows := s.host, container.NewVBox()
	dialog := &prompt.Dialog{Title: words.Get("library.folders"), Content: rows, Choices: []prompt.Choice{
		{Label: words.Get("button.close")}, {Label: words.Get("library.refresh"), Do: host.Library.Refresh},
	}}
	add := func(folder, label string, do func()) {
		button := look.NewButton(label, nil, func() {
			host.Dialogs.Dismiss(dialog)
			do()
		})
		rows.Add(container.NewBorder(nil, nil, nil, container.NewCenter(button), look.NewParagraph(folder, look.Style{Size: 13, Color: look.Ink}, pathWidth)))
	}
	rows.Add(look.NewParagraph(words.Get("library.games_folder"), look.Heading, pathWidth))
	add(host.Data.GamesFolder, words.Get("library.games_folder.change"), s.chooseGamesFolder)
	others := slices.DeleteFunc(slices.Clone(cmp.Or(s.index, &library.Index{}).Folders), func(folder string) bool {
		return folder == host.Data.GamesFolder
	})
	if len(others) > 0 {
		rows.Add(look.NewParagraph(words.Get("library.other_folders"), look.Heading, pathWidth))
	}
	for _, folder := range others {
		if folder == filepath.Join(host.Data.Folder, release.GamesFolderName) {
			add(folder, words.Get("library.games_folder.again"), func() { s.setGamesFolder(folder) })
		} else {
			add(folder, words.Get("library.remove_folder"), func() { host.Library.Remove(folder, tellFailure(host)) })
		}
	}
	host.Dialogs.Show(host.Dialogs.Scrolling(dialog))
}

func (s *Screen) chooseGamesFolder() {
	request := filedialog.Request{Title: words.Get("library.games_folder"), Folder: s.host.Data.GamesFolder, WholeFolder: true}
	s.host.ChooseFile(request, s.setGamesFolder)
}

func (s *Screen) setGamesFolder(path string) {
	s.host.Library.SetGamesFolder(path, func(err error) {
		if err != nil {
			s.host.Dialogs.Tell(words.Get("library.games_folder.failed"), words.Error(err))
			return
		}
		s.list.update()
		s.showFolders()
	})
}

// keptFiles returns the files of the selected games that are in the games folder. No other is ever deleted.
func (s *Screen) keptFiles() (paths []string) {
	for _, g := range s.selection() {
		for _, source := range g.Sources {
			if source.Number == 0 && library.IsKept(source.Path, s.host.Data.GamesFolder) {
				paths = append(paths, source.Path)
			}
		}
	}
	return paths
}

func (s *Screen) askToDelete() {
	paths := s.keptFiles()
	if len(paths) == 0 {
		return
	}
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = filepath.Base(path)
	}
	detail := strings.Join(words.FirstFew(names), "\n") + "\n\n" + words.Get("library.delete.detail")
	s.host.Dialogs.Ask(words.Get("library.delete.title", len(paths)), detail,
		prompt.Cancel(), prompt.Choice{Label: words.Get("library.delete.confirm"), Do: func() { s.delete(paths) }})
}

// delete removes some files, and closes their tabs.
func (s *Screen) delete(paths []string) {
	deleted := map[string]bool{}
	window.Await(s.host.Window, words.Get("library.delete.confirm"), func(ctx context.Context) (failure error) {
		for i := 0; i < len(paths) && ctx.Err() == nil; i++ {
			if err := os.Remove(paths[i]); err == nil || errors.Is(err, fs.ErrNotExist) {
				deleted[paths[i]] = true
			} else {
				failure = cmp.Or(failure, err)
			}
		}
		library.New(s.host.Data.Folder).MarkBehind()
		return failure
	}, func(err error) {
		for _, open := range s.host.Screens() {
			if doc := open.Document(); doc != nil && deleted[doc.Origin().Path] {
				s.host.Remove(open)
			}
		}
		clear(s.selected)
		s.host.Library.Refresh()
		if err != nil {
			s.host.Dialogs.Tell(words.Get("library.delete.failed"), words.Error(err))
		}
	})
}
