package editor

import (
	"context"
	"image"

	"golang.org/x/image/draw"

	"tsugiban/app/internal/screen"
	"tsugiban/app/internal/ui/window"
	"tsugiban/app/internal/words"
	"tsugiban/kifio/picture"
)

// Picture is a picture with the position that was read in it, or the reason that there is none.
type Picture struct {
	Err     error
	name    string
	image   image.Image
	reading *picture.Reading
	// whole shows all of the picture, and near the board with its hands.
	whole, near excerpt
}

// excerpt is a part of a picture, small enough to be drawn quickly.
type excerpt struct {
	part  image.Rectangle
	image image.Image
}

// ReadPicture reads the largest board in what decode returns. It is slow.
func ReadPicture(name string, decode func() (image.Image, error)) *Picture {
	img, err := decode()
	if err != nil {
		return &Picture{name: name, Err: err}
	}
	p := Picture{name: name, image: img}.within(img.Bounds())
	if p.Err == nil {
		p.whole = excerptOf(img, img.Bounds())
	}
	return p
}

// within returns the picture as it is read in a box. It is slow.
func (p Picture) within(box image.Rectangle) *Picture {
	if p.reading, p.Err = picture.Read(p.image, box); p.Err == nil {
		grid := p.reading.Board
		margin := image.Pt(grid.Dx()/4, grid.Dy()/4)
		p.near = excerptOf(p.image, image.Rectangle{grid.Min.Sub(margin), grid.Max.Add(margin)}.Intersect(p.image.Bounds()))
	}
	return &p
}

func excerptOf(img image.Image, part image.Rectangle) excerpt {
	const longestSide = 1200
	shrink := func(scaler draw.Scaler, from image.Image, part image.Rectangle, longest int) *image.RGBA {
		side := max(part.Dx(), part.Dy(), longest)
		to := image.NewRGBA(image.Rect(0, 0, max(1, part.Dx()*longest/side), max(1, part.Dy()*longest/side)))
		draw.Draw(to, to.Rect, image.White, image.Point{}, draw.Src)
		scaler.Scale(to, to.Rect, from, part, draw.Over, nil)
		return to
	}
	// The first pass takes no longer for a huge picture, and the second keeps thin lines.
	rough := shrink(draw.ApproxBiLinear, img, part, 2*longestSide)
	if max(part.Dx(), part.Dy()) <= longestSide {
		return excerpt{part, rough}
	}
	return excerpt{part, shrink(draw.BiLinear, rough, rough.Rect, longestSide)}
}

// ShowPicture opens an editor beside a picture, or says why it could not be read.
func ShowPicture(host *screen.Host, p *Picture) {
	if p.Err != nil {
		host.Dialogs.Tell(words.Get("file.cannot_open", p.name), words.Error(p.Err))
		return
	}
	e := &Editor{host: host, draft: &draft{states: []state{p.start()}}}
	e.Rebuild()
	host.Show(e)
}

func (p *Picture) start() state {
	setup, _ := p.reading.Complete()
	return state{setup: setup, picture: p}
}

// readWithin takes the board in a box of the picture, as a step that can be undone.
func (e *Editor) readWithin(box image.Rectangle) {
	shown := e.draft.now().picture
	window.Await(e.host.Window, words.Get("file.opening", shown.name), func(context.Context) *Picture { return shown.within(box) }, func(p *Picture) {
		if p.Err != nil {
			e.host.Dialogs.Tell(words.Get("picture.none_in_box"), words.Error(p.Err))
			return
		}
		e.page.check.picture.showsWhole = false
		e.step(p.start())
	})
}
