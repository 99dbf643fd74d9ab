package boardview

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/ui/boardview/artwork"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
)

// standDrawing shows one side's hand, name and turn.
type standDrawing struct {
	parts             []fyne.CanvasObject
	stand, held, pill canvas.Rectangle
	side, sideMark    canvas.Text
	subtitle          canvas.Text
	clock             canvas.Text
	clockFace         canvas.Rectangle
	name              [2]canvas.Text
	rest              [4]canvas.Text
	pieces            [7]*sprite
	badges            [7]canvas.Rectangle
	counts            [7]canvas.Text
}

func newStandDrawing() *standDrawing {
	d := &standDrawing{}
	d.parts = []fyne.CanvasObject{&d.stand, &d.held, &d.pill, &d.side, &d.subtitle, &d.sideMark, &d.name[0], &d.name[1], &d.clockFace, &d.clock}
	for i := range d.pieces {
		d.pieces[i] = newSprite()
		d.parts = append(d.parts, d.pieces[i].raster, &d.badges[i], &d.counts[i])
	}
	for i := range d.rest {
		d.parts = append(d.parts, &d.rest[i])
	}
	return d
}

func (d *standDrawing) draw(g *geometry, state *boardState, c board.Color) {
	hand := state.setup.Hand(c)
	kinds := heldKinds(hand)
	stand := g.standOf(c, len(kinds))
	dark, wood := (state.darkBlack || appearance.Pieces == Letters) && c == board.Black, uint32(0x74492aff)
	if dark {
		wood = 0xb98a52ff
	}
	rectStyle{fill: wood, radius: 6}.draw(&d.stand, stand)
	d.drawPlayer(g, stand, state.players[c], c, state.setup.Turn() == c)
	d.drawRest(g, stand, state.players[c].HoldsRest)

	var held rectStyle
	var heldAt box
	for i, piece := range d.pieces {
		slot, count := g.slot(stand, i), 0
		if i < len(kinds) {
			count = hand.Count(kinds[i])
		}
		if count > 0 && state.selection.Is(placedPiece{kinds[i].Of(c), HandOf(c)}) {
			held, heldAt = heldOnStand, box{stand.x + 3, slot.y, stand.width - 6, slot.height}
			if state.selection.dragging {
				count--
			}
		}
		if count > 0 {
			face := FaceOf(kinds[i].Of(c), g.viewer)
			face.Dark = dark
			piece.show(face, slot)
			piece.dim(kinds[i].Of(c) == state.spent)
		} else {
			piece.hide()
		}
		d.drawCount(i, count, stand, slot)
	}
	held.draw(&d.held, heldAt)
}

// drawRest writes 残り全部 down the stand, or its meaning a word to a line, or clears it.
func (d *standDrawing) drawRest(g *geometry, stand box, shown bool) {
	style := look.Style{Size: truncate(g.cell.Height * 0.42), Color: look.OnStand, Align: fyne.TextAlignCenter}
	var lines []string
	switch {
	case shown && words.AvoidsKanji():
		lines, style.Size = strings.Fields(words.Get("practice.rest")), truncate(g.cell.Height*0.26)
	case shown:
		lines = strings.Split(artwork.HoldsRest, "")
	}
	pitch := truncate(style.Size * 1.3)
	column := stand.centred(stand.width, pitch*float32(len(lines)))
	for i := range d.rest {
		line := ""
		if i < len(lines) {
			line = lines[i]
		}
		style.Put(&d.rest[i], line, column.corner().AddXY(0, float32(i)*pitch), fyne.NewSize(stand.width, pitch))
	}
}

func (d *standDrawing) drawCount(i, count int, stand, slot box) {
	diameter := truncate(max(17, slot.height*0.33))
	badge := box{stand.x + stand.width - diameter*1.25, slot.y + slot.height - diameter*1.15, diameter, diameter}
	text, disc := "", rectStyle{}
	if count > 1 {
		text, disc = strconv.Itoa(count), rectStyle{fill: 0xffffffff, radius: diameter / 2}
	}
	disc.draw(&d.badges[i], badge)
	style := look.Style{Size: truncate(diameter * (0.74 - 0.11*float32(len(text)))), Color: look.OnWood, Bold: true, Align: fyne.TextAlignCenter}
	style.Put(&d.counts[i], text, badge.corner(), badge.size())
}

