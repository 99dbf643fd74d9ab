package app

import (
	"context"
	"path/filepath"
	"slices"

	"tsugiban/app/internal/doc/problemfiles"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/platform/filedialog"
	"tsugiban/app/internal/screen/practice"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
	"tsugiban/tsume"
)

// recall reads the progress and the settings in the background, and then does
// work there that needs them.
func recall[T any](w *window, title string, work func(context.Context) T, done func(T)) {
	wait := w.remembered().Sync()
	await(w, title, func(ctx context.Context) T {
		_ = wait() // The memory tells of its own troubles.
		return work(ctx)
	}, done)
}

// practiceTab returns the one tab for practice, adding it if need be.
func (w *window) practiceTab() *tab {
	if i := slices.IndexFunc(w.tabs, func(t *tab) bool { return t.practice != nil }); i >= 0 {
		return w.tabs[i]
	}
	t := w.newPracticeTab()
	w.add(t)
	return t
}

func (w *window) newPracticeTab() *tab {
	screen := practice.New(practice.Host{
		Memory: w.remembered(), Dialogs: w.dialogs, Dispatch: w.dispatch,
		Home: w.showPracticeHome, Open: w.studyReview, ModeChanged: w.menus.refresh,
	})
	return &tab{Desk: screen.Desk, practice: screen, label: words.Get(homePage)}
}

func (w *window) studyReview(r *record.Record) {
	w.add(w.studyTab(study.New(r, study.Origin{Name: words.Get("tab.solution")})))
}

// showProblem shows the problem that the practice tab is at.
func (w *window) showProblem() {
	t := w.practiceTab()
	t.page, t.label = nil, practiceLabel(t)
	w.show(t)
}

func (w *window) begin(series learner.Series) {
	switch {
	case series.Seek(0, 1) >= 0:
		w.practiceTab().practice.Begin(series)
		w.showProblem()
	case series.Set == learner.Reviews:
		w.dialogs.Tell(series.Title, words.Get("practice.no_reviews"))
	case len(series.Entries) == 0:
		w.dialogs.Tell(words.Get("practice.no_problems", series.Title), words.Get("practice.no_problems.detail"))
	case len(series.Entries) == 1:
		w.dialogs.Tell(words.Get("file.cannot_open", series.Entries[0].Name), words.Error(series.Entries[0].Err))
	default:
		w.dialogs.Show(practice.SkippedDialog(words.Get("practice.no_problems", series.Title), series.Entries))
	}
}

func (w *window) practise(set learner.Set) {
	recall(w, words.Get("file.opening", set.Title()), func(ctx context.Context) learner.Series { return w.memory.Open(ctx, set) }, w.begin)
}

func (w *window) practiseFile() { w.practiseChosen(w.openRequest(words.Get("file.open_problem"))) }

func (w *window) practiseFolder() {
	w.practiseChosen(filedialog.Request{Title: words.Get("file.open_folder"), Folder: w.folder, WholeFolder: true})
}

func (w *window) practiseChosen(request filedialog.Request) {
	w.chooseFile(request, func(path string) {
		w.folder = filepath.Dir(path)
		w.practise(learner.AtPath(path))
	})
}

// studyBoard returns the study tab that was in view last, or nil if it is gone or blank.
func (w *window) studyBoard() *tab {
	if t := w.lastStudied; slices.Contains(w.tabs, t) && !t.doc.IsBlank() {
		return t
	}
	return nil
}

func (w *window) practiseBoard(t *tab) {
	problem, err := tsume.FromRecord(t.doc.Record(), t.doc.Node())
	if err != nil {
		w.dialogs.Tell(words.Get("practice.impossible"), words.Error(err))
		return
	}
	series := learner.Series{Title: t.name(), Entries: []problemfiles.Entry{{Name: t.name(), Problem: problem}}}
	recall(w, words.Get("file.opening", t.name()), func(context.Context) learner.Series { return series }, w.begin)
}
