package practice

import (
	"strconv"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/command"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
)

// Kind is the screen of practice.
var Kind = screen.Kind{
	Name:     recovery.Practice,
	Open:     restore,
	Commands: setCommands,
}

// ShowHome shows the practice tab's first page.
func ShowHome(host *screen.Host) { showPage(host, homePage) }

// PractiseSet begins or resumes a set.
func PractiseSet(host *screen.Host, set practice.Set) { practise(host, set) }

// Show brings practice to the front as it was left. If it is there already, it goes back to the choice of problems.
func Show(host *screen.Host) {
	if s, open := screen.Find[*Screen](host); open && host.Screens()[0] != s {
		host.Show(s)
	} else {
		ShowHome(host)
	}
}

// OpenFolder begins the problems in a folder.
func OpenFolder(host *screen.Host, path string) { practise(host, practice.AtPath(path)) }

func setCommands(host *screen.Host) []command.Group {
	studying := func() bool {
		_, isRecord := host.Screens()[0].Document().(document.Record)
		return isRecord
	}
	return []command.Group{command.In(command.PracticeSets, []command.Command{
		{Name: "menu.practice_home", Shortcut: command.Ctrl(fyne.KeyT), Do: func() { showPage(host, homePage) }},
		{Name: "practice.set.reviews", Shortcut: command.Ctrl(fyne.KeyD), Do: func() { practise(host, practice.Today) }},
		{Name: "menu.drill", Shortcut: command.CtrlShift(fyne.KeyD), Do: func() { practise(host, practice.Repertoire) }},
		{Name: "menu.practise_here", Shortcut: command.Ctrl(fyne.KeyP), Enabled: studying, Do: func() { practiseBoard(host, host.Screens()[0]) }},
		{Name: "menu.progress", Shortcut: command.CtrlShift(fyne.KeyT), Do: func() { showPage(host, progressPage) }},
	}...)}
}

// Commands implements screen.Screen.
func (s *Screen) Commands() []command.Group {
	p := s.exercises
	onPage := func() bool { return !s.atExercise() }
	reviewing := func() bool { return s.atExercise() && p.ShowsSolution() }
	groups := []command.Group{
		screen.StepCommands(p.Step).While(reviewing),
		screen.VariationCommands(func() screen.Cursor { return p }).While(reviewing),
		screen.OnKeys(func() { s.enter() }, fyne.KeyReturn, fyne.KeyEnter).While(onPage),
	}
	for _, length := range tsume.Lengths() {
		if digit := strconv.Itoa(length); len(digit) == 1 {
			groups = append(groups, screen.OnKeys(func() { practise(s.host, practice.OfLength(length)) }, fyne.KeyName(digit)).While(onPage))
		}
	}
	for _, g := range []command.Group{
		command.In(command.EditUndo, screen.Undo(p.TakeBack, nil)),
		screen.CopyCommands(s.host.Window, p.Pane, p.Record),
		screen.TypeMove(p.Frame),
		screen.Flip(p.Board.Flip),
		screen.OnKeys(func() {
			p.Board.Release()
			p.View(0)
		}, fyne.KeyEscape),
		command.In(command.PracticeProblem, []command.Command{
			{Name: "menu.hint", Keys: command.Keys(fyne.KeyH), Do: p.Hint},
			{Name: "menu.say_mate", Keys: command.Keys(fyne.KeyY), Do: p.SayMate},
			{Name: "menu.say_no_mate", Keys: command.Keys(fyne.KeyN), Do: p.SayNoMate},
			{Name: "menu.try_defence", Keys: command.Keys(fyne.KeyD), Do: p.TryDefence},
			{Name: "menu.take_back", Keys: command.Keys(fyne.KeyLeft, fyne.KeyBackspace), Enabled: func() bool { return s.atExercise() && !p.ShowsSolution() }, Do: p.TakeBack},
			{Name: "menu.retry", Keys: command.Keys(fyne.KeyR), Do: p.Retry},
			{Name: "menu.review", Keys: command.Keys(fyne.KeyV), Do: p.ToggleSolution},
			{Name: "menu.open_review", Keys: command.Keys(fyne.KeyO), Enabled: reviewing, Do: p.OpenAsRecord},
			{Name: "menu.next_problem", Keys: command.Keys(fyne.KeyReturn, fyne.KeyEnter), Do: p.Next},
			{Name: "menu.previous_problem", Keys: command.Keys(fyne.KeyP), Do: p.Previous},
			{Name: "menu.problem_number", Keys: command.Keys(fyne.KeyG), Do: p.AskNumber},
			{Name: "menu.favourite", Keys: command.Keys(fyne.KeyS), Do: p.ToggleFavourite},
		}...),
	} {
		groups = append(groups, g.While(s.atExercise))
	}
	return groups
}
