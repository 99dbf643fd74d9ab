// Package dock shares a column among the panes that are always there and the
// panels that open on demand. The user drags the borders between them.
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
	Title() string
	// Content is asked for whenever the dock changes.
	Content() fyne.CanvasObject
	// Heights returns the least and the usual.
	Heights() (least, usual float32)
}

const (
	tabHeight = 24
	// A column lower than roomy has no room for a strip beside a panel.
	roomy = 650
)

// Dock shows one panel at a time, with tabs if several are open. A strip
// stands above that panel if the column is high enough, and else takes a tab.
type Dock struct {
	column
	fixed []Pane
	// open holds the open panels in the order of their tabs, and raised in the order of their last raising.
	open, raised []Panel
	strip        Panel
	isRoomy      bool
}

// New returns an empty dock.
func New(sizes Sizes) *Dock {
	d := &Dock{column: column{sizes: sizes}}
	d.content = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		if d.isRoomy != (size.Height >= roomy) {
			d.isRoomy = !d.isRoomy
			d.assemble()
		}
		d.arrange(size)
	}})
	return d
}

// Content returns the column as one object.
func (d *Dock) Content() fyne.CanvasObject { return d.content }

// SetFixed gives the panes above the panels, at least one, and asks the panels for their content again.
func (d *Dock) SetFixed(panes ...Pane) {
	d.fixed = panes
	d.update()
}

// Show opens a panel, or brings it to the front.
func (d *Dock) Show(p Panel) {
	if !d.IsOpen(p) {
		d.open = append(d.open, p)
	}
	d.raised = append(without(d.raised, p), p)
	d.update()
}

// ShowStrip is Show for the panel that may stand above the others.
func (d *Dock) ShowStrip(p Panel) {
	d.strip = p
	d.Show(p)
}

// Hide closes a panel.
func (d *Dock) Hide(p Panel) {
	d.open, d.raised = without(d.open, p), without(d.raised, p)
	d.update()
}

// IsOpen reports whether a panel is open, if only behind another.
func (d *Dock) IsOpen(p Panel) bool { return slices.Contains(d.open, p) }

// IsEmpty reports whether no panel is open.
func (d *Dock) IsEmpty() bool { return len(d.open) == 0 }

// Shows reports whether a panel is open and not behind another.
func (d *Dock) Shows(p Panel) bool { return d.IsOpen(p) && (p == d.apart() || p == d.front()) }

func without(panels []Panel, p Panel) []Panel {
	return slices.DeleteFunc(slices.Clone(panels), func(other Panel) bool { return other == p })
}

// apart returns the strip if it has a pane of its own, and else nil.
func (d *Dock) apart() Panel {
	if d.IsOpen(d.strip) && (d.isRoomy || len(d.open) == 1) {
		return d.strip
	}
	return nil
}

// front returns the panel whose tab is chosen, or nil.
func (d *Dock) front() Panel {
	if tabbed := without(d.raised, d.apart()); len(tabbed) > 0 {
		return tabbed[len(tabbed)-1]
	}
	return nil
}

func (d *Dock) update() {
	if len(d.fixed) > 0 {
		d.assemble()
		d.content.Refresh()
	}
}

func (d *Dock) assemble() {
	const growth = 0.25
	panes := slices.Clone(d.fixed)
	if strip := d.apart(); strip != nil {
		least, usual := strip.Heights()
		panes = append(panes, Pane{"strip", strip.Content(), least, usual, growth})
	}
	if tabbed := without(d.open, d.apart()); len(tabbed) > 0 {
		// All tabs have one height, so that nothing jumps from one to the next.
		pane := Pane{Name: "panels", Content: d.front().Content(), Growth: growth}
		for _, p := range tabbed {
			least, usual := p.Heights()
			pane.Least, pane.Usual = max(pane.Least, least), max(pane.Usual, usual)
		}
		if len(tabbed) > 1 {
			pane.Content, pane.Least, pane.Usual = d.underTabs(tabbed, pane.Content), pane.Least+tabHeight, pane.Usual+tabHeight
		}
		panes = append(panes, pane)
	}
	d.set(panes)
}

func (d *Dock) underTabs(panels []Panel, content fyne.CanvasObject) fyne.CanvasObject {
	tabs := container.NewGridWithColumns(len(panels))
	for _, p := range panels {
		tab := look.NewQuietButton(p.Title(), nil, func() { d.Show(p) })
		if p == d.front() {
			tab.Importance = widget.HighImportance
		}
		tabs.Objects = append(tabs.Objects, tab)
	}
	return container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		look.Place(tabs, 0, 0, size.Width, tabHeight-2)
		look.Place(content, 0, tabHeight, size.Width, size.Height-tabHeight)
	}}, tabs, content)
}
