package practice

import (
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/screen/practice/home"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/tsume/practice"
)

// AskNumber asks which problem of the series to go to.
func (s *exercisePage) AskNumber() {
	if !s.session.AllowsHelp() {
		return
	}
	all := s.session.Series().Exercises
	total := len(all)
	s.host.Dialogs.AskNumber(words.Get("practice.number", total), s.session.Index()+1, func(n int, ok bool) {
		switch {
		case !ok || n < 1 || n > total:
			s.Say(boardpane.Message{Text: words.Get("practice.number.bad", total), Alarm: true})
		case all[n-1].Err != nil:
			s.Say(boardpane.Message{Text: skipNotice(all[n-1 : n]), Alarm: true})
		default:
			s.session.GoTo(n - 1)
		}
	})
}

// AskSettings offers the settings of practice.
func (s *exercisePage) AskSettings() {
	s.host.Dialogs.Show(&prompt.Dialog{
		Title: words.Get("practice.settings"), Content: container.NewVBox(home.NewSettings(s.host.Window, s.Refresh)...),
		Choices: []prompt.Choice{{Label: words.Get("button.ok")}},
	})
}

// ListSkipped names the series' problems that are skipped, as far as is known.
func (s *exercisePage) ListSkipped() {
	if skipped := s.session.Series().Skipped(); len(skipped) > 0 {
		s.host.Dialogs.Show(skippedDialog(words.Get("practice.skipped", titleOf(s.session.Series())), skipped))
	} else {
		s.Say(boardpane.Message{Text: words.Get("practice.skipped.none")})
	}
}

func skippedDialog(title string, skipped []practice.Exercise) *prompt.Dialog {
	return prompt.Reasons(title, len(skipped), func(i int) (name, reason string) { return skipped[i].Name, words.Error(skipped[i].Err) })
}
