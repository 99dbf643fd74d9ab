package dock

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/ui/look"
)

const tabHeight, choiceHeight = 31, 27

// newTabs returns the row of tabs and, if the one in front has several panels, a row of those under it.
func (d *Dock) newTabs() (rows fyne.CanvasObject, height float32) {
	const edge = 4
	var tabs, choices []fyne.CanvasObject
	for _, tab := range d.allTabs() {
		chosen := slices.Contains(tab, d.front)
		tabs = append(tabs, d.newTab(tab, chosen, underline))
		for _, p := range tab {
			if chosen && len(tab) > 1 {
				choices = append(choices, d.newTab(Tab{p}, p == d.front, tinted))
			}
		}
	}
	upper, lower, rule := newRow(tabs), newRow(choices), look.NewTint(look.Outline)
	height = tabHeight
	if len(choices) > 0 {
		height += choiceHeight
	}
	return container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		look.Place(rule, 0, tabHeight-1, size.Width, 1)
		look.Place(upper, edge, 2, size.Width-2*edge, tabHeight-2)
		look.Place(lower, edge, tabHeight+3, size.Width-2*edge, choiceHeight-3)
	}}, rule, upper, lower), height
}

// emphasis is how the chosen one of a row is told from the others.
type emphasis uint8

const (
	underline emphasis = iota
	tinted
)

func (d *Dock) newTab(tab Tab, chosen bool, by emphasis) fyne.CanvasObject {
	const dotSize, inset, thickness = 7, 6, 3
	button := look.NewQuietButton(tab[0].Title(), nil, func() { d.Show(d.choiceIn(tab)) })
	look.SetEnabled(button, chosen || !d.IsLocked())
	mark, dot := look.NewTint(look.Accent), look.NewTint(look.Alarm)
	if by == tinted {
		mark = look.NewTint(look.Strip)
	}
	look.SetVisible(mark, chosen)
	look.SetVisible(dot, slices.ContainsFunc(tab, d.IsMarked))
	return container.New(look.Arrangement{Min: button.MinSize(), Arrange: func(size fyne.Size) {
		button.Resize(size)
		look.Place(dot, size.Width-dotSize, 1, dotSize, dotSize)
		if by == tinted {
			mark.Resize(size)
		} else {
			look.Place(mark, inset, size.Height-thickness, size.Width-2*inset, thickness)
		}
	}}, mark, button, dot)
}

// choiceIn returns the panel that a click on a tab shows: one with a dot, or else the one last shown.
func (d *Dock) choiceIn(tab Tab) Panel {
	for _, p := range slices.Backward(slices.Concat(d.raised, d.marked)) {
		if slices.Contains(tab, p) {
			return p
		}
	}
	return tab[0]
}

// newRow sets tabs side by side. They give up their margins where the row is narrow.
func newRow(tabs []fyne.CanvasObject) fyne.CanvasObject {
	const mostSpare = 8
	return container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		spare := size.Width
		for _, tab := range tabs {
			spare -= tab.MinSize().Width
		}
		var x float32
		for _, tab := range tabs {
			width := float32(int(tab.MinSize().Width + min(mostSpare, spare/float32(len(tabs)))))
			look.Place(tab, x, 0, width, size.Height)
			x += width
		}
	}}, tabs...)
}
