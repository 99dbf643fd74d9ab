package app

import (
	"strconv"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/screen/practice"
	"tsugiban/app/internal/store/learner"
	"tsugiban/app/internal/words"
	"tsugiban/tsume"
)

func (w *window) hasBoard() bool   { return w.current.page == nil && !w.onVariant() }
func (w *window) practising() bool { return w.current.practice != nil && w.hasBoard() }
func (w *window) reviewing() bool  { return w.practising() && w.current.practice.Reviewing() }

func (w *window) practiceCommands() []command {
	onProblem := func(key string, do func(*practice.Screen), keys ...fyne.KeyName) command {
		return command{label: words.Get(key), keys: plain(keys...), enabled: w.practising, do: func() { do(w.current.practice) }}
	}
	open := onProblem("menu.open_review", (*practice.Screen).OpenAsRecord, fyne.KeyO)
	open.enabled = w.reviewing
	return []command{
		{label: words.Get("menu.practice_home"), shortcut: control(fyne.KeyT), do: w.showPracticeHome},
		{label: words.Get("menu.practise_bundled"), children: w.setCommands()},
		{label: learner.Reviews.Title(), shortcut: control(fyne.KeyD), do: func() { w.practise(learner.Reviews) }},
		{label: words.Get("menu.practise_here"), shortcut: control(fyne.KeyP), enabled: w.studying, do: func() { w.practiseBoard(w.current) }},
		{label: words.Get("menu.practise_own"), children: []command{
			{label: words.Get("practice.home.file"), do: w.practiseFile},
			{label: words.Get("practice.home.folder"), do: w.practiseFolder},
			onProblem("menu.skipped", (*practice.Screen).ListSkipped),
		}},
		{label: words.Get("menu.progress"), shortcut: controlShift(fyne.KeyT), do: w.showProgress},
		onProblem("menu.practice_settings", func(*practice.Screen) { w.askPracticeSettings() }),
		{},
		onProblem("menu.hint", (*practice.Screen).Hint, fyne.KeyH),
		onProblem("menu.take_back", (*practice.Screen).TakeBack, fyne.KeyLeft, fyne.KeyBackspace),
		onProblem("menu.retry", (*practice.Screen).Retry, fyne.KeyR),
		onProblem("menu.review", (*practice.Screen).Review, fyne.KeyV),
		open,
		onProblem("menu.next_problem", (*practice.Screen).Next, fyne.KeyReturn, fyne.KeyEnter),
		onProblem("menu.previous_problem", (*practice.Screen).Previous, fyne.KeyP),
		onProblem("menu.problem_number", (*practice.Screen).AskNumber, fyne.KeyG),
	}
}

func (w *window) setCommands() (commands []command) {
	add := func(set learner.Set) {
		commands = append(commands, command{label: set.Title(), do: func() { w.practise(set) }})
	}
	for _, length := range tsume.Lengths() {
		add(learner.OfLength(length))
	}
	add(learner.Mixed)
	commands = append(commands, command{})
	for _, theme := range tsume.Themes() {
		add(learner.OfTheme(theme))
	}
	return commands
}

// pressOnPage takes the keys of a page: Enter, and a length's digit.
func (w *window) pressOnPage(key fyne.KeyName) {
	if key == fyne.KeyReturn || key == fyne.KeyEnter {
		w.current.page.enter()
	}
	for _, length := range tsume.Lengths() {
		if string(key) == strconv.Itoa(length) {
			w.practise(learner.OfLength(length))
		}
	}
}
