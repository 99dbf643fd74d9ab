// Package dock shares a column among the panes that are always there and one
// panel, which tabs choose. The user drags the borders between them.
package dock

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/ui/look"
)

// Panel is what a dock holds.
type Panel interface {
	Title() string
	// Content is asked for whenever the dock changes while the panel is in front.
	Content() fyne.CanvasObject
	// Heights returns the least and the usual.
	Heights() (least, usual float32)
}

// Follower is a panel that works only while it is in front.
type Follower interface{ SetFront(inFront bool) }

// Tab is the panels under one tab, which has the title of the first.
type Tab []Panel

// Dock shows one panel at a time, under tabs that are always there. A panel
// that is in none of them has a tab of its own from Show until Hide.
type Dock struct {
	column
	// IsLocked reports whether only the tab in front may be used.
	IsLocked func() bool

	fixed []Pane
	tabs  []Tab
	// raised holds the panels in the order of their last Show, and marked those that have a dot.
	raised, marked []Panel
	front          Panel
	// least and usual never fall, so that the tabs keep still from one panel to the next.
	least, usual float32
}

// New returns an empty dock.
func New(sizes Sizes) *Dock {
	d := &Dock{column: column{sizes: sizes}, IsLocked: func() bool { return false }}
	d.content = container.New(look.Arrangement{Arrange: d.arrange})
	return d
}

// Content returns the column as one object.
func (d *Dock) Content() fyne.CanvasObject { return d.content }

// Set gives the tabs, and the panes above them, at least one.
func (d *Dock) Set(tabs []Tab, panes ...Pane) {
	d.tabs, d.fixed = tabs, panes
	d.Update()
}

// Fold gives all but the least height of one of the panes to the next, or takes it back.
func (d *Dock) Fold(name string, folded bool) {
	if i := slices.IndexFunc(d.fixed, func(p Pane) bool { return p.Name == name }); i >= 0 && d.fixed[i].folded != folded {
		d.fixed[i].folded, d.panes[i].folded = folded, folded
		look.Rearrange(d.content)
	}
}

// Show brings a panel to the front.
func (d *Dock) Show(p Panel) {
	d.raised = append(without(d.raised, p), p)
	d.Update()
}

// Hide brings back the panel that was in front before this one.
func (d *Dock) Hide(p Panel) {
	d.raised = without(d.raised, p)
	d.Update()
}

// Toggle hides a panel that is in front, and shows any other.
func (d *Dock) Toggle(p Panel) {
	if d.Shows(p) {
		d.Hide(p)
	} else {
		d.Show(p)
	}
}

// Mark puts a dot on a panel's tab, until the panel has been in front.
func (d *Dock) Mark(p Panel) {
	d.marked = append(without(d.marked, p), p)
	d.Update()
}

// IsMarked reports whether a panel has a dot.
func (d *Dock) IsMarked(p Panel) bool { return slices.Contains(d.marked, p) }

// Shows reports whether a panel is in front.
func (d *Dock) Shows(p Panel) bool { return p == d.front }

// HasChoice reports whether the panel in front was asked for.
func (d *Dock) HasChoice() bool { return len(d.raised) > 0 }

func without(panels []Panel, p Panel) []Panel {
	return slices.DeleteFunc(slices.Clone(panels), func(other Panel) bool { return other == p })
}

// Update asks the panel in front for its content and its heights again.
func (d *Dock) Update() {
	d.chooseFront()
	if len(d.fixed) == 0 {
		return
	}
	panes := slices.Clone(d.fixed)
	if d.front != nil {
		panes = append(panes, d.panelPane())
	}
	d.set(panes)
	d.content.Refresh()
}

func (d *Dock) chooseFront() {
	before := d.front
	d.front = nil
	if d.HasChoice() {
		d.front = d.raised[len(d.raised)-1]
	} else if len(d.tabs) > 0 {
		d.front = d.tabs[0][0]
	}
	d.marked = without(d.marked, d.front)
	for _, p := range []Panel{before, d.front} {
		if follower, is := p.(Follower); is && before != d.front {
			follower.SetFront(p == d.front)
		}
	}
}

// allTabs returns those of the panels that have their own, and then the lasting ones.
func (d *Dock) allTabs() (tabs []Tab) {
	for _, p := range d.raised {
		if !slices.ContainsFunc(d.tabs, func(t Tab) bool { return slices.Contains(t, p) }) {
			tabs = append(tabs, Tab{p})
		}
	}
	return append(tabs, d.tabs...)
}

func (d *Dock) panelPane() Pane {
	// A panel that is usually lower than brief has no use for more room.
	const brief = 200
	content := d.front.Content()
	tabs, height := d.newTabs()
	least, usual := d.front.Heights()
	d.least, d.usual = max(d.least, least+height), max(d.usual, usual+height)
	pane := Pane{Name: "panels", Least: d.least, Usual: d.usual}
	if d.usual >= brief {
		pane.Growth = 1
	}
	box := look.NewBox(container.NewWithoutLayout(), 0)
	pane.Content = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		box.Resize(size)
		look.Place(tabs, 0, 0, size.Width, height)
		look.Place(content, 0, height, size.Width, size.Height-height)
	}}, box, tabs, content)
	return pane
}
