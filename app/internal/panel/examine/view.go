package examine

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/tsume"
)

var detailStyle = look.Style{Size: 12, Color: look.Ink}

// view is the panel's widgets.
type view struct {
	panel            *Panel
	content          *fyne.Container
	headline, detail *look.Paragraph
	list             *movelist.List
	// chosen is the row that was last played, or -1.
	chosen                 int
	buttons                *look.ButtonRow
	stop, again, add, copy *look.Button
}

func newView(p *Panel) *view {
	v := &view{
		panel: p, headline: look.NewHeading(""), detail: look.NewHeading(""), buttons: look.NewButtonRow(), chosen: -1,
		stop: look.NewButton(words.Get("mate.button.stop"), theme.MediaStopIcon(), p.toggle), again: look.NewButton(words.Get("examine.button.again"), nil, p.toggle),
		add: look.NewButton(words.Get("examine.button.add"), nil, p.add), copy: look.NewButton(words.Get("examine.button.copy"), nil, p.copySolution),
	}
	v.list = movelist.New(func() int { return len(p.lines) }, func(i int) movelist.Row {
		row := p.lines[i].row
		row.Selected = i == v.chosen
		return row
	})
	v.list.OnTapped = func(i int) {
		v.chosen = i
		v.list.Refresh()
		p.show(p.lines[i])
	}
	closer := look.NewQuietButton("", theme.CancelIcon(), p.dismiss)
	v.content = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		const edge, inset, button = 5, 12, 28
		look.Place(closer, size.Width-edge-button, edge-1, button, button)
		look.Place(v.headline, inset, edge-1, size.Width-inset-edge-button, button)
		height, bottom := detailStyle.Height(v.detail.Text(), size.Width-2*inset), size.Height-edge-button
		look.Place(v.detail, inset, edge+button, size.Width-2*inset, height)
		top := edge + button + height + 3
		look.Place(v.list, edge, top, size.Width-2*edge, bottom-3-top)
		look.Place(v.buttons.Container, edge, bottom, size.Width-2*edge, button)
	}}, v.headline, closer, v.detail, v.list, v.buttons.Container)
	return v
}

func (v *view) update() {
	p := v.panel
	headline, detail, color := p.verdict()
	v.headline.Set(headline, look.Style{Size: 16, Color: color, Bold: true})
	v.detail.Set(detail, detailStyle)
	look.SetEnabled(v.add, p.canAdd())
	look.SetEnabled(v.copy, p.report != nil && len(p.report.Line) > 0 && !p.report.Has(tsume.NoMate, tsume.Unfinished))
	switch {
	case p.IsWorking():
		v.chosen = -1
		v.buttons.Set(v.stop)
	case p.isOutdated():
		v.buttons.Set(v.again)
	default:
		v.buttons.Set(v.add, v.copy)
	}
	v.list.Refresh()
	look.Rearrange(v.content)
}

// verdict is green only for a sound problem that the record still holds.
func (p *Panel) verdict() (headline, detail string, color fyne.ThemeColorName) {
	r, clock := p.report, words.Clock(int(time.Since(p.began).Seconds()))
	switch {
	case r == nil:
		return words.Get("examine.running"), clock, look.Ink
	case p.IsWorking():
		return words.Get("examine.running"), words.Get("examine.running.detail", clock, len(r.Flaws), r.Open), look.Ink
	case p.isOutdated():
		return words.Get("examine.outdated"), words.Get("examine.outdated.detail"), look.Muted
	case r.IsIntended:
		detail = words.Get("examine.of_record", len(r.Line))
	case len(r.Line) > 0:
		detail = words.Get("examine.of_solver", len(r.Line))
	}
	if r.Open > 0 {
		detail = words.Sentences(detail, words.Get("examine.open", r.Open))
	}
	if r.Start != p.recorded {
		detail = words.Sentences(detail, words.Get("mate.rest"))
	}
	switch r.Verdict {
	case tsume.Sound:
		return words.Get("examine.sound"), detail, look.Accent
	case tsume.Flawed:
		return words.Get("examine.flawed"), words.Sentences(detail, words.Get("examine.click")), look.Alarm
	default:
		return words.Get("examine.unknown"), detail, look.Ink
	}
}
