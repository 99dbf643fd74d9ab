package app

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
)

const (
	stripHeight, stripMargin = 34, 4
	buttonSize, badgeHeight  = 24, 16
	narrowestTab, widestName = 170, 240
)

// tabLabel is what a tab shows.
type tabLabel struct {
	Name, Subtitle    string
	Modified, Current bool
}

// tabStrip shows the places, then the tabs with a button for a new one, and last Settings.
type tabStrip struct {
	widget.BaseWidget
	selected, closed   func(i int)
	add, all, settings *look.Button
	places             [screen.PlaceCount]*look.Button
	// place is the one in view, or -1.
	place int
	// due is the number on the badge of Practice.
	due    int
	labels []tabLabel
	tabs   []*tabButton
}

// newTabStrip returns a strip that reports clicks by the index of the tab.
func newTabStrip(selected, closed func(i int), added func(), showPlace func(screen.Place), showSettings func()) *tabStrip {
	s := &tabStrip{selected: selected, closed: closed, add: iconButton(theme.ContentAddIcon(), added)}
	s.all = iconButton(theme.MenuDropDownIcon(), s.listAll)
	s.settings = look.NewQuietButton("", nil, showSettings)
	for place := range screen.PlaceCount {
		s.places[place] = look.NewQuietButton("", nil, func() { showPlace(place) })
	}
	s.ExtendBaseWidget(s)
	return s
}

func iconButton(icon fyne.Resource, tapped func()) *look.Button {
	return look.NewQuietButton("", theme.NewColoredResource(icon, look.Muted), tapped)
}

// listAll offers every tab in a menu, for when the strip cannot show them all.
func (s *tabStrip) listAll() {
	menu := fyne.NewMenu("")
	for i, label := range s.labels {
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: label.Name, Checked: label.Current, Action: func() { s.selected(i) }})
	}
	look.ShowMenuUnder(s.all, menu)
}

// Above returns the strip with content directly below it.
func (s *tabStrip) Above(content fyne.CanvasObject) fyne.CanvasObject {
	return container.New(look.Arrangement{Min: fyne.NewSize(860, 520), Arrange: func(size fyne.Size) {
		look.Place(s, 0, 0, size.Width, stripHeight)
		look.Place(content, 0, stripHeight, size.Width, size.Height-stripHeight)
	}}, s, content)
}

// Set replaces the tabs, and marks the place in view, if that is not -1.
func (s *tabStrip) Set(labels []tabLabel, place int) {
	if !slices.Equal(labels, s.labels) || place != s.place {
		s.labels, s.place = labels, place
		s.Refresh()
	}
}

