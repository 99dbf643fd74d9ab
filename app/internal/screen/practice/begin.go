package practice

import (
	"context"
	"path/filepath"

	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
)

func loadSet(host *screen.Host, set practice.Set, loaded func(practice.Series)) {
	withProgress(host, words.Set(set), func(ctx context.Context) practice.Series { return host.Learner.Open(ctx, set) }, loaded)
}

func practise(host *screen.Host, set practice.Set) {
	loadSet(host, set, func(series practice.Series) { begin(host, series) })
}

// begin shows a series in the practice tab, or says why there is nothing to play.
func begin(host *screen.Host, series practice.Series) {
	switch {
	case series.Start() >= 0:
		s := theScreen(host)
		s.exercises.Begin(series)
		s.showProblem()
		host.Show(s)
	case series.Set == practice.Today:
		host.Dialogs.Tell(titleOf(&series), words.Get("practice.no_reviews"))
	case series.Set == practice.Repertoire && len(series.Exercises) == 0:
		host.Dialogs.Ask(titleOf(&series), words.Get("drill.none"), prompt.Cancel(), prompt.Choice{Label: words.Get("repertoire.make"), Do: host.MakeRepertoire})
	case len(series.Exercises) == 0:
		host.Dialogs.Tell(words.Get("practice.no_problems", titleOf(&series)), words.Get("practice.no_problems.detail"))
	case len(series.Exercises) == 1:
		host.Dialogs.Tell(words.Get("file.cannot_open", series.Exercises[0].Name), words.Error(series.Exercises[0].Err))
	default:
		host.Dialogs.Show(skippedDialog(words.Get("practice.no_problems", titleOf(&series)), series.Exercises))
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
		practise(host, practice.AtPath(path))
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
	series := practice.Series{Title: title, Exercises: []practice.Exercise{{Name: title, Problem: problem}}}
	withProgress(host, title, func(context.Context) practice.Series { return series }, func(series practice.Series) { begin(host, series) })
}

// Practise shows some exercises. It leaves alone the schedule of a problem that the learner has met before.
func Practise(host *screen.Host, series practice.Series) {
	withProgress(host, titleOf(&series), func(context.Context) practice.Series {
		host.Learner.Queue(series)
		return series
	}, func(series practice.Series) { begin(host, series) })
}
