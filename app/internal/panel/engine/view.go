package engine

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/store"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/moveline"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

const mostLines = 10

var (
	scoreStyle  = look.Style{Size: 13, Color: look.Ink, Bold: true}
	detailStyle = look.Style{Size: 13, Color: look.Ink}
	effortStyle = look.Style{Size: 11, Color: look.Muted}
)

// view is the panel's widgets.
type view struct {
	s                        *state
	content                  *fyne.Container
	headline, effort, detail *look.Paragraph
	pause, engine, close     *look.Button
	bar                      *winBar
	// scored is set if the bar has something to show, which it does if there is room.
	scored bool
	rows   []lineRow
	list   *look.Scroller

	// foot holds the buttons that suit the state.
	foot                                                                 *look.ButtonRow
	count, add, threat, restart, settings, earlier, later, leave, cancel *look.Button
}

func newView(p *Panel) *view {
	s := p.state
	v := &view{s: s, bar: newWinBar()}
	v.headline, v.detail = look.NewHeading(""), look.NewParagraph("", detailStyle, 0)
	v.engine, v.close = look.NewQuietButton("", theme.SettingsIcon(), s.Engines.Show), look.NewQuietButton("", theme.CancelIcon(), p.dismiss)
	var rows []fyne.CanvasObject
	for i := range mostLines {
		row := lineRow{look.NewHeading(""), moveline.New(s.Pane, func(shown int) { s.previewLine(i, shown) })}
		v.rows, rows = append(v.rows, row), append(rows, row.score, row.line)
	}
	v.list = look.NewScroller(v.arrangeLines, rows...)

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
	v.content = container.New(look.Arrangement{Arrange: v.arrange}, v.headline, v.engine, v.close, v.bar, v.list.Scroll, v.detail, v.effort, v.pause, v.foot.Container)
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
	if s.task.node == nil || s.task.node == s.doc.LastMove() { // A preview may end before the state has heard of a step.
		v.updateLines()
	}
	v.effort.Set(s.effort(), effortStyle)
	if icon := map[bool]fyne.Resource{false: theme.MediaPauseIcon(), true: theme.MediaPlayIcon()}[s.paused]; icon.Name() != v.pause.Icon.Name() {
		v.pause.SetIcon(icon)
	}
	v.foot.Set(v.buttons()...)
	v.arrange(v.content.Size())
}

func (v *view) updateLines() {
	s, lines := v.s, v.s.lines()
	chosen, _, shown := s.previewPlace()
	start, previous := s.doc.Position(), s.doc.LastMove().Move()
	if s.task.threat {
		start, previous = s.position(), board.NoMove
	}
	for i, row := range v.rows {
		switch {
		case i >= len(lines):
			row.score.Set("", scoreStyle)
			row.line.Set(start, previous, nil, 0)
			continue
		case i == chosen:
			row.line.Set(start, previous, lines[i].Moves, shown)
		default:
			row.line.Set(start, previous, lines[i].Moves, 0)
		}
		row.score.Set(scoreText(lines[i]), scoreStyle)
	}
	v.scored = len(lines) > 0 && lines[0].Scored
	if v.scored {
		v.bar.set(lines[0].Score.WinRate())
	}
}

// arrangeLines sets each line beside its score, in as many rows as it needs.
func (v *view) arrangeLines(width float32) (height float32) {
	const inset, leastScore, gap = 8, 42, 5
	x := float32(leastScore)
	for _, row := range v.rows {
		x = max(x, scoreStyle.Width(row.score.Text())+2)
	}
	for _, row := range v.rows {
		tall := row.line.HeightFor(width - x - 2*inset)
		look.Place(row.score, inset, height, x, min(tall, moveline.RowHeight))
		look.Place(row.line, inset+x, height, width-x-2*inset, tall)
		height += tall + min(tall, gap)
	}
	return height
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
	v.list.Place(edge, listTop, size.Width-2*edge, bottom-listTop-2)
	look.Place(v.detail, inset, top, size.Width-2*inset, bottom-top-3)
	look.Place(v.foot.Container, edge, bottom, size.Width-2*edge, buttonHeight)
}
