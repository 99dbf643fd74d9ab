package guide

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
)

// japaneseNames holds each piece's full name, and how it is said in Roman letters and in kana.
var japaneseNames = map[board.Kind][3]string{
	board.King: {"玉・王", "gyoku", "ぎょく"}, board.Gold: {"金将", "kin", "きん"},
	board.Rook: {"飛車", "hisha", "ひしゃ"}, board.Dragon: {"龍・竜", "ryu", "りゅう"},
	board.Bishop: {"角行", "kaku", "かく"}, board.Horse: {"龍馬", "uma", "うま"},
	board.Silver: {"銀将", "gin", "ぎん"}, board.Silver.Promoted(): {"成銀", "narigin", "なりぎん"},
	board.Knight: {"桂馬", "kei", "けい"}, board.Knight.Promoted(): {"成桂", "narikei", "なりけい"},
	board.Lance: {"香車", "kyo", "きょう"}, board.Lance.Promoted(): {"成香", "narikyo", "なりきょう"},
	board.Pawn: {"歩兵", "fu", "ふ"}, board.Pawn.Promoted(): {"と金", "tokin", "ときん"},
}

// newPieces returns a column for each piece, with its promoted side underneath.
func newPieces() fyne.CanvasObject {
	columns := container.New(layout.NewCustomPaddedHBoxLayout(0))
	for i, k := range []board.Kind{board.King, board.Gold, board.Rook, board.Bishop, board.Silver, board.Knight, board.Lance, board.Pawn} {
		under := fyne.CanvasObject(look.NewParagraph(words.Get("guide.no_promotion"), look.Style{Size: 12, Color: look.Muted, Align: fyne.TextAlignCenter}, 80))
		if k.CanPromote() {
			under = newCard(k.Promoted())
		}
		if i > 0 {
			columns.Add(layout.NewSpacer())
		}
		columns.Add(container.NewGridWithRows(2, newCard(k), under))
	}
	return columns
}

func newCard(k board.Kind) fyne.CanvasObject {
	face := boardview.FaceOf(k.Of(board.Black), board.Black)
	picture := canvas.NewRaster(func(w, h int) image.Image { return face.Paint(max(w, 1), max(h, 1)) })
	picture.SetMinSize(fyne.NewSize(42, 46))
	names := japaneseNames[k]
	title, subtitle := names[0], names[2]
	if words.Current() == words.English {
		title, subtitle = words.Kind(k), k.Letter()+" "+notation.KindName(k)+" "+names[1]
	}
	line := func(text string, style look.Style) fyne.CanvasObject {
		style.Size, style.Align = 12, fyne.TextAlignCenter
		return container.NewCenter(look.NewParagraph(text, style, style.Width(text)+1))
	}
	return rows(0,
		container.NewCenter(container.New(layout.NewCustomPaddedHBoxLayout(2), picture, newDiagram(k))),
		line(title, look.Style{Color: look.Ink, Bold: true}), line(subtitle, look.Style{Color: look.Ink}))
}

// offset is a move as the mover sees it, with y growing backwards.
type offset struct{ x, y int }

// movesOf returns the steps of a piece, and the directions in which it slides, from front to back.
func movesOf(k board.Kind) (steps, slides []offset) {
	directions := boardview.DirectionsOf(k)
	slices.SortStableFunc(directions, func(a, b boardview.Direction) int { return a.Down - b.Down })
	for _, d := range directions {
		if d.Slides {
			slides = append(slides, offset{d.Right, d.Down})
		} else {
			steps = append(steps, offset{d.Right, d.Down})
		}
	}
	return steps, slides
}

// newDiagram draws how a piece moves from the middle of five by five squares.
func newDiagram(k board.Kind) fyne.CanvasObject {
	const cell, side = 9, 45
	parts := container.NewWithoutLayout()
	centre := func(o offset, far float32) fyne.Position {
		return fyne.NewPos(side/2.0+float32(o.x)*far*cell, side/2.0+float32(o.y)*far*cell)
	}
	line := func(from, to fyne.Position, name fyne.ThemeColorName, thickness float32) {
		parts.Add(&canvas.Line{Position1: from, Position2: to, StrokeColor: theme.Color(name), StrokeWidth: thickness})
	}
	dot := func(o offset, name fyne.ThemeColorName, size, radius float32) {
		r, at := &canvas.Rectangle{FillColor: theme.Color(name), CornerRadius: radius}, centre(o, 1)
		look.Place(r, at.X-size/2, at.Y-size/2, size, size)
		parts.Add(r)
	}
	for at := float32(0); at <= side; at += cell {
		line(fyne.NewPos(at, 0), fyne.NewPos(at, side), look.Outline, 1)
		line(fyne.NewPos(0, at), fyne.NewPos(side, at), look.Outline, 1)
	}
	steps, slides := movesOf(k)
	for _, o := range slides {
		line(centre(o, 0), centre(o, 2.5), look.Accent, 2)
	}
	for _, o := range steps {
		dot(o, look.Accent, 6, 3)
	}
	dot(offset{}, look.Ink, 7, 1)
	return container.NewGridWrap(fyne.NewSquareSize(side), parts)
}
