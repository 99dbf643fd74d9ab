package app

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/screen/practice/home"
	"tsugiban/app/internal/screen/practice/progresspage"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

// page covers the practice tab's board.
type page struct {
	content fyne.CanvasObject
	// enter is what Enter does there.
	enter func()
	// key is that of the tab's label.
	key string
	// fill, if set, is called when the page is shown, and replaces it.
	fill func()
	// set, if any, is the problems that fill goes on with.
	set learner.Set
}

func (w *window) showPage(p page) {
	t := w.practiceTab()
	t.page, t.label = &p, words.Get(p.key)
	w.show(t)
}

func (w *window) showPracticeHome() { w.makePracticeHome(w.showPage) }

func (w *window) makePracticeHome(made func(page)) {
	label := words.Get(homePage)
	recall(w, words.Get("file.opening", label), func(context.Context) learner.Overview { return w.memory.Overview() }, func(o learner.Overview) {
		choices := home.Choices{Set: w.practise, File: w.practiseFile, Folder: w.practiseFolder, Progress: w.showProgress}
		if t := w.studyBoard(); t != nil {
			choices.Board = func() { w.practiseBoard(t) }
		}
		choices.ResumeTitle, choices.ResumeDetail, choices.Resume = w.resumption(o)
		made(page{content: home.New(o, choices, w.practiceSettings()), enter: choices.Resume, key: homePage})
	})
}

// resumption offers the problem that is open, or else the place where the
// learner stopped, or else the easiest problems.
func (w *window) resumption(o learner.Overview) (title, detail string, resume func()) {
	title = words.Get("practice.home.resume")
	switch open, number := w.practiceTab().practice.Playing(); {
	case number > 0:
		return title, words.Get("practice.home.place", open, number), w.showProblem
	case o.Last == "":
		o.Last = learner.OfLength(tsume.Lengths()[0])
		title, detail = words.Get("practice.home.start"), o.Last.Title()
	case o.Last.Path() != "":
		detail = o.Last.Title()
	default:
		detail = words.Get("practice.home.place", o.Last.Title(), o.Counts[o.Last].Place+1)
	}
	return title, detail, func() { w.practise(o.Last) }
}

func (w *window) showProgress() { w.makeProgress(w.showPage) }

func (w *window) makeProgress(made func(page)) {
	label := words.Get(progressPage)
	recall(w, words.Get("file.opening", label), func(context.Context) progress.Snapshot { return w.memory.Progress.Snapshot() }, func(s progress.Snapshot) {
		back := container.NewHBox(look.NewQuietButton(words.Get("practice.button.home"), theme.NavigateBackIcon(), w.showPracticeHome))
		content := container.New(layout.NewCustomPaddedLayout(6, look.Gap, look.Gap, look.Gap), container.NewBorder(back, nil, nil, nil, progresspage.New(s)))
		made(page{content: content, enter: w.showPracticeHome, key: progressPage})
	})
}

func (w *window) practiceSettings() []fyne.CanvasObject {
	return home.NewSettings(w.memory, func() { w.practiceTab().practice.Refresh() })
}

func (w *window) askPracticeSettings() {
	w.dialogs.Show(&prompt.Dialog{
		Title: words.Get("practice.settings"), Content: container.NewVBox(w.practiceSettings()...), Choices: []prompt.Choice{{Label: words.Get("button.ok")}},
	})
}
