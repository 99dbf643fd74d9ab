package picture

import (
	"image"
	"math"
	"sync"

	"golang.org/x/image/draw"

	"tsugiban/assets/network"
	"tsugiban/board"
	"tsugiban/kifio/picture/internal/cnn"
)

var builtin = sync.OnceValue(func() cnn.Network { return cnn.Decode(network.Picture) })

// box is a part of a picture, in pixels.
type box struct{ left, top, width, height float64 }

func (b box) centre() (x, y float64) { return b.left + b.width/2, b.top + b.height/2 }
func (b box) size() float64          { return max(b.width, b.height) }

func (b box) bounds() image.Rectangle {
	round := func(x float64) int { return int(math.Round(x)) }
	return image.Rect(round(b.left), round(b.top), round(b.left+b.width), round(b.top+b.height))
}

// flatten returns a part of a picture over white, made smaller by a whole factor.
func flatten(img image.Image, part image.Rectangle, factor int) *image.RGBA {
	flat := image.NewRGBA(image.Rect(0, 0, part.Dx()/factor, part.Dy()/factor))
	rows, sums := image.NewRGBA(image.Rect(0, 0, part.Dx(), factor)), make([]int, len(flat.Pix)/max(1, flat.Rect.Dy()))
	for y := range flat.Rect.Dy() {
		draw.Draw(rows, rows.Rect, img, part.Min.Add(image.Pt(0, y*factor)), draw.Src)
		clear(sums)
		for row := range factor {
			for x, pixels := 0, rows.Pix[row*rows.Stride:]; x < len(sums); x += 4 {
				for range factor {
					white := 255 - int(pixels[3])
					sums[x], sums[x+1], sums[x+2] = sums[x]+int(pixels[0])+white, sums[x+1]+int(pixels[1])+white, sums[x+2]+int(pixels[2])+white
					pixels = pixels[4:]
				}
			}
		}
		for x, sum := range sums {
			flat.Pix[y*flat.Stride+x] = uint8(sum / (factor * factor))
		}
	}
	return flat
}

// brightness returns that of each pixel.
func brightness(img *image.RGBA) []int16 {
	grey := make([]int16, len(img.Pix)/4)
	for i := range grey {
		grey[i] = int16((77*int(img.Pix[4*i]) + 151*int(img.Pix[4*i+1]) + 28*int(img.Pix[4*i+2])) >> 8)
	}
	return grey
}

// scene is a board with its surroundings, at no more pixels than are needed.
type scene struct {
	pixels *image.RGBA
	board  box
	pass   *cnn.Pass
}

// The hands are looked for so many squares beside the board, and above and below it.
const squaresBeside, squaresAbove = 4.2, 2.6

func newScene(img image.Image, grid box) *scene {
	const leastSquare = 44
	width, height := grid.width/9, grid.height/9
	part := box{grid.left - squaresBeside*width, grid.top - squaresAbove*height, grid.width + 2*squaresBeside*width, grid.height + 2*squaresAbove*height}.bounds().Intersect(img.Bounds())
	factor := max(1, math.Floor(width/leastSquare))
	return &scene{
		flatten(img, part, int(factor)),
		box{(grid.left - float64(part.Min.X)) / factor, (grid.top - float64(part.Min.Y)) / factor, grid.width / factor, grid.height / factor},
		builtin().NewPass(),
	}
}

// tap is a pixel's share in a sample.
type tap struct {
	at     int
	weight float32
}

// taps returns those of evenly spaced samples along a line of pixels, whose ends are taken to go on.
func taps(start, length float64, samples, pixels int) [][]tap {
	all, step := make([][]tap, samples), length/float64(samples)
	reach := max(math.Abs(step), 1)
	for i := range all {
		centre := start + (float64(i)+0.5)*step
		for at := math.Floor(centre - reach/2); at < centre+reach/2; at++ {
			all[i] = append(all[i], tap{min(max(int(at), 0), pixels-1), float32((min(at+1, centre+reach/2) - max(at, centre-reach/2)) / reach)})
		}
	}
	return all
}

// cut stretches a box into a patch. A box of negative size gives it upside down.
func (s *scene) cut(b box, patch *cnn.Patch) {
	columns := taps(b.left, b.width, cnn.Width, s.pixels.Rect.Dx())
	clear(patch[:])
	for y, rows := range taps(b.top, b.height, cnn.Height, s.pixels.Rect.Dy()) {
		for _, row := range rows {
			for x, column := range columns {
				sum := &patch[y*cnn.Width+x]
				for _, t := range column {
					pixel, weight := s.pixels.Pix[row.at*s.pixels.Stride+4*t.at:][:3], row.weight*t.weight
					sum[0], sum[1], sum[2] = sum[0]+weight*float32(pixel[0]), sum[1]+weight*float32(pixel[1]), sum[2]+weight*float32(pixel[2])
				}
			}
		}
	}
}

func (b box) turned() box { return box{b.left + b.width, b.top + b.height, -b.width, -b.height} }

// chances holds the probability of each class.
type chances = [cnn.Classes]float64

func (s *scene) classify(boxes []box) (all []chances) {
	var patch cnn.Patch
	for len(boxes) > 0 {
		count := min(len(boxes), cnn.Batch)
		for i, b := range boxes[:count] {
			s.cut(b, &patch)
			s.pass.Set(i, &patch)
		}
		builtin().Run(s.pass)
		for i := range count {
			all = append(all, s.pass.Chances(i))
		}
		boxes = boxes[count:]
	}
	return all
}

// odds holds, for what may stand on a square, the logarithm of its probability.
type odds map[board.Piece]float64

// readSquares looks at each square both ways up, and then closer. It reports false if they do not look like those of a shogi board.
func (s *scene) readSquares() (squares [board.NoSquare]odds, isBoard bool) {
	const views, closer, least = 4, 0.05, 1e-7
	var boxes []box
	width, height := s.board.width/9, s.board.height/9
	for sq := range board.NoSquare {
		b := box{s.board.left + float64(9-sq.File())*width, s.board.top + float64(sq.Rank()-1)*height, width, height}
		inner := box{b.left + closer*width, b.top + closer*height, (1 - 2*closer) * width, (1 - 2*closer) * height}
		boxes = append(boxes, b, b.turned(), inner, inner.turned())
	}
	seen, strange, pieces := s.classify(boxes), 0.0, 0.0
	for sq := range board.NoSquare {
		o := odds{}
		for view, c := range seen[views*int(sq):][:views] {
			o[board.NoPiece] += math.Log(c[cnn.Empty]+c[cnn.Other]/100+least) / views
			strange += (1 - c[cnn.Empty]) / views
			for k := board.Pawn; k <= board.Dragon; k++ {
				for side := range board.White + 1 {
					chance := c[cnn.ClassOf(k.Of(side^board.Color(view%2)))]
					o[k.Of(side)] += math.Log(chance+least) / views
					pieces, strange = pieces+chance/views, strange-chance/views
				}
			}
		}
		squares[sq] = o
	}
	return squares, pieces >= 0.9 && strange < 2*pieces+3
}
