package engine

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

const mostLines = 10

var (
	detailStyle = look.Style{Size: 13, Color: look.Ink}
	effortStyle = look.Style{Size: 11, Color: look.Muted}
)

// view is the panel's widgets.
type view struct {
	s                        *state
	content                  *fyne.Container
	back                     *look.Card
	headline, effort, detail *look.Paragraph
	pause, engine, close     *look.Button
	bar                      *winBar
	// scored is set if the bar has something to show, which it does if there is room.
	scored bool
	rows   []*lineRow
	list   *container.Scroll

	// foot holds the buttons that suit the state.
	foot                                                                 *look.ButtonRow
	count, add, threat, restart, settings, earlier, later, leave, cancel *look.Button
}

func newView(p *Panel) *view {
	s := p.state
	v := &view{s: s, back: look.NewCard(container.NewWithoutLayout(), 0), bar: newWinBar()}
	v.headline, v.detail = look.NewHeading(""), look.NewParagraph("", detailStyle, 0)
	v.engine, v.close = look.NewQuietButton("", theme.SettingsIcon(), s.Engines.Show), look.NewQuietButton("", theme.CancelIcon(), p.dismiss)
	rows := container.New(layout.NewCustomPaddedVBoxLayout(0))
	for i := range mostLines {
		v.rows = append(v.rows, newLineRow(func() { s.previewLine(i) }))
		rows.Objects = append(rows.Objects, v.rows[i])
	}
	v.list = container.NewVScroll(rows)

	button := func(key string, tapped func()) *look.Button { return look.NewButton(words.Get(key), nil, tapped) }
	v.count = look.NewMenuButton("", v.chooseCount)
	v.add, v.threat = button("mate.button.add", p.add), button("engine.button.threat", s.toggleThreat)
	v.pause, v.effort = look.NewQuietButton("", theme.MediaPauseIcon(), s.togglePause), look.NewHeading("")
	v.restart, v.settings = button("engine.button.restart", p.start), button("menu.engines", s.Engines.Show)
	v.earlier = look.NewButton("", theme.NavigateBackIcon(), func() { s.Preview.Step(-1) })
	v.later = look.NewButton("", theme.NavigateNextIcon(), func() { s.Preview.Step(1) })
	v.leave = button("engine.button.leave", s.endPreview)
	v.cancel = button("button.cancel", p.dismiss)
	v.foot = look.NewButtonRow()
	v.content = container.New(look.Arrangement{Arrange: v.arrange}, v.back, v.headline, v.engine, v.close, v.bar, v.list, v.detail, v.effort, v.pause, v.foot.Container)
	return v
}

func (v *view) chooseCount(button *look.Button) {
	menu := fyne.NewMenu("")
	for _, count := range []int{1, 2, 3, 5, mostLines} {
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: words.Get("engine.lines", count), Checked: count == v.s.lineCount(), Action: func() {
			v.s.Engines.Change(func(all *store.Engines) { all.Lines = count })
			v.s.follow()
		}})
	}
	look.ShowMenuUnder(button, menu)
}

func (v *view) update() {
	s := v.s
	if !s.isOpen() {
		return
	}
	headline, detail := s.status()
	style := look.Style{Size: 14, Color: look.Ink, Bold: true}
	if s.fault != nil {
		style.Color = look.Alarm
	}
	v.headline.Set(headline, style)
	v.detail.Set(detail, detailStyle)
	v.updateLines()
	v.effort.Set(s.effort(), effortStyle)
	if icon := map[bool]fyne.Resource{false: theme.MediaPauseIcon(), true: theme.MediaPlayIcon()}[s.paused]; icon.Name() != v.pause.Icon.Name() {
		v.pause.SetIcon(icon)
	}
	v.foot.Set(v.buttons()...)
	v.arrange(v.content.Size())
}

func (v *view) updateLines() {
	s, lines, reshaped := v.s, v.s.lines(), false
	chosen, _, shown := s.previewPlace()
	for i, row := range v.rows {
		if i < len(lines) {
			text, skipped := rowText{score: scoreText(lines[i]), chosen: chosen == i}, 0
			if text.chosen {
				skipped = shown - 1
			}
			text.moves = s.lineText(lines[i].Moves, skipped)
			row.set(text)
		}
		reshaped = reshaped || row.Visible() != (i < len(lines))
		look.SetVisible(row, i < len(lines))
	}
	if reshaped {
		v.list.Refresh()
	}
	v.scored = len(lines) > 0 && lines[0].Scored
	if v.scored {
		v.bar.set(lines[0].Score.WinRate())
	}
}

// buttons brings those that suit the state up to date, and returns them.
func (v *view) buttons() []fyne.CanvasObject {
	switch s := v.s; {
	case s.fault != nil:
		return []fyne.CanvasObject{v.restart, v.settings}
	case !s.ready:
		return []fyne.CanvasObject{v.cancel}
	case s.previewed != nil:
		_, moves, shown := s.previewPlace()
		look.SetEnabled(v.later, shown < len(moves))
		return []fyne.CanvasObject{v.earlier, v.later, v.add, v.leave}
	default:
		v.count.SetLabel(words.Get("engine.lines", s.lineCount()))
		v.threat.SetChosen(s.threat)
		look.SetEnabled(v.add, !s.threat)
		return []fyne.CanvasObject{v.count, v.add, v.threat}
	}
}

// The panel is a headline, the lines, and a row of buttons.
const edge, top, buttonHeight = 4, 28, 24

func (v *view) arrange(size fyne.Size) {
	const inset, iconWidth, roomForName, roomForBar = 12, 44, 290, 150
	if size.IsZero() {
		return
	}
	v.back.Resize(size)
	x := size.Width - edge - buttonHeight
	look.Place(v.close, x, edge-1, buttonHeight, buttonHeight)
	v.engine.SetLabel(look.Style{Size: theme.TextSize(), Bold: true}.Shorten(v.s.name, x-roomForName-iconWidth))
	width := float32(buttonHeight)
	if v.engine.Text != "" {
		width = v.engine.MinSize().Width
	}
	x -= width + buttonHeight
	look.Place(v.engine, x+buttonHeight, edge-1, width, buttonHeight)
	look.Place(v.pause, x, edge-1, buttonHeight, buttonHeight)
	look.Place(v.headline, inset, edge-1, x-inset, buttonHeight)
	after := inset + look.Style{Size: 14, Bold: true}.Width(v.headline.Text()) + 6
	look.Place(v.effort, after, edge, x-after, buttonHeight)
	bottom := size.Height - edge - buttonHeight
	listTop := float32(top)
	look.Place(v.bar, inset, top, size.Width-2*inset, barHeight)
	look.SetVisible(v.bar, v.scored && size.Height >= roomForBar)
	if v.bar.Visible() {
		listTop += barHeight + 2
	}
	look.Place(v.list, edge, listTop, size.Width-2*edge, bottom-listTop-2)
	look.Place(v.detail, inset, top, size.Width-2*inset, bottom-top-3)
	look.Place(v.foot.Container, edge, bottom, size.Width-2*edge, buttonHeight)
}
