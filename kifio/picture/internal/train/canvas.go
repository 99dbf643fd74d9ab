package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"

	"tsugiban/kifio/picture/internal/cnn"
)

type colour = [3]float32

// painter draws random patches. Places and sizes are shares of the patch, with 0 at its centre.
type painter struct {
	folders [][]family
	random  *rand.Rand
	patch   *cnn.Patch
}

func (p *painter) between(low, high float32) float32 { return low + (high-low)*p.random.Float32() }

// around returns a number near 0 that is seldom as far as the limit.
func (p *painter) around(limit float32) float32 {
	return limit * (p.random.Float32() - p.random.Float32())
}

func (p *painter) chance(percent int) bool { return p.random.IntN(100) < percent }

func pick[T any](p *painter, choices ...T) T { return choices[p.random.IntN(len(choices))] }

// paint blends a colour into each pixel within a box, by the cover that a function gives for its place.
func (p *painter) paint(c colour, x, y, width, height float32, cover func(x, y float32) float32) {
	left, right := max(0, int((x-width/2+0.5)*cnn.Width)-1), min(cnn.Width, int((x+width/2+0.5)*cnn.Width)+2)
	for row := max(0, int((y-height/2+0.5)*cnn.Height)-1); row < min(cnn.Height, int((y+height/2+0.5)*cnn.Height)+2); row++ {
		for column := left; column < right; column++ {
			a := cover((float32(column)+0.5)/cnn.Width-0.5-x, (float32(row)+0.5)/cnn.Height-0.5-y)
			if a <= 0 {
				continue
			} else if a > 1 {
				a = 1
			}
			pixel := &p.patch[row*cnn.Width+column]
			pixel[0], pixel[1], pixel[2] = pixel[0]+a*(c[0]-pixel[0]), pixel[1]+a*(c[1]-pixel[1]), pixel[2]+a*(c[2]-pixel[2])
		}
	}
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// inside turns a distance within an edge into the cover of a pixel.
func inside(distance float32) float32 {
	if cover := distance*cnn.Width + 0.5; cover < 1 {
		return max(cover, 0)
	}
	return 1
}

func (p *painter) box(c colour, x, y, width, height, opacity float32) {
	p.paint(c, x, y, width, height, func(x, y float32) float32 {
		return opacity * (inside(width/2-x) - inside(-width/2-x)) * (inside(height/2-y) - inside(-height/2-y))
	})
}

func (p *painter) disc(c colour, x, y, radius, opacity float32) {
	p.paint(c, x, y, 2*radius, 2*radius, func(x, y float32) float32 {
		return opacity * inside(radius-float32(math.Sqrt(float64(x*x+y*y))))
	})
}

// stripe draws a part of an arrow, which may end in the patch.
func (p *painter) stripe(c colour, opacity float32) {
	sin, cos := math.Sincos(pick(p, 0, 2, 4, 6, 8*p.random.Float64(), 8*p.random.Float64()) * math.Pi / 4)
	half, end, head := p.between(0.04, 0.14), pick(p, 2, p.between(-0.25, 0.2)), pick[float32](p, 0, 0.4)
	p.paint(c, 0, 0, 1, 1, func(x, y float32) float32 {
		along, aside := end-x*float32(cos)-y*float32(sin), abs(y*float32(cos)-x*float32(sin))
		if along < head {
			return opacity * inside(0.65*along-aside)
		}
		return opacity * inside(half-aside)
	})
}

// pentagon draws a piece's shape, which points up.
func (p *painter) pentagon(c colour, x, y, width, height, opacity float32) {
	p.paint(c, x, y, width, height, func(x, y float32) float32 {
		return opacity * inside(min(height/2-y, width/2-abs(x)-0.13*(height/2-y), 0.93*(y+height/2-0.36*abs(x))))
	})
}

// write draws a character's ink in a box. Weight makes it bolder, and wobble bends it as another hand would.
func (p *painter) write(g *glyph, c colour, x, y, width, height, weight, wobble float32) {
	mask := g.large
	if float32(mask.Rect.Dy()) > 1.9*height*cnn.Height {
		mask = g.small
	}
	w, h := float32(mask.Rect.Dx()-2), float32(mask.Rect.Dy()-2)
	slant, rise, bendX, bendY, swellX, swellY := p.around(wobble), p.around(wobble), p.around(2*wobble), p.around(2*wobble), p.around(3*wobble), p.around(3*wobble)
	// A wave makes the strokes waver, as a brush's do.
	wave, phase, waves := wobble*p.between(0, 0.3), p.between(8, 9), p.between(1.2, 2.5)
	ripple := func(t float32) float32 { return wave * (4*abs(t-float32(int(t))-0.5) - 1) }
	p.paint(c, x, y, 1.2*width, 1.2*height, func(x, y float32) float32 {
		x, y = x/width+ripple(phase+waves*y/height), y/height+ripple(1.7*phase+waves*x/width)
		u, v := (x+0.5+slant*y+bendX*x*y+swellX*(0.25-x*x))*w+0.5, (y+0.5+rise*x+bendY*x*y+swellY*(0.25-y*y))*h+0.5
		if u < 0 || v < 0 || u >= w+1 || v >= h+1 {
			return 0
		}
		at, right, down := mask.Pix[int(v)*mask.Stride+int(u):], u-float32(int(u)), v-float32(int(v))
		upper, lower := float32(at[0])*(1-right)+float32(at[1])*right, float32(at[mask.Stride])*(1-right)+float32(at[mask.Stride+1])*right
		return weight / 255 * (upper*(1-down) + lower*down)
	})
}

// blur mixes each pixel with its neighbours, by a share of up to a third.
func (p *painter) blur(share float32) {
	for _, step := range []int{1, cnn.Width} {
		sharp := *p.patch
		for i := step; i < len(sharp)-step; i++ {
			for c := range 3 {
				p.patch[i][c] += share * (sharp[i-step][c] + sharp[i+step][c] - 2*sharp[i][c])
			}
		}
	}
}

func (p *painter) compress(quality int) {
	img := image.NewRGBA(image.Rect(0, 0, cnn.Width, cnn.Height))
	for i, pixel := range p.patch {
		for c, value := range pixel {
			img.Pix[4*i+c] = uint8(min(max(value, 0), 255))
		}
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, img, &jpeg.Options{Quality: quality}) // Neither can fail on such an image.
	noisy, _ := jpeg.Decode(&file)
	for i := range p.patch {
		r, g, b, _ := noisy.(*image.YCbCr).YCbCrAt(i%cnn.Width, i/cnn.Width).RGBA()
		p.patch[i] = colour{float32(r >> 8), float32(g >> 8), float32(b >> 8)}
	}
}
