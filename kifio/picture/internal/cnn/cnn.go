// Package cnn is the small convolutional network that says what a patch of a picture shows.
package cnn

import (
	"encoding/binary"
	"math"

	"tsugiban/board"
)

// The size of a patch. A square is stretched to fill it.
const (
	Width  = 32
	Height = 40
)

// Class is what a patch shows. Those from 1 are the kinds of piece upright, and those from Turned the same upside down.
type Class = int

// The classes. Digit and Numeral are the first of 0 to 9 and of 一 to 十. Nothing is the な of なし.
const (
	Empty   Class = 0
	Turned  Class = 16
	Other   Class = 32
	Digit   Class = 33
	Numeral Class = 43
	Nothing Class = 53
	Classes       = 64
)

// ClassOf returns the class of what stands on a square.
func ClassOf(piece board.Piece) Class {
	if piece == board.NoPiece {
		return Empty
	}
	return int(piece.Kind()) + Turned*int(piece.Color())
}

// Patch holds the red, green and blue of each pixel, from 0 to 255.
type Patch [Width * Height][3]float32

// Layer is a convolution. Its weights have a row for each input in the kernel, and then one of biases.
type Layer struct {
	// Width, Height and In are the size of the input, and Out is the number of channels that it makes.
	Width, Height, In, Out        int
	KernelX, KernelY, Stride, Pad int
	Weights                       []float32
}

// Network is its layers, with a ReLU between each two.
type Network []Layer

// New returns a network whose weights are 0.
func New() Network {
	n := Network{
		{Width, Height, 2, 32, 4, 4, 2, 1, nil}, {16, 20, 32, 48, 3, 3, 2, 1, nil}, {8, 10, 48, 48, 3, 3, 1, 1, nil},
		{8, 10, 48, 96, 3, 3, 2, 1, nil}, {4, 5, 96, 160, 4, 5, 1, 0, nil}, {1, 1, 160, Classes, 1, 1, 1, 0, nil},
	}
	for i := range n {
		n[i].Weights = make([]float32, (n[i].Kernel()+1)*n[i].Out)
	}
	return n
}

// Kernel is the number of inputs of one output.
func (l *Layer) Kernel() int { return l.KernelX * l.KernelY * l.In }

func (l *Layer) outSize() (width, height int) {
	return (l.Width+2*l.Pad-l.KernelX)/l.Stride + 1, (l.Height+2*l.Pad-l.KernelY)/l.Stride + 1
}

// Pair calls visit with each run of a batch's inputs and its place among the columns, which hold a kernel's inputs for each output.
func (l *Layer) Pair(inputs, columns []float32, visit func(input, column []float32)) {
	width, height := l.outSize()
	for at, first := 0, 0; first < len(inputs); first += l.Width * l.Height * l.In {
		for i := range width * height {
			left, top := i%width*l.Stride-l.Pad, i/width*l.Stride-l.Pad
			from, to := max(left, 0), min(left+l.KernelX, l.Width)
			for y := max(top, 0); y < min(top+l.KernelY, l.Height); y++ {
				run := inputs[first+(y*l.Width+from)*l.In:][:(to-from)*l.In]
				visit(run, columns[at+((y-top)*l.KernelX+from-left)*l.In:][:len(run)])
			}
			at += l.Kernel()
		}
	}
}

// Batch is the number of patches that go through a network together.
const Batch = 8

// Pass holds the values of a batch at each layer. Values has the inputs first, and the logits last.
type Pass struct{ Values, Columns [][]float32 }

// NewPass makes room for a batch.
func (n Network) NewPass() *Pass {
	p := &Pass{Values: [][]float32{make([]float32, Batch*Width*Height*2)}}
	for _, l := range n {
		width, height := l.outSize()
		p.Values, p.Columns = append(p.Values, make([]float32, Batch*width*height*l.Out)), append(p.Columns, make([]float32, Batch*width*height*l.Kernel()))
	}
	return p
}

// Set puts a patch into the batch as its brightness, scaled to one contrast, and its redness.
func (p *Pass) Set(i int, patch *Patch) {
	in := p.Values[0][i*len(patch)*2:][:len(patch)*2]
	var grey, squares, red float32
	for j, c := range patch {
		in[2*j], in[2*j+1] = 0.3*c[0]+0.59*c[1]+0.11*c[2]-128, c[0]-c[1]
		grey, squares, red = grey+in[2*j], squares+in[2*j]*in[2*j], red+in[2*j+1]
	}
	grey, squares, red = grey/Width/Height, squares/Width/Height, red/Width/Height
	scale := 1 / (float32(math.Sqrt(float64(max(0, squares-grey*grey)))) + 10)
	for j := 0; j < len(in); j += 2 {
		in[j], in[j+1] = (in[j]-grey)*scale, (in[j+1]-red)/80
	}
}

// Run works out the batch.
func (n Network) Run(p *Pass) {
	for i := range n {
		l, out := &n[i], p.Values[i+1]
		l.Pair(p.Values[i], p.Columns[i], func(input, column []float32) { copy(column, input) })
		for at := 0; at < len(out); at += l.Out {
			copy(out[at:], l.Weights[l.Kernel()*l.Out:])
		}
		Multiply(out, p.Columns[i], l.Weights, len(out)/l.Out, l.Out, l.Kernel(), l.Kernel(), 1)
		if i < len(n)-1 {
			for j, x := range out {
				bits := math.Float32bits(x)
				out[j] = math.Float32frombits(bits &^ uint32(int32(bits)>>31)) // This is max(x, 0) without a branch.
			}
		}
	}
}

// Chances returns the probability of each class for a patch of the batch.
func (p *Pass) Chances(i int) (chances [Classes]float64) {
	logits, most, total := p.Values[len(p.Values)-1][i*Classes:][:Classes], float32(math.Inf(-1)), 0.0
	for _, x := range logits {
		most = max(most, x)
	}
	for c, x := range logits {
		chances[c] = math.Exp(float64(x - most))
		total += chances[c]
	}
	for c := range chances {
		chances[c] /= total
	}
	return chances
}

// Encode writes each layer as a scale, a little-endian float32, and then its weights as signed bytes.
func (n Network) Encode() (file []byte) {
	for _, l := range n {
		var scale float32
		for _, w := range l.Weights {
			scale = max(scale, w/127, -w/127)
		}
		file = binary.LittleEndian.AppendUint32(file, math.Float32bits(scale))
		for _, w := range l.Weights {
			file = append(file, byte(int8(math.Round(float64(w/scale)))))
		}
	}
	return file
}

// Decode reads what Encode writes, and panics on a shorter file.
func Decode(file []byte) Network {
	n := New()
	for _, l := range n {
		scale := math.Float32frombits(binary.LittleEndian.Uint32(file))
		for i := range l.Weights {
			l.Weights[i] = scale * float32(int8(file[4+i]))
		}
		file = file[4+len(l.Weights):]
	}
	return n
}
