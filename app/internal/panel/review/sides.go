package review

import (
	"cmp"
	"strings"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/kifio/record"
)

func (p *Panel) sideName(c board.Color) string {
	name, _, _ := strings.Cut(p.sideNames()[c], " (")
	return name
}

// sidesLabel says whose findings are in view, or asks who the user is.
func (p *Panel) sidesLabel() string {
	mine, known := p.usersSide()
	switch both := p.sides == [2]bool{true, true}; {
	case both && !known && !p.sidesChosen:
		return words.Get("review.whose.ask")
	case both:
		return words.Get("review.whose.both")
	case known && p.sides[mine]:
		return words.Get("review.whose.mine")
	case p.sides[board.Black]:
		return words.Get("review.whose.side", p.sideName(board.Black))
	}
	return words.Get("review.whose.side", p.sideName(board.White))
}

// sideChoices offers either side's findings or both. While the user's side is not
// known, choosing one says that they played it.
func (p *Panel) sideChoices() (choices []command.Command) {
	_, known := p.usersSide()
	for c := range board.White + 1 {
		player := p.doc.Record().Player(c)
		only := func() { p.chooseSides([2]bool{c == board.Black, c == board.White}) }
		if !known {
			choices = append(choices, command.Command{Label: words.Get("review.whose.me", cmp.Or(player, p.sideName(c))), Do: func() {
				p.rememberName(record.BareName(player))
				p.host.Pane.Board.SetViewer(c)
				only()
			}})
		} else {
			choices = append(choices, command.Command{Label: words.Get("review.whose.side", p.sideName(c)), Do: only})
		}
	}
	return append(choices, command.Command{Name: "review.whose.both", Do: func() { p.chooseSides([2]bool{true, true}) }})
}

func (p *Panel) rememberName(name string) {
	if name != "" {
		window.Change(p.host.Window, p.host.Data.Settings, func(s *store.Settings) { s.AddName(name) })
		p.host.Say(words.Get("review.whose.remembered", name))
	}
}
