package practice

import (
	"tsugiban/app/internal/doc/problemfiles"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
)

// AskNumber asks which problem of the series to go to.
func (s *problemPage) AskNumber() {
	if s.rush != nil {
		return
	}
	total := len(s.series.Entries)
	s.host.Dialogs.AskNumber(words.Get("practice.number", total), s.index+1, func(n int, ok bool) {
		switch {
		case !ok || n < 1 || n > total:
			s.Say(boardpane.Message{Text: words.Get("practice.number.bad", total), Alarm: true})
		case s.series.Entries[n-1].Err != nil:
			s.Say(boardpane.Message{Text: skipNotice(s.series.Entries[n-1 : n]), Alarm: true})
		default:
			s.goTo(n-1, "")
		}
	})
}

// ListSkipped names the series' problems that are skipped, as far as is known.
func (s *problemPage) ListSkipped() {
	if skipped := s.series.Skipped(); len(skipped) > 0 {
		s.host.Dialogs.Show(skippedDialog(words.Get("practice.skipped", s.series.Title), skipped))
	} else {
		s.Say(boardpane.Message{Text: words.Get("practice.skipped.none")})
	}
}

func skippedDialog(title string, skipped []problemfiles.Entry) *prompt.Dialog {
	return prompt.Reasons(title, len(skipped), func(i int) (name, reason string) { return skipped[i].Name, words.Error(skipped[i].Err) })
}
