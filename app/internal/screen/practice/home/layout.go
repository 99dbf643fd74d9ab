package home

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tsugiban/app/internal/ui/look"
)

var headingStyle = look.Style{Size: 15, Color: look.Ink, Bold: true}

// row is tiles of one width; its weight is its share of the page's height.
type row struct {
	heading string
	// links are buttons at the right of the heading.
	links  []fyne.CanvasObject
	weight float32
	tiles  []fyne.CanvasObject
}

// layOut stacks rows above a foot, in the middle of a window too large for them.
func layOut(rows []row, foot fyne.CanvasObject) fyne.CanvasObject {
	const margin, widest, tallestUnit, headingHeight, footHeight = 16, 1120, 88, 34, 36
	var objects []fyne.CanvasObject
	headings := make([]fyne.CanvasObject, len(rows))
	fixed, weights := float32(footHeight), float32(0)
	for i, r := range rows {
		fixed, weights = fixed+look.Gap, weights+r.weight
		if r.heading != "" {
			headings[i] = container.NewBorder(nil, nil, nil, container.NewHBox(r.links...), look.NewParagraph(r.heading, headingStyle, 0))
			objects, fixed = append(objects, headings[i]), fixed+headingHeight
		}
		objects = append(objects, r.tiles...)
	}
	whole := func(x float32) float32 { return float32(int(x)) }
	arrange := func(size fyne.Size) {
		width, unit := min(widest, size.Width-2*margin), min(tallestUnit, (size.Height-1.5*margin-fixed)/weights)
		left, y := whole((size.Width-width)/2), whole(max(margin, (size.Height-fixed-unit*weights)/2.5))
		for i, r := range rows {
			if headings[i] != nil {
				look.Place(headings[i], left+2, y, width-2, headingHeight-3)
				y += headingHeight
			}
			pitch, height := (width+look.Gap)/float32(len(r.tiles)), whole(unit*r.weight)
			for n, tile := range r.tiles {
				x := whole(float32(n) * pitch)
				look.Place(tile, left+x, y, whole(float32(n+1)*pitch)-x-look.Gap, height)
			}
			y += height + look.Gap
		}
		look.Place(foot, left+2, y, width-2, footHeight)
	}
	return container.New(look.Arrangement{Min: fyne.NewSize(800, 470), Arrange: arrange}, append(objects, foot)...)
}
