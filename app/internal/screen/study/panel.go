package study

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/ui/dock"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
)

// panel holds the moves, the variations, the comment and, under them, the dock.
type panel struct {
	doc          *study.Document
	content      fyne.CanvasObject
	moves        *moveList
	variations   *movelist.List
	welcome      fyne.CanvasObject
	noVariations *look.Paragraph
	comment      *commentField
	// transposition tells of another way to the position, and goes there.
	transposition *look.Button
	// tools act on the variation at the cursor.
	tools                 *fyne.Container
	main, up, down, erase *look.Button
}

func newPanel(s *Screen, welcome fyne.CanvasObject) *panel {
	doc := s.doc
	p := &panel{doc: doc, welcome: welcome, comment: newCommentField(doc)}
	p.moves = newMoveList(doc, s.showMoveMenu)
	p.variations = movelist.New(func() int { return len(p.doc.Alternatives()) }, p.variationRow)
	p.variations.OnTapped, p.variations.OnMenu = func(i int) { doc.GoTo(doc.Alternatives()[i]) }, s.showMoveMenu
	p.transposition = look.NewButton("", theme.MailForwardIcon(), s.GoToTransposition)
	p.transposition.Importance = widget.HighImportance
	p.noVariations = look.NewParagraph(words.Get("study.no_variations"), look.Style{Size: 12, Color: look.Muted, Align: fyne.TextAlignCenter}, 0)

	p.main = look.NewQuietButton(words.Get("study.make_main"), nil, doc.MakeMainLine)
	p.up = look.NewQuietButton("", theme.MoveUpIcon(), func() { doc.Reorder(-1) })
	p.down = look.NewQuietButton("", theme.MoveDownIcon(), func() { doc.Reorder(1) })
	p.erase = look.NewQuietButton("", theme.DeleteIcon(), s.Delete)
	p.tools = container.New(layout.NewCustomPaddedHBoxLayout(0), p.main, p.up, p.down, p.erase)

	p.assemble(s.Dock, container.NewGridWithColumns(5,
		append(movelist.StepButtons(doc.Step), look.NewButton(words.Get("study.flip"), nil, func() { s.Board.Flip() }))...))
	return p
}

func (p *panel) assemble(panels *dock.Dock, steps fyne.CanvasObject) {
	const inset, stepsHeight, headingHeight, noticeWidth = 5, 32, 32, 216
	moves := look.NewCard(container.NewStack(p.moves.List, p.welcome), inset)
	variations := look.NewCard(container.NewStack(p.variations, p.noVariations), inset)
	variationsHeading, commentHeading := look.NewHeading(words.Get("study.variations")), look.NewHeading(words.Get("study.comment"))
	arrange := func(size fyne.Size) {
		y := size.Height
		stack := func(o fyne.CanvasObject, height float32) {
			y -= height
			look.Place(o, 0, y, size.Width, height)
		}
		commentHeight, variationRows := size.Height*0.21, size.Height/230
		if stack(panels.Content(), panels.Fit(size.Height)); y < size.Height {
			y -= look.Gap - 2
			commentHeight, variationRows = max(38, y*0.28-70), y/230
		}
		stack(p.comment.Content(), float32(int(commentHeight)))
		stack(commentHeading, headingHeight)
		look.Place(p.transposition, size.Width-noticeWidth, y+3, noticeWidth, headingHeight-6)
		stack(variations, movelist.HeightOf(max(2, int(variationRows)))+2*inset)
		stack(variationsHeading, headingHeight)
		width, title := p.tools.MinSize().Width, words.Get("study.variations")
		if look.Heading.Width(title) > size.Width-width {
			title, _, _ = strings.Cut(title, " ") // without its Japanese
		}
		variationsHeading.Set(title, look.Heading)
		look.Place(p.tools, size.Width-width, y+2, width, headingHeight-4)
		y -= 2
		stack(steps, stepsHeight)
		y -= look.Gap - 2
		stack(moves, y)
		p.moves.fit(size.Width)
	}
	p.content = container.New(look.Arrangement{Arrange: arrange},
		moves, steps, variationsHeading, p.tools, variations, commentHeading, p.transposition, p.comment.Content(), panels.Content())
	panels.OnChanged = func() { arrange(p.content.Size()) }
}

func (p *panel) update() {
	n := p.doc.Node()
	look.SetVisible(p.welcome, p.doc.IsBlank())
	look.SetVisible(p.moves.List, !p.doc.IsBlank())
	look.SetVisible(p.noVariations, len(p.doc.Alternatives()) == 0)
	p.moves.update()
	p.updateTransposition()
	p.variations.Update(max(0, slices.Index(p.doc.Alternatives(), n)))
	p.comment.update()
	look.SetEnabled(p.main, !p.doc.OnMainLine(n))
	look.SetEnabled(p.up, p.doc.CanReorder(-1))
	look.SetEnabled(p.down, p.doc.CanReorder(1))
	look.SetEnabled(p.erase, n.Parent() != nil)
}
