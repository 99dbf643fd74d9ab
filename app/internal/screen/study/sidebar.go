package study

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/dock"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/record"
)

const (
	boxInset, stepsHeight, barHeight, partGap = 3, 30, 24, 4
	// commentLine is the height of a line of the comment, and commentFrame that of the field's margins.
	commentLine, commentFrame = 21, 11
)

const notesPane = "notes"

// sidebar is what always stands beside the board: the moves, the variations and the comment.
type sidebar struct {
	s                    *Screen
	movesPane, notesPane *fyne.Container
	moves                *moveList
	autoplay             *look.Button

	// bar is under the moves, and only there inside a variation or at a transposition.
	bar                        *fyne.Container
	place                      *look.Paragraph
	transposition, back, tools *look.Button

	// alternatives are the moves of the list of variations.
	alternatives   []*record.Node
	variations     *movelist.List
	variationsCard *look.Box
	comment        *commentField
}

func newSidebar(s *Screen) *sidebar {
	b := &sidebar{s: s, moves: newMoveList(s.doc, s.rowOf, s.showMoveMenu), comment: newCommentField(s.doc)}
	b.makeBar()
	b.makeMovesPane()
	b.makeNotesPane()
	return b
}

func (b *sidebar) panes() []dock.Pane {
	const frame = 2*boxInset + partGap + stepsHeight
	return []dock.Pane{
		{Name: "moves", Content: b.movesPane, Least: frame + barHeight + movelist.HeightOf(3), Usual: frame + barHeight + movelist.HeightOf(6), Growth: 4},
		{Name: notesPane, Content: b.notesPane, Least: commentFrame + commentLine, Usual: commentFrame + 3*commentLine, Growth: 0.25},
	}
}

func (b *sidebar) makeBar() {
	s := b.s
	b.place = look.NewHeading("")
	b.transposition = look.NewQuietButton("", theme.MailForwardIcon(), s.goToTransposition)
	b.back = look.NewButton(words.Get("study.back_to_main"), nil, s.doc.ReturnToMainLine)
	b.back.Importance = widget.HighImportance
	b.tools = look.NewQuietButton("", theme.MoreHorizontalIcon(), func() { command.ShowMenu(b.tools, s.variationCommands()) })
	tint := look.NewTint(look.VariationLight)
	b.bar = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		const inset = 8
		tint.Resize(size)
		x := size.Width - 1
		for _, button := range []*look.Button{b.tools, b.back, b.transposition} {
			if width := button.MinSize().Width; button.Visible() {
				x -= width
				look.Place(button, x, 1, width, size.Height-2)
			}
		}
		look.Place(b.place, inset, 0, x-inset, size.Height)
	}}, tint, b.place, b.transposition, b.back, b.tools)
}

func (b *sidebar) makeMovesPane() {
	s, box := b.s, look.NewBox(container.NewWithoutLayout(), 0)
	b.autoplay = look.NewButton("", nil, s.toggleAutoplay)
	b.updateAutoplay()
	ends := movelist.StepButtons(s.step)
	steps := slices.Insert(ends, 2, fyne.CanvasObject(b.autoplay))
	flip, field := look.NewButton(words.Get("study.flip"), nil, s.Board.Flip), s.TakeField()
	b.movesPane = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		const fieldWidth, widestStep, gap = 132, 56, 3
		bottom, flipWidth, x := size.Height-stepsHeight-partGap, flip.MinSize().Width, float32(0)
		stepWidth := float32(int(min(widestStep, (size.Width-fieldWidth-flipWidth-gap)/float32(len(steps))-gap)))
		for _, step := range steps {
			look.Place(step, x, bottom+partGap, stepWidth, stepsHeight)
			x += stepWidth + gap
		}
		look.Place(flip, x, bottom+partGap, flipWidth, stepsHeight)
		x += flipWidth + gap
		fieldHeight := field.MinSize().Height // Any lower, it would scroll.
		look.Place(field, x, bottom+partGap-(fieldHeight-stepsHeight)/2, size.Width-x, fieldHeight)
		look.Place(box, 0, 0, size.Width, bottom)
		bottom -= boxInset
		if b.bar.Visible() {
			bottom -= barHeight
			look.Place(b.bar, boxInset, bottom, size.Width-2*boxInset, barHeight)
		}
		look.Place(b.moves.List, boxInset, boxInset, size.Width-2*boxInset, bottom-boxInset)
		b.moves.fit(size.Width)
	}}, append([]fyne.CanvasObject{box, b.moves.List, b.bar}, append(steps, flip, field)...)...)
}

// makeNotesPane puts the variations, where there are any, above the comment or, if
// the pane is low, beside it. Either way the moves keep still.
func (b *sidebar) makeNotesPane() {
	doc, comment := b.s.doc, b.comment.Content()
	b.variations = movelist.New(func() int { return len(b.alternatives) }, b.s.variationRow)
	b.variations.OnTapped, b.variations.OnMenu = func(i int) { doc.GoTo(b.alternatives[i]) }, b.s.showMoveMenu
	b.variationsCard = look.NewBox(b.variations, boxInset)
	b.notesPane = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		var x, y float32
		twoRows := movelist.HeightOf(2) + 2*boxInset
		lines := float32(3)
		if b.comment.IsEmpty() {
			lines = 1
		}
		switch room := size.Height - partGap - commentFrame - lines*commentLine; {
		case !b.variationsCard.Visible():
		case room >= twoRows:
			y = min(movelist.HeightOf(len(b.alternatives))+2*boxInset, room)
			look.Place(b.variationsCard, 0, 0, size.Width, y)
			y += partGap
		default:
			x = float32(int(movelist.UsedWidth(size.Width*0.45-2*boxInset))) + 2*boxInset
			look.Place(b.variationsCard, 0, 0, x, size.Height)
			x += partGap
		}
		look.Place(comment, x, y, size.Width-x, size.Height-y)
	}}, b.variationsCard, comment)
}

func (b *sidebar) update() {
	doc := b.s.doc
	b.alternatives = listedOf(doc.Alternatives(), doc.Line())
	b.updateBar()
	b.moves.update()
	look.SetVisible(b.variationsCard, len(b.alternatives) > 1)
	b.comment.update()
	b.s.panelHost.Dock.Fold(notesPane, !b.variationsCard.Visible() && b.comment.IsEmpty())
	look.Rearrange(b.notesPane)
	if b.variationsCard.Visible() {
		b.variations.Update(max(0, slices.Index(b.alternatives, doc.Node())))
	}
}

func (b *sidebar) updateBar() {
	doc, inVariation := b.s.doc, b.s.inVariation()
	others := len(doc.Transpositions())
	look.SetVisible(b.bar, inVariation || others > 0)
	if b.bar.Visible() {
		place, transposition := "", words.Get("study.transposes", others)
		if inVariation {
			place, transposition = words.Get("study.in_variation"), words.Get("study.transposes.short")
		}
		b.place.Set(place, look.Style{Size: 13, Color: look.Variation, Bold: true})
		b.transposition.SetLabel(transposition)
		look.SetVisible(b.transposition, others > 0)
		look.SetVisible(b.back, inVariation)
		look.SetVisible(b.tools, inVariation)
		look.Rearrange(b.bar)
	}
	look.Rearrange(b.movesPane)
}

func (b *sidebar) updateAutoplay() {
	if b.s.stopAutoplay == nil {
		b.autoplay.SetIcon(theme.MediaPlayIcon())
	} else {
		b.autoplay.SetIcon(theme.MediaPauseIcon())
	}
}
