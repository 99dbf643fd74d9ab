package practice

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/doc/problemfiles"
	"tsugiban/app/internal/ui/desk"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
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
			s.Say(desk.Message{Text: words.Get("practice.number.bad", total), Alarm: true})
		case s.series.Entries[n-1].Err != nil:
			s.Say(desk.Message{Text: skipNotice(s.series.Entries[n-1 : n]), Alarm: true})
		default:
			s.goTo(n-1, "")
		}
	})
}

// ListSkipped names the series' problems that are skipped, as far as is known.
func (s *problemPage) ListSkipped() {
	if skipped := s.series.Skipped(); len(skipped) > 0 {
		s.host.Dialogs.Show(SkippedDialog(words.Get("practice.skipped", s.series.Title), skipped))
	} else {
		s.Say(desk.Message{Text: words.Get("practice.skipped.none")})
	}
}

// SkippedDialog lists some entries that cannot be played, with the whole
// reason for the chosen one.
func SkippedDialog(title string, skipped []problemfiles.Entry) *prompt.Dialog {
	chosen, style := 0, look.Style{Size: 13, Color: look.Ink}
	reason := look.NewParagraph("", style, 0)
	list := movelist.New(func() int { return len(skipped) }, func(i int) movelist.Row {
		return movelist.Row{Name: skipped[i].Name, Note: words.Error(skipped[i].Err), Selected: i == chosen}
	})
	list.OnTapped = func(i int) {
		chosen = min(max(i, 0), len(skipped)-1)
		reason.Set(skipped[chosen].Name+"\n"+words.Error(skipped[chosen].Err), style)
		list.Update(chosen)
	}
	list.OnTapped(0)
	sized := func(o fyne.CanvasObject, height float32) fyne.CanvasObject {
		return container.NewGridWrap(fyne.NewSize(prompt.Width, height), o)
	}
	return &prompt.Dialog{
		Title:   title,
		Content: container.NewVBox(sized(look.NewCard(list, 5), movelist.HeightOf(min(len(skipped), 8))+10), sized(reason, 76)),
		Choices: []prompt.Choice{{Label: words.Get("button.ok")}},
		OnArrow: func(step int) { list.OnTapped(chosen + step) },
	}
}
