package study

import (
	"context"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/export/diagram"
	"tsugiban/app/internal/export/printout"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/prompt"
	"tsugiban/app/internal/words"
)

// exportKind is what is being exported.
type exportKind uint8

// Only a single diagram has a caption to edit, and a page has no format.
const (
	oneDiagram exportKind = iota
	bookmarkDiagrams
	webPage
)

// exportChoices is the user's answer.
type exportChoices struct {
	Diagram diagram.Diagram
	Format  printout.Format
	// HidesNames is set if the diagram has no players, and nothing else may name them.
	HidesNames bool
}

// lastExport is offered again the next time.
var lastExport = exportChoices{Format: printout.PNG}

// asLastExported returns a diagram as the last export would have had it.
func asLastExported(d diagram.Diagram) diagram.Diagram {
	d.Book = lastExport.Diagram.Book
	return exportChoices{Diagram: d, HidesNames: lastExport.HidesNames}.shown()
}

// shown returns the diagram as it is exported.
func (c exportChoices) shown() diagram.Diagram {
	if c.HidesNames {
		return c.Diagram.WithoutNames()
	}
	return c.Diagram
}

// showExportForm asks about exporting diagrams like a sample.
func showExportForm(dialogs *prompt.Host, dispatch background.Dispatcher, kind exportKind, title string, sample diagram.Diagram, export func(exportChoices)) {
	sample.Book = lastExport.Diagram.Book
	c := exportChoices{sample, lastExport.Format, lastExport.HidesNames}
	preview := &canvas.Image{FillMode: canvas.ImageFillContain}
	preview.SetMinSize(fyne.NewSize(380, 370))
	cancel := func() {}
	redraw := func() {
		cancel()
		d := c.shown()
		cancel = background.Run(dispatch, func(context.Context) image.Image { return d.Image() }, func(img image.Image) {
			preview.Image = img
			preview.Refresh()
		})
	}
	fields := container.NewVBox(either(words.Get("export.style"), words.Get("export.colour"), words.Get("export.book"), c.Diagram.Book, func(book bool) {
		c.Diagram.Book = book
		redraw()
	}))
	if kind != webPage {
		fields.Add(either(words.Get("export.format"), "PNG", "SVG", c.Format == printout.SVG, func(svg bool) {
			c.Format = map[bool]printout.Format{false: printout.PNG, true: printout.SVG}[svg]
		}))
	}
	if kind == oneDiagram {
		caption := look.NewEntry("")
		caption.SetText(sample.Caption)
		caption.OnChanged = func(text string) {
			c.Diagram.Caption = text
			redraw()
		}
		fields.Add(container.NewVBox(look.NewHeading(words.Get("export.caption")), caption))
	}
	fields.Add(look.NewCheck(words.Get("export.hide_names"), c.HidesNames, func(hides bool) {
		c.HidesNames = hides
		redraw()
	}))
	note := words.Get([...]string{"export.diagram.note", "export.bookmarks.note", "export.page.note"}[kind])
	fields.Add(look.NewParagraph(note, look.Style{Size: 12, Color: look.Muted}, 300))
	fields.Layout = layout.NewCustomPaddedVBoxLayout(14)
	redraw()
	dialogs.Show(&prompt.Dialog{
		Title: title, Content: container.New(layout.NewCustomPaddedHBoxLayout(16), preview, fields),
		Choices: []prompt.Choice{prompt.Cancel(), {Label: words.Get("export.button"), Do: func() {
			c.Diagram = c.shown()
			lastExport = c
			export(c)
		}}},
	})
}

// either is a choice of two, under a heading.
func either(heading, first, second string, isSecond bool, changed func(isSecond bool)) fyne.CanvasObject {
	chosen := 0
	if isSecond {
		chosen = 1
	}
	group := look.NewRadio([]string{first, second}, chosen, func(i int) { changed(i == 1) })
	group.Horizontal = true
	return container.NewVBox(look.NewHeading(heading), group)
}
