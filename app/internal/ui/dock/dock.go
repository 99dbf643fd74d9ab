// Package dock shares the room under the comment among the panels that open on demand.
package dock

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/look"
)

// Panel is what a dock holds. It draws its own frame and close button.
type Panel interface {
	Content() fyne.CanvasObject
	IsOpen() bool
	// Watch has changed called at least when the panel opens or closes.
	Watch(changed func())
	// Close also ends the panel's work.
	Close()
}

const (
	gap, tabHeight = 4, 24
	// A column lower than roomy has no room for a strip beside a panel.
	roomy = 650
)

// Dock shows one panel at a time, with tabs if several are open. A strip
// stands above that panel if the column is high enough, and else takes a tab.
type Dock struct {
	// OnChanged is called when Height may have changed.
	OnChanged func()

	content *fyne.Container
	slots   []*slot
	// open holds the open slots, the one last raised at the end.
	open   []*slot
	column float32
}

type slot struct {
	panel  Panel
	strip  bool
	holder *fyne.Container
	tab    *look.Button
}

// New returns an empty dock.
func New() *Dock {
	d := &Dock{OnChanged: func() {}}
	d.content = container.New(look.Arrangement{Arrange: d.arrange})
	return d
}

// Content returns the dock as one object.
func (d *Dock) Content() fyne.CanvasObject { return d.content }

// Add takes in a closed panel, which gets a height of 172 or more.
func (d *Dock) Add(title string, p Panel) { d.add(title, &slot{panel: p}) }

// AddStrip takes in a closed panel that can do with a height of 110.
func (d *Dock) AddStrip(title string, p Panel) { d.add(title, &slot{panel: p, strip: true}) }

func (d *Dock) add(title string, s *slot) {
	s.holder, s.tab = container.NewStack(s.panel.Content()), look.NewQuietButton(title, nil, func() { d.Raise(s.panel) })
	s.holder.Hidden, s.tab.Hidden = true, true
	d.slots, d.content.Objects = append(d.slots, s), append(d.content.Objects, s.holder, s.tab)
	s.panel.Watch(func() {
		if s.panel.IsOpen() != slices.Contains(d.open, s) {
			d.Raise(s.panel)
		}
	})
}

// Raise brings a panel to the front, as opening it does.
func (d *Dock) Raise(p Panel) {
	s := d.slots[slices.IndexFunc(d.slots, func(s *slot) bool { return s.panel == p })]
	if d.open = slices.DeleteFunc(d.open, func(other *slot) bool { return other == s }); p.IsOpen() {
		d.open = append(d.open, s)
	}
	d.OnChanged()
	d.content.Refresh()
}

// Shows reports whether a panel is open and not behind another.
func (d *Dock) Shows(p Panel) bool {
	return slices.ContainsFunc(d.slots, func(s *slot) bool { return s.panel == p && s.holder.Visible() })
}

// Close closes every panel.
func (d *Dock) Close() {
	for _, s := range d.slots {
		s.panel.Close()
	}
}

// Fit tells the dock the height of its column, and returns how much of that it takes.
func (d *Dock) Fit(column float32) (height float32) {
	d.column = column
	strip, tabbed := d.split()
	if len(tabbed) > 0 {
		height = float32(int(max(186, column*0.28)))
	}
	if len(tabbed) > 1 {
		height += tabHeight / 2
	}
	if strip != nil {
		height += d.stripHeight()
	}
	return height
}

func (d *Dock) stripHeight() float32 {
	if len(d.open) == 1 {
		return float32(int(max(150, d.column*0.24)))
	}
	return float32(int(max(114, d.column*0.15)))
}

// split returns the strip that has a place of its own, if any, and the other open slots.
func (d *Dock) split() (strip *slot, tabbed []*slot) {
	for _, s := range d.open {
		if s.strip && strip == nil && (d.column >= roomy || len(d.open) == 1) {
			strip = s
		} else {
			tabbed = append(tabbed, s)
		}
	}
	return strip, tabbed
}

func (d *Dock) arrange(size fyne.Size) {
	strip, tabbed := d.split()
	var front *slot
	var x, y float32
	if len(tabbed) > 0 {
		front = tabbed[len(tabbed)-1]
	}
	if strip != nil {
		if y = d.stripHeight(); front == nil {
			y += gap
		}
		look.Place(strip.holder, 0, 0, size.Width, y-gap)
	}
	for _, s := range d.slots {
		look.SetVisible(s.holder, s == strip || s == front)
		if look.SetVisible(s.tab, len(tabbed) > 1 && slices.Contains(tabbed, s)); s.tab.Visible() {
			width := size.Width / float32(len(tabbed))
			look.Place(s.tab, x, y, width, tabHeight)
			x += width
			s.mark(s == front)
		}
	}
	if len(tabbed) > 1 {
		y += tabHeight + 2
	}
	if front != nil {
		look.Place(front.holder, 0, y, size.Width, size.Height-y)
	}
}

func (s *slot) mark(inFront bool) {
	importance := widget.LowImportance
	if inFront {
		importance = widget.HighImportance
	}
	if s.tab.Importance != importance {
		s.tab.Importance = importance
		s.tab.Refresh()
	}
}
