package library

import (
	"cmp"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store/indexer"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/library"
)

// topBar chooses the page, tells how the index stands, and leads to the folders.
type topBar struct {
	content *fyne.Container
	screen  *Screen
	// pages has a button for each page.
	pages                    []*look.Button
	status                   *look.Paragraph
	progress                 *widget.ProgressBar
	stop, failures, problems *look.Button
}

func newTopBar(s *Screen) *topBar {
	b := &topBar{
		screen: s, status: look.NewHeading(""), progress: widget.NewProgressBar(),
		stop:     look.NewQuietButton(words.Get("mate.button.stop"), theme.MediaStopIcon(), func() { s.host.Library.Stop() }),
		failures: look.NewQuietButton("", theme.WarningIcon(), s.listFailures), problems: look.NewQuietButton("", theme.MediaPlayIcon(), s.practiseProblems),
	}
	pages := container.NewHBox()
	for i, key := range []string{showsGames: "library.games", showsWeaknesses: "library.weaknesses", showsResults: "library.results"} {
		b.pages = append(b.pages, look.NewButton(words.Get(key), nil, func() { s.showPage(page(i)) }))
		pages.Add(b.pages[i])
	}
	add := look.NewButton(words.Get("library.add_folder"), nil, func() { ChooseFolder(s.host) })
	folders := look.NewButton(words.Get("library.folders.button"), nil, s.showFolders)
	middle := container.New(layout.NewCustomPaddedLayout(0, 0, look.Gap, 0), container.NewStack(b.status, b.progress))
	b.content = container.NewBorder(nil, nil, pages, container.NewHBox(b.stop, b.failures, b.problems, add, folders), middle)
	return b
}

func (b *topBar) update(status indexer.Status) {
	x, text, style := cmp.Or(status.Index, &library.Index{}), "", look.Style{Size: 12, Color: look.Muted}
	switch {
	case status.Err != nil:
		text, style.Color = words.Sentences(words.Get("library.failed")+":", words.Error(status.Err)), look.Alarm
	case status.Index == nil:
		text = words.Get("library.loading")
	case status.IsStopped:
		text = words.Get("library.stopped")
	case len(x.Away) > 0:
		text = words.Get("library.away", x.Away[0])
	}
	b.status.Set(text, style)
	for i, button := range b.pages {
		button.SetChosen(page(i) == b.screen.page)
	}
	b.progress.TextFormatter = func() string { return words.Get("library.indexing", status.Progress.Done, status.Progress.Total) }
	b.progress.SetValue(float64(status.Progress.Done) / float64(max(1, status.Progress.Total)))
	b.failures.SetLabel(words.Get("library.failures", len(x.Failures)))
	b.problems.SetLabel(words.Get("library.problems", len(x.Problems)))
	look.SetVisible(b.progress, status.IsScanning)
	look.SetVisible(b.stop, status.IsScanning)
	look.SetVisible(b.failures, len(x.Failures) > 0)
	look.SetVisible(b.problems, len(x.Problems) > 0)
	b.content.Refresh()
}

func (s *Screen) listFailures() {
	failures := s.index.Failures
	s.host.Dialogs.Show(prompt.Reasons(words.Get("library.failures", len(failures)), len(failures), func(i int) (name, reason string) {
		return filepath.Base(failures[i].Path), words.Error(failures[i].Err) + "\n" + failures[i].Path
	}))
}

func newInvitation(host *screen.Host) fyne.CanvasObject {
	const width = 460
	add := look.NewButton(words.Get("library.add_folder"), theme.FolderOpenIcon(), func() { ChooseFolder(host) })
	add.SetChosen(true)
	return container.NewCenter(container.New(layout.NewCustomPaddedVBoxLayout(14),
		look.NewParagraph(words.Get("library.invitation"), look.Style{Size: 22, Color: look.Ink, Bold: true, Align: fyne.TextAlignCenter}, width),
		look.NewParagraph(words.Get("library.invitation.detail"), look.Style{Size: 14, Color: look.Ink, Align: fyne.TextAlignCenter}, width),
		container.NewCenter(add)))
}