// drawPlayer puts the side's label beside its stand, filled in when it is to move.
// A translation in brackets, as in "Sente (Black)", gets a second line.
func (d *standDrawing) drawPlayer(g *geometry, stand box, player Player, c board.Color, toMove bool) {
	size := truncate(max(11, g.cell.Height*0.2))
	nameStyle := look.Style{Size: size, Color: look.Ink, Align: fyne.TextAlignCenter}
	// A slightly smaller name reads better than a broken word.
	for word := range strings.FieldsSeq(player.Name) {
		for nameStyle.Size > size-2 && nameStyle.Width(word) > stand.width+2 {
			nameStyle.Size--
		}
	}
	name := nameStyle.Wrap(player.Name, stand.width+2, len(d.name))
	pill := box{stand.x, stand.y + stand.height + look.Gap*0.8, stand.width, 2 * size}
	side, subtitle, hasSubtitle := strings.Cut(player.Side, " (")
	if hasSubtitle {
		subtitle, pill.height = "("+subtitle, truncate(3.1*size)
	}
	clock := box{stand.x, pill.y + pill.height + size/3, stand.width, 0}
	if player.Clock != "" {
		clock.height = truncate(2.4 * size)
	}
	line := box{stand.x, clock.y + clock.height, stand.width, truncate(1.4 * size)}
	if c == g.viewer {
		pill.y = stand.y - look.Gap*0.8 - pill.height
		clock.y = pill.y - size/3 - clock.height
		line.y = clock.y - float32(len(name))*line.height
	}
	d.drawClock(clock, player, toMove)
	name = append(name, "", "")
	for i := range d.name {
		nameStyle.Put(&d.name[i], name[i], line.corner().AddXY(0, float32(i)*line.height), line.size())
	}

	style := look.Style{Size: size, Color: look.Muted, Bold: toMove, Align: fyne.TextAlignCenter}
	look.SetVisible(&d.pill, toMove)
	if toMove {
		style.Color, d.pill.CornerRadius = theme.ColorNameForegroundOnPrimary, size
		look.Fill(&d.pill, look.Accent)
		pill.place(&d.pill)
	}
	subtitleStyle := look.Style{Size: size - 1, Color: style.Color, Align: fyne.TextAlignCenter}
	subtitleStyle.Put(&d.subtitle, subtitle, pill.corner().AddXY(0, truncate(1.5*size)), fyne.NewSize(pill.width, truncate(1.4*size)))
	pill.height = 2 * size
	text := artwork.SideMark(board.Black) + " " + side
	for style.Size > 8 && style.Width(text) > pill.width-size/2 {
		style.Size--
	}
	label := pill.centred(style.Width(text), pill.height)
	style.Align = fyne.TextAlignTrailing
	style.Put(&d.side, side, label.corner(), label.size())
	style.Align = fyne.TextAlignLeading
	style.Put(&d.sideMark, artwork.SideMark(c), label.corner(), label.size())
}

// drawClock shows a player's time. The last seconds get a mark as well as a colour.
func (d *standDrawing) drawClock(at box, player Player, toMove bool) {
	text, fill := player.Clock, look.Surface
	style := look.Style{Size: max(1, truncate(at.height*0.62)), Color: look.Muted, Bold: true, Align: fyne.TextAlignCenter}
	switch {
	case player.IsShortOfTime:
		text, fill, style.Color = text+"!", look.AlarmLight, look.Alarm
	case toMove:
		style.Color = look.Ink
	}
	for style.Size > 8 && style.Width(text) > at.width-6 {
		style.Size--
	}
	look.SetVisible(&d.clockFace, text != "")
	look.Frame(&d.clockFace, fill)
	at.place(&d.clockFace)
	style.Put(&d.clock, text, at.corner(), at.size())
}
