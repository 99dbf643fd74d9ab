// Package glossary explains the names of openings, plans and castles, each with a diagram.
package glossary

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/chart"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
	"tsugiban/board/opening"
)

var explanationStyle = look.Style{Size: 13, Color: look.Ink}

// Definition shows a name over its explanation, and its diagram in whatever room is left.
type Definition struct {
	Content     *fyne.Container
	title, text *look.Paragraph
	diagram     *boardview.Thumbnail
}

// NewDefinition returns the definition of a name.
func NewDefinition(name opening.Name) *Definition {
	c := &Definition{title: look.NewHeading(""), text: look.NewHeading(""), diagram: boardview.NewThumbnail()}
	c.Content = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		const titleHeight, leastText, aspect = 26, 62, 1.08
		height := explanationStyle.Height(c.text.Text(), size.Width)
		look.Place(c.title, 0, 0, size.Width, titleHeight)
		look.Place(c.text, 0, titleHeight, size.Width, height)
		top := titleHeight + max(height, leastText) + 4 // The diagram stays still from one name to the next.
		width := max(0, min(size.Width, (size.Height-top)/aspect))
		look.Place(c.diagram.Raster, (size.Width-width)/2, top, width, width*aspect)
	}}, c.title, c.text, c.diagram.Raster)
	c.Set(name)
	return c
}

// Set shows another name.
func (c *Definition) Set(name opening.Name) {
	start, moves := name.Example()
	c.title.Set(words.Opening(name), look.Style{Size: 15, Color: look.Ink, Bold: true})
	c.text.Set(words.ExplainOpening(name), explanationStyle)
	c.diagram.Set(start.After(moves...))
	look.Rearrange(c.Content)
}

// Section is some names under a heading.
type Section struct {
	Heading string
	Names   []opening.Name
}

// Everything returns all names by their groups.
func Everything() (sections []Section) {
	for _, group := range []struct {
		key    string
		groups []opening.Group
	}{
		{"glossary.games", []opening.Group{opening.Class, opening.Game}}, {"glossary.openings", []opening.Group{opening.Opening}},
		{"glossary.plans", []opening.Group{opening.Plan}}, {"glossary.castles", []opening.Group{opening.Castle}},
	} {
		names := slices.DeleteFunc(opening.All(), func(name opening.Name) bool { return !slices.Contains(group.groups, name.Group()) })
		sections = append(sections, Section{words.Get(group.key), names})
	}
	return sections
}

// Browse shows a list of names, of which there must be one, beside the definition of the chosen one. If find is not nil, a button gives it that name.
func Browse(dialogs *prompt.Host, sections []Section, find func(opening.Name)) {
	var rows []chart.Row
	var names []opening.Name
	var rowOf []int
	list, chosen := chart.NewList(&rows, 236, 0), 0
	var definition *Definition
	choose := func(i int) {
		rows[rowOf[chosen]].Selected = false
		chosen = min(max(i, 0), len(names)-1)
		rows[rowOf[chosen]].Selected = true
		definition.Set(names[chosen])
		list.Refresh()
	}
	for _, section := range sections {
		if len(section.Names) > 0 {
			rows = append(rows, chart.Row{Heading: section.Heading})
		}
		for _, name := range section.Names {
			i := len(names)
			names, rowOf = append(names, name), append(rowOf, len(rows))
			rows = append(rows, chart.Row{Label: words.Opening(name), Selected: i == 0, Tapped: func() { choose(i) }})
		}
	}
	definition = NewDefinition(names[0])
	d := &prompt.Dialog{
		Title:   words.Get("glossary.title"),
		Content: container.NewHBox(container.NewGridWrap(fyne.NewSize(256, 400), list), container.NewGridWrap(fyne.NewSize(340, 400), container.NewPadded(definition.Content))),
		Choices: []prompt.Choice{{Label: words.Get("button.close")}},
		OnArrow: func(step int) {
			choose(chosen + step)
			list.ScrollTo(rowOf[chosen])
		},
	}
	if find != nil {
		d.Choices = append(d.Choices, prompt.Choice{Label: words.Get("glossary.find"), Do: func() { find(names[chosen]) }})
	}
	dialogs.Show(d)
}
