package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tsugiban/app/internal/doc/document"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/doc/variant"
	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/store/recovery"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/ui/look"
	"tsugiban/app/internal/words"
	"tsugiban/board/surface"
)

var (
	headingStyle = look.Style{Size: 15, Color: look.Ink, Bold: true}
	summaryStyle = look.Style{Size: 15, Color: look.Ink}
	ratingStyle  = look.Style{Size: 13, Color: look.Muted, Align: fyne.TextAlignTrailing}
)

// newPage sets the form beside a diagram of the start, and the variant boards below both.
// The page scrolls if the window is too low for all the rows that apply.
func newPage(host *screen.Host, c *choice, begin func()) fyne.CanvasObject {
	diagram, summary := boardview.NewThumbnail(), look.NewParagraph("", summaryStyle, 0)
	page, rating := container.NewWithoutLayout(), look.NewParagraph("", ratingStyle, 0)
	f := newForm(host, c, func() {
		diagram.Set(c.position().reached())
		rating.Set(c.ratingText(host.Data.Rating()), ratingStyle)
		look.Rearrange(page)
	})
	f.update()
	button := look.NewButton(words.Get("play.button.begin"), nil, begin)
	button.Importance = widget.HighImportance
	box := look.NewBox(container.NewWithoutLayout(), 0)
	title, others := look.NewParagraph(words.Get("play.title"), headingStyle, 0), look.NewParagraph(words.Get("play.variants"), headingStyle, 0)
	variants := variantTiles(host)
	arrange := func(float32) (pageHeight float32) {
		const margin, inset, widest, tallestCard, headingHeight, tileHeight, footHeight = 16, 14, 1120, 480, 34, 72, 66
		const fixed = 2*headingHeight + tileHeight + look.Gap
		size := page.Size()
		width, height := min(widest, size.Width-2*margin), min(tallestCard, size.Height-fixed-1.5*margin)
		height = max(height, f.content.MinSize().Height+2*inset+footHeight)
		left, y := float32(int(size.Width-width)/2), float32(int(max(margin/2, (size.Height-fixed-height)/2.5)))
		look.Place(title, left+2, y, width, headingHeight)
		look.Place(rating, left+width/5, y, width*4/5-2, headingHeight)
		y += headingHeight
		look.Place(box, left, y, width, height)
		side := float32(int(min(height-2*inset-footHeight, width/3, width-4*inset-f.content.MinSize().Width)))
		right, foot := left+width-inset-side, y+height-inset-footHeight
		look.Place(f.content, left+inset, y+inset, right-left-3*inset, foot-y-inset)
		look.Place(diagram.Raster, right, y+inset, side, side)
		text, style := c.summary(), summaryStyle
		if style.Height(text, right-left-3*inset) > footHeight {
			style.Size = 12
		}
		summary.Set(text, style)
		look.Place(summary, left+inset, foot+inset/2, right-left-3*inset, footHeight)
		look.Place(button, right, foot+inset, side, footHeight-inset)
		y += height + look.Gap
		look.Place(others, left+2, y, width, headingHeight)
		look.Place(variants, left, y+headingHeight, width, tileHeight)
		return y + headingHeight + tileHeight + margin/2
	}
	scroller := look.NewScroller(arrange, title, rating, box, f.content, diagram.Raster, summary, button, others, variants)
	page.Objects = []fyne.CanvasObject{scroller.Scroll}
	page.Layout = look.Arrangement{Arrange: func(size fyne.Size) { scroller.Place(0, 0, size.Width, size.Height) }}
	return page
}

func variantTiles(host *screen.Host) fyne.CanvasObject {
	tiles := container.NewGridWithRows(1)
	for _, s := range surface.All() {
		tile := &look.Tile{Title: words.Get("variant.board." + s.String()), Detail: words.Get("variant.brief." + s.String())}
		tiles.Add(tile.Button(func() {
			host.Open(document.Variant{Document: variant.New(surface.NewGame(s.Start(), 0), study.Origin{})}, recovery.Tab{})
		}))
	}
	lessons := &look.Tile{Title: words.Get("variant.lessons"), Detail: words.Get("variant.brief.lessons", len(variant.Lessons()))}
	tiles.Add(lessons.Button(host.ShowVariantLessons))
	return tiles
}
