package practice

import (
	"context"
	"path/filepath"

	"tsugiban/app/internal/doc/problemfiles"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

func loadSet(host *screen.Host, set learner.Set, loaded func(learner.Series)) {
	withProgress(host, set.Title(), func(ctx context.Context) learner.Series { return host.Memory.Open(ctx, set) }, loaded)
}

func practise(host *screen.Host, set learner.Set) {
	loadSet(host, set, func(series learner.Series) { begin(host, series) })
}

// begin shows a series in the practice tab, or says why there is nothing to play.
func begin(host *screen.Host, series learner.Series) {
	switch {
	case series.Start() >= 0:
		s := theScreen(host)
		s.problems.Begin(series)
		s.showProblem()
		host.Show(s)
	case series.Set == learner.Today:
		host.Dialogs.Tell(series.Title, words.Get("practice.no_reviews"))
	case series.Set == learner.Repertoire && len(series.Entries) == 0:
		host.Dialogs.Ask(series.Title, words.Get("drill.none"), prompt.Cancel(), prompt.Choice{Label: words.Get("repertoire.make"), Do: host.Command("repertoire.make").Do})
	case len(series.Entries) == 0:
		host.Dialogs.Tell(words.Get("practice.no_problems", series.Title), words.Get("practice.no_problems.detail"))
	case len(series.Entries) == 1:
		host.Dialogs.Tell(words.Get("file.cannot_open", series.Entries[0].Name), words.Error(series.Entries[0].Err))
	default:
		host.Dialogs.Show(skippedDialog(words.Get("practice.no_problems", series.Title), series.Entries))
	}
}

func practiseFile(host *screen.Host) {
	practiseChosen(host, host.RecordRequest(words.Get("file.open_problem")))
}

func practiseFolder(host *screen.Host) {
	practiseChosen(host, filedialog.Request{Title: words.Get("file.open_folder"), Folder: host.Folder, WholeFolder: true})
}

func practiseChosen(host *screen.Host, request filedialog.Request) {
	host.ChooseFile(request, func(path string) {
		host.Folder = filepath.Dir(path)
		practise(host, learner.AtPath(path))
	})
}

// practiseBoard takes the position of a screen that shows a record.
func practiseBoard(host *screen.Host, shown screen.Screen) {
	title := shown.Title()
	problem, err := tsume.FromRecord(shown.(screen.Previewer).Snapshot())
	if err != nil {
		host.Dialogs.Tell(words.Get("practice.impossible"), words.Error(err))
		return
	}
	series := learner.Series{Title: title, Entries: []problemfiles.Entry{{Name: title, Problem: problem}}}
	withProgress(host, title, func(context.Context) learner.Series { return series }, func(series learner.Series) { begin(host, series) })
}

// practiseAndQueue leaves alone the schedule of a problem that the learner has met before.
func practiseAndQueue(host *screen.Host, series learner.Series) {
	withProgress(host, series.Title, func(context.Context) learner.Series {
		for _, entry := range series.Entries {
			if series.JoinsReviews && entry.Err == nil && host.Memory.Progress.Standing(entry.Problem).State == progress.Untouched {
				host.Memory.Progress.Queue(entry.Problem)
			}
		}
		return series
	}, func(series learner.Series) { begin(host, series) })
}