// SetDue shows on Practice how many reviews are due.
func (s *tabStrip) SetDue(due int) {
	if due != s.due {
		s.due = due
		s.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (s *tabStrip) CreateRenderer() fyne.WidgetRenderer {
	back, divider := &canvas.Rectangle{}, &canvas.Rectangle{}
	badge, count := &canvas.Rectangle{CornerRadius: badgeHeight / 2}, &canvas.Text{}
	d := &look.Drawing{Widget: s, Min: look.Fixed(0, stripHeight)}
	d.Draw = func(size fyne.Size) {
		back.FillColor = theme.Color(look.Strip)
		back.Resize(size)
		back.Refresh()
		d.Parts = []fyne.CanvasObject{back, divider, s.add, s.settings}
		put := func(b *look.Button, x float32) {
			look.Place(b, x, stripMargin, b.MinSize().Width, stripHeight-2*stripMargin)
		}
		x := float32(stripMargin)
		for place, key := range []string{"menu.home", "menu.play_game", "menu.practice_home", "menu.library"} {
			b := s.places[place]
			b.Text, b.Importance = words.Get(key), widget.LowImportance
			if place == s.place {
				b.Importance = widget.HighImportance
			}
			b.Refresh()
			put(b, x)
			d.Parts, x = append(d.Parts, b), x+b.Size().Width+2
			if screen.Place(place) == screen.Practice && s.due > 0 {
				style, text := look.Style{Size: 11, Color: theme.ColorNameBackground, Bold: true, Align: fyne.TextAlignCenter}, strconv.Itoa(s.due)
				width := max(badgeHeight, style.Width(text)+2*stripMargin)
				look.Fill(badge, look.Alarm)
				look.Place(badge, x-2*stripMargin, 1, width, badgeHeight)
				style.Put(count, text, badge.Position(), badge.Size())
				d.Parts, x = append(d.Parts, badge, count), x+width-2*stripMargin
			}
		}
		look.Fill(divider, theme.ColorNameInputBorder)
		look.Place(divider, x+stripMargin, 2*stripMargin, 1, stripHeight-4*stripMargin)
		x += 3 * stripMargin
		s.settings.SetText(words.Get("strip.settings"))
		put(s.settings, size.Width-stripMargin-s.settings.MinSize().Width)
		// Tabs narrow to share the room; when they can no more, those around the current one show.
		room := s.settings.Position().X - x - stripMargin - 2*buttonSize
		shown := min(len(s.labels), max(1, int(room/narrowestTab)))
		first := max(0, slices.IndexFunc(s.labels, func(l tabLabel) bool { return l.Current })-shown+1)
		// The current tab keeps its whole name if the others can spare the room.
		share, currentWidth := room/float32(shown), float32(0)
		if i := slices.IndexFunc(s.labels, func(l tabLabel) bool { return l.Current }); i >= 0 {
			others := float32(shown - 1)
			currentWidth = min(s.labels[i].naturalWidth(), room-others*narrowestTab)
			share = (room - currentWidth) / max(1, others)
		}
		for place, label := range s.labels[first : first+shown] {
			if place == len(s.tabs) {
				s.tabs = append(s.tabs, newTabButton(s))
			}
			t := s.tabs[place]
			t.index, t.label = first+place, label
			width := float32(int(min(label.naturalWidth(), share)))
			if label.Current {
				width = float32(int(currentWidth))
			}
			look.Place(t, x, stripMargin, width, stripHeight-stripMargin)
			t.Refresh()
			d.Parts, x = append(d.Parts, t), x+width
		}
		look.Place(s.add, x+stripMargin, stripMargin+3, buttonSize, buttonSize)
		s.add.Refresh()
		if shown < len(s.labels) {
			look.Place(s.all, x+stripMargin+buttonSize, stripMargin+3, buttonSize, buttonSize)
			d.Parts = append(d.Parts, s.all)
		}
	}
	return d
}

type tabButton struct {
	widget.BaseWidget
	strip *tabStrip
	index int
	label tabLabel
}

func newTabButton(s *tabStrip) *tabButton {
	t := &tabButton{strip: s}
	t.ExtendBaseWidget(t)
	return t
}

const (
	textInset    = 12
	markWidth    = 16
	besidesTitle = textInset + markWidth + buttonSize + stripMargin
)

func (l tabLabel) naturalWidth() float32 {
	return min(look.Style{Size: 13, Bold: true}.Width(l.Name), widestName) + l.subtitleWidth() + besidesTitle + 2
}

var subtitleStyle = look.Style{Size: 12, Color: look.Muted, Align: fyne.TextAlignTrailing}

func (l tabLabel) subtitleWidth() float32 {
	if l.Subtitle == "" {
		return 0
	}
	return subtitleStyle.Width(l.Subtitle) + look.Gap
}

func (t *tabButton) Tapped(*fyne.PointEvent) { t.strip.selected(t.index) }

func (t *tabButton) CreateRenderer() fyne.WidgetRenderer {
	back, name, mark := &canvas.Rectangle{TopLeftCornerRadius: 7, TopRightCornerRadius: 7}, &canvas.Text{}, &canvas.Text{}
	subtitle := &canvas.Text{}
	closer := iconButton(theme.CancelIcon(), func() { t.strip.closed(t.index) })
	draw := func(size fyne.Size) {
		style := look.Style{Size: 13, Color: look.Muted}
		look.SetVisible(back, t.label.Current)
		if t.label.Current {
			style.Color, style.Bold = look.Ink, true
		}
		back.FillColor = theme.Color(theme.ColorNameBackground)
		back.Resize(size)
		back.Refresh()
		width, dot := size.Width-besidesTitle, ""
		// A narrow tab keeps the start of its name and its subtitle, since the two tell it from the others.
		const leastName = 56
		nameWidth := max(width-t.label.subtitleWidth(), min(width, leastName, style.Width(t.label.Name)))
		subtitleStyle.Put(subtitle, subtitleStyle.Shorten(t.label.Subtitle, width-nameWidth-stripMargin), fyne.NewPos(textInset, 0), fyne.NewSize(width, size.Height))
		style.Put(name, style.Shorten(t.label.Name, nameWidth), fyne.NewPos(textInset, 0), fyne.NewSize(width, size.Height))
		if t.label.Modified {
			dot = "●"
		}
		style.Size, style.Align = 10, fyne.TextAlignTrailing
		style.Put(mark, dot, fyne.NewPos(textInset+width, 0), fyne.NewSize(markWidth-2, size.Height))
		look.Place(closer, size.Width-buttonSize-stripMargin, 3, buttonSize, buttonSize)
		closer.Refresh()
	}
	return &look.Drawing{Widget: t, Parts: []fyne.CanvasObject{back, name, subtitle, mark, closer}, Min: look.Fixed(0, 0), Draw: draw}
}
