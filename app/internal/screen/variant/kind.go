package variant

import (
	"cmp"
	"encoding/json"
	"slices"

	"fyne.io/fyne/v2"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/surface"
	"tsugiban/docs"
)

// Kind is the screen of a variant game, and of the lessons.
var Kind = screen.Kind{
	Name: recovery.Variant,
	Open: func(host *screen.Host, state recovery.Tab, doc document.Document) screen.Screen {
		var s *Screen
		lesson := slices.IndexFunc(variant.Lessons(), func(l surface.Lesson) bool { return l.ID == state.Page })
		switch game, ok := doc.(document.Variant); {
		case ok:
			game.GoTo(state.Place.Ply)
			s = newScreen(game.Document, nil, termsOf(host, state, game.Document), host)
			if isNew(state, game.Document) {
				s.faceUser()
			}
		case lesson >= 0:
			s = newLessons(host, lesson)
		default:
			return nil
		}
		if state.Flipped {
			s.Chart.Flip()
		}
		return s
	},
	Commands: func(host *screen.Host) []command.Group {
		return []command.Group{command.In(command.Help, command.Command{Name: "variant.rules", Do: func() { showRules(host) }})}
	},
}

// ShowLessons shows the first lesson.
func ShowLessons(host *screen.Host) { openLessons(host, 0) }

// openLessons shows a lesson, in the tab of lessons if there is one.
func openLessons(host *screen.Host, index int) {
	for _, open := range host.Screens() {
		if s, ok := open.(*Screen); ok && s.lesson != nil {
			s.openLesson(index)
			host.Show(s)
			return
		}
	}
	host.Show(newLessons(host, index))
}

func newLessons(host *screen.Host, index int) *Screen {
	l := variant.Begin(index)
	return newScreen(l.Played, l, store.VariantTerms{}, host)
}

// Title implements screen.Screen.
func (s *Screen) Title() string {
	if s.lesson != nil {
		return words.Get("tab.lessons")
	}
	return cmp.Or(document.Name(s.doc.Origin()), boardName(s.Surface()))
}

// Document implements screen.Screen.
func (s *Screen) Document() document.Document {
	if s.lesson != nil {
		return nil
	}
	return document.Variant{Document: s.doc}
}

// HelpTopic implements screen.Screen.
func (*Screen) HelpTopic() docs.Topic { return docs.Playing }

// State implements screen.Screen.
func (s *Screen) State() recovery.Tab {
	state := recovery.Tab{Kind: recovery.Variant, Flipped: s.Chart.Viewer() == board.White}
	if s.lesson != nil {
		state.Page = s.lesson.ID
	} else {
		state.Place.Ply = s.doc.Ply()
		terms, _ := json.Marshal(s.terms) // It holds only numbers.
		state.Panels = map[string]json.RawMessage{termsKey: terms}
	}
	return state
}

// Rebuild implements screen.Screen.
func (s *Screen) Rebuild() {
	s.sidebar = newSidebar(s)
	s.SetSide(s.sidebar.content)
	s.draw()
}

// Close implements screen.Screen.
func (s *Screen) Close() {
	s.cancelPause()
	s.SetVisible(false)
}

// Commands implements screen.Screen.
func (s *Screen) Commands() []command.Group {
	groups := []command.Group{
		command.In(command.EditClipboard, screen.Copy(func() {
			fyne.CurrentApp().Clipboard().SetContent(s.historyText())
			s.Say(boardpane.Message{Text: words.Get("clipboard.copied_history")})
		})),
		screen.TypeMove(s.Frame),
		screen.StepCommands(s.Step),
		screen.Flip(s.Chart.Flip),
		screen.OnKeys(s.Chart.Release, fyne.KeyEscape),
	}
	if s.lesson != nil {
		return groups
	}
	return append(groups, command.In(command.EditUndo, screen.Undo(s.Undo, s.doc.CanUndo), screen.Redo(s.Redo, s.doc.CanRedo)))
}
