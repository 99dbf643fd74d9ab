package study

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/ui/command"
	"tsugiban/app/internal/ui/dock"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/ui/movelist"
	"tsugiban/app/internal/words"
)

const (
	cardInset, stepsHeight, barHeight, partGap = 3, 26, 24, 4
	// commentLine is the height of a line of the comment, and commentFrame that of the field's margins.
	commentLine, commentFrame = 21, 11
)

// sidebar is what always stands beside the board: the moves, the variations and the comment.
type sidebar struct {
	s                    *Screen
	movesPane, notesPane *fyne.Container
	moves                *moveList
	// welcome is nil unless the record began blank.
	welcome          fyne.CanvasObject
	autoplay, review *look.Button

	// bar is under the moves, and only there inside a variation or at a transposition.
	bar                        *fyne.Container
	place                      *look.Paragraph
	transposition, back, tools *look.Button

	variations     *movelist.List
	variationsCard *look.Card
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
	const frame = 2*cardInset + partGap + stepsHeight
	return []dock.Pane{
		{Name: "moves", Content: b.movesPane, Least: frame + barHeight + movelist.HeightOf(3), Usual: frame + barHeight + movelist.HeightOf(10), Growth: 1},
		{Name: "notes", Content: b.notesPane, Least: commentFrame + commentLine, Usual: commentFrame + 3*commentLine, Growth: 0.5},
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
	s, card := b.s, look.NewCard(container.NewWithoutLayout(), 0)
	list := container.NewStack(b.moves.List)
	if s.doc.IsBlank() {
		b.welcome = newWelcome(s.host, s.paste)
		list.Add(b.welcome)
	}
	b.autoplay = look.NewButton("", nil, s.toggleAutoplay)
	b.updateAutoplay()
	ends := movelist.StepButtons(s.step)
	steps := container.New(layout.NewGridLayoutWithColumns(7),
		ends[0], look.NewButton("−10", nil, func() { s.step(-10) }), ends[1], b.autoplay, ends[2], look.NewButton("+10", nil, func() { s.step(10) }), ends[3])
	b.review = look.NewButton(words.Get("menu.review_game"), theme.SearchIcon(), s.ReviewGame)
	flip := look.NewButton(words.Get("study.flip"), nil, s.Board.Flip)
	b.movesPane = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		bottom, flipWidth := size.Height-stepsHeight-partGap, max(44, size.Width/8)
		look.Place(steps, 0, bottom+partGap, size.Width-flipWidth-partGap, stepsHeight)
		look.Place(flip, size.Width-flipWidth, bottom+partGap, flipWidth, stepsHeight)
		look.Place(card, 0, 0, size.Width, bottom)
		bottom -= cardInset
		if b.bar.Visible() {
			bottom -= barHeight
			look.Place(b.bar, cardInset, bottom, size.Width-2*cardInset, barHeight)
		}
		look.SetVisible(b.review, b.offersReview())
		if b.review.Visible() {
			bottom -= stepsHeight
			look.Place(b.review, cardInset, bottom, size.Width-2*cardInset, stepsHeight)
		}
		look.Place(list, cardInset, cardInset, size.Width-2*cardInset, bottom-cardInset)
		b.moves.fit(size.Width)
	}}, card, list, b.bar, b.review, steps, flip)
}

// offersReview reports whether the line in view is long enough to be a game, and nothing else needs the room.
func (b *sidebar) offersReview() bool {
	const leastMoves = 20
	return len(b.s.doc.Line()) > leastMoves && !b.bar.Visible() && b.s.panelHost.Dock.IsEmpty()
}

// makeNotesPane puts the variations, where there are any, above the comment or, if
// the pane is low, beside it. Either way the moves keep still.
func (b *sidebar) makeNotesPane() {
	doc, comment := b.s.doc, b.comment.Content()
	b.variations = movelist.New(func() int { return len(doc.Alternatives()) }, b.s.variationRow)
	b.variations.OnTapped, b.variations.OnMenu = func(i int) { doc.GoTo(doc.Alternatives()[i]) }, b.s.showMoveMenu
	b.variationsCard = look.NewCard(b.variations, cardInset)
	b.notesPane = container.New(look.Arrangement{Arrange: func(size fyne.Size) {
		var x, y float32
		twoRows := movelist.HeightOf(2) + 2*cardInset
		switch room := size.Height - partGap - commentFrame - 3*commentLine; {
		case !b.variationsCard.Visible():
		case room >= twoRows:
			y = min(movelist.HeightOf(len(doc.Alternatives()))+2*cardInset, room)
			look.Place(b.variationsCard, 0, 0, size.Width, y)
			y += partGap
		default:
			x = float32(int(size.Width * 0.45))
			look.Place(b.variationsCard, 0, 0, x, size.Height)
			x += partGap
		}
		look.Place(comment, x, y, size.Width-x, size.Height-y)
	}}, b.variationsCard, comment)
}

func (b *sidebar) update() {
	doc := b.s.doc
	if b.welcome != nil {
		look.SetVisible(b.welcome, doc.IsBlank())
		look.SetVisible(b.moves.List, !doc.IsBlank())
	}
	b.updateBar()
	b.moves.update()
	look.SetVisible(b.variationsCard, len(doc.Alternatives()) > 0)
	look.Rearrange(b.notesPane)
	if b.variationsCard.Visible() {
		b.variations.Update(max(0, slices.Index(doc.Alternatives(), doc.Node())))
	}
	b.comment.update()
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
