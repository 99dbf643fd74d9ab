package boardview

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

type spriteKey struct {
	face          Face
	width, height int
}

// spriteCache holds the pictures of faces for all boards. Only the UI thread uses it.
var spriteCache = map[spriteKey]*image.RGBA{}

// sprite shows a face at exactly the pixel size at which it is drawn.
type sprite struct {
	raster *canvas.Raster
	face   Face
}

func newSprite() *sprite {
	s := &sprite{}
	s.raster = canvas.NewRaster(s.image)
	s.raster.ScaleMode = canvas.ImageScaleFastest
	s.raster.Hide()
	return s
}

// NewPiece returns a picture of one piece, which may be faint.
func NewPiece(face Face, height float32, faint bool) fyne.CanvasObject {
	s := newSprite()
	s.face, s.raster.Hidden = face, false
	s.raster.SetMinSize(fyne.NewSize(truncate(height*cellAspect), height))
	s.dim(faint)
	return s.raster
}

func (s *sprite) image(width, height int) image.Image { return pictureOf(s.face, width, height) }

func pictureOf(face Face, width, height int) image.Image {
	const mostImages = 256 // every face at a few sizes
	key := spriteKey{face, max(width, 1), max(height, 1)}
	if spriteCache[key] == nil {
		if len(spriteCache) >= mostImages {
			clear(spriteCache)
		}
		spriteCache[key] = key.face.Paint(key.width, key.height)
	}
	return spriteCache[key]
}

// show puts a face in a box, redrawing only if it is another face.
func (s *sprite) show(face Face, at box) {
	at.place(s.raster)
	if face != s.face || s.raster.Hidden {
		s.face, s.raster.Hidden = face, false
		s.raster.Refresh()
	}
}

// dim makes the face faint, or solid again.
func (s *sprite) dim(faint bool) {
	translucency := 0.0
	if faint {
		translucency = 0.7
	}
	if s.raster.Translucency != translucency {
		s.raster.Translucency = translucency
		s.raster.Refresh()
	}
}

func (s *sprite) hide() {
	if !s.raster.Hidden {
		s.raster.Hide()
	}
}
