package main

import (
	"slices"

	"tsugiban/board"
	"tsugiban/kifio/picture/internal/cnn"
)

// faces holds the ways in which each kind is written. The commoner ones stand more than once.
var faces = [board.Dragon + 1][]string{
	board.Pawn: {"歩", "歩", "歩兵", "歩兵", "步", "步兵"}, board.Lance: {"香", "香車"}, board.Knight: {"桂", "桂馬"}, board.Silver: {"銀", "銀", "銀将", "銀將"}, board.Gold: {"金", "金", "金将", "金將"},
	board.Bishop: {"角", "角行"}, board.Rook: {"飛", "飛車"}, board.King: {"王", "玉", "王", "玉", "王将", "玉将", "王將", "玉將"},
	board.PromotedPawn: {"と", "と", "と", "と", "と金", "个"}, board.PromotedLance: {"杏", "杏", "成香"}, board.PromotedKnight: {"圭", "圭", "成桂", "成桂", "今"},
	board.PromotedSilver: {"全", "全", "成銀"}, board.Horse: {"馬", "馬", "馬", "龍馬", "龍馬", "竜馬"}, board.Dragon: {"龍", "龍", "竜", "龍王", "龍王", "竜王"},
}

// look is the style of one sample.
type look struct {
	typeface       typeface
	ink            colour
	isDark         bool
	weight, wobble float32
}

// sample draws a patch, and returns what it shows.
func (p *painter) sample(patch *cnn.Patch) (class cnn.Class) {
	p.patch = patch
	l := look{typeface: pick(p, pick(p, pick(p, p.folders...)...)...), isDark: p.chance(10), weight: p.between(0.7, 1.3), wobble: pick[float32](p, 0, 0.06, 0.12, 0.2)}
	if p.chance(35) {
		l.weight = p.between(1.3, 2.6)
	}
	lot := p.random.IntN(100)
	isSquare := lot < 70 && p.chance(78) || p.chance(3)
	p.ground(l.isDark, isSquare)
	l.ink = p.ink(l.isDark)
	switch {
	case lot < 7:
		p.marks(3)
	case lot < 70:
		kind := board.Kind(1 + p.random.IntN(int(pick(p, board.King, board.Dragon))))
		class = int(kind)
		if !p.piece(l, []rune(pick(p, faces[kind]...)), kind.IsPromoted(), isSquare) {
			return p.sample(patch)
		}
		if p.chance(50) {
			class += cnn.Turned
			slices.Reverse(patch[:])
		}
		p.marks(1)
	case lot < 80:
		counts := []rune(countCharacters)
		i := p.random.IntN(len(counts))
		if class = cnn.Digit + i; !p.character(l, counts[i]) {
			return p.sample(patch)
		}
	default:
		if class = cnn.Other; !p.other(l, isSquare) {
			return p.sample(patch)
		}
	}
	if p.chance(45) {
		p.blur(p.between(0.05, 0.3))
	}
	if p.chance(10) {
		p.compress(25 + p.random.IntN(60))
	}
	return class
}

func (p *painter) wood(light float32) colour {
	yellow := p.between(0, 1)
	return colour{light, light * (1 - yellow*p.between(0.05, 0.33)), light * (1 - yellow*p.between(0.25, 0.8))}
}

func (p *painter) anyColour() colour {
	return colour{p.between(0, 255), p.between(0, 255), p.between(0, 255)}
}

func (p *painter) ink(isLight bool) colour {
	if grey := p.between(0, 60); !isLight {
		return colour{grey + p.between(0, 20), grey, grey}
	}
	grey := p.between(190, 255)
	return colour{grey, grey, grey}
}

// ground fills the patch with paper or wood, and for a square draws the lines around it.
func (p *painter) ground(isDark, isSquare bool) {
	c := pick(p, colour{255, 255, 255}, p.wood(p.between(200, 255)), p.wood(p.between(150, 255)))
	if isDark {
		c = p.wood(p.between(0, 100))
	}
	// The grain runs either way, and may slant and bend.
	var grain [128]float32
	for i, depth, smooth := 1, pick[float32](p, 0, 0, 6, 14, 28), pick[float32](p, 0, 0.5, 0.8); i < len(grain); i++ {
		grain[i] = smooth*grain[i-1] + p.around(depth)
	}
	isLevel, slant, bend := p.chance(35), pick(p, 0, p.around(0.7)), pick(p, 0, p.around(0.015))
	for i := range p.patch {
		across, along := float32(i%cnn.Width), float32(i/cnn.Width-cnn.Height/2)
		if isLevel {
			across, along = along+cnn.Height/2, across-cnn.Width/2
		}
		g := grain[int(40+across+along*(slant+bend*along))]
		p.patch[i] = colour{c[0] + g, c[1] + g, c[2] + g}
	}
	if p.chance(18) {
		size := pick[float32](p, 2, 2, 0.92)
		p.box(p.anyColour(), 0, 0, size, size, p.between(0.15, 0.5))
	}
	for i := 0; i < 3 && p.chance(16+25*i); i++ { // A picture or a pattern may lie behind.
		p.box(pick(p, p.anyColour(), p.wood(120)), p.around(0.7), p.around(0.7), p.between(0.03, 1), p.between(0.03, 1), p.between(0.1, 0.4))
		p.disc(p.anyColour(), p.around(0.9), p.around(0.9), p.between(0.1, 0.7), p.between(0, 0.3))
	}
	if !isSquare {
		return
	}
	line, thickness, opacity, x, y := p.ink(isDark), pick(p, p.between(0.015, 0.05), p.between(0.015, 0.07), p.between(0.02, 0.2)), p.between(0.3, 1), p.around(0.05), p.around(0.05)
	for _, side := range []float32{-0.5, 0.5} {
		p.box(line, x+side, 0, thickness, 2, opacity)
		p.box(line, 0, y+side, 2, thickness, opacity)
	}
	if p.chance(20) {
		p.disc(line, x+pick[float32](p, -0.5, 0.5), y+pick[float32](p, -0.5, 0.5), p.between(0.05, 0.13), 1)
	}
}

// marks lays arrows, rings and dots over the patch, as often as it is told.
func (p *painter) marks(often int) {
	if p.chance(9 * often) {
		p.stripe(p.anyColour(), p.between(0.3, 0.8))
	}
	if p.chance(4 * often) {
		p.disc(p.anyColour(), p.around(0.1), p.around(0.1), p.between(0.08, 0.3), p.between(0.2, 0.45))
	}
	if p.chance(3 * often) {
		radius, opacity := p.between(0.38, 0.5), p.between(0.5, 0.9)
		p.paint(p.anyColour(), 0, 0, 1, 1, func(x, y float32) float32 { return opacity * inside(0.04-abs(x*x+y*y-radius*radius)) })
	}
}

// piece draws a face, bare or on a piece's shape. It reports false if the font lacks a character.
func (p *painter) piece(l look, face []rune, isPromoted, isSquare bool) bool {
	if slices.ContainsFunc(face, func(r rune) bool { return l.typeface[r] == nil }) {
		return false
	}
	x, y, width, height := p.around(0.11), p.around(0.11), p.between(0.48, 0.97), p.between(0.85, 1.08)
	height *= width
	hasShape := p.chance(55) || len(face) > 1 && (!isSquare || p.chance(75))
	if hasShape {
		outerHeight := pick(p, p.between(0.62, 1), p.between(0.8, 1.02))
		outer := min(outerHeight*p.between(0.78, 1.1), 1)
		x, y, l.isDark = x*0.8, y*0.8, l.isDark && p.chance(50) || p.chance(3)
		body := p.wood(pick(p, p.between(140, 255), p.between(205, 255)))
		if l.ink = p.ink(l.isDark); l.isDark {
			body = p.wood(p.between(0, 90))
		}
		if p.chance(60) {
			p.pentagon(pick(p, colour{40, 25, 10}, p.wood(130)), x+p.around(0.08), y+p.around(0.13), outer, outerHeight, p.between(0.2, 1))
		}
		p.pentagon(pick(p, l.ink, p.wood(120)), x, y, outer, outerHeight, p.between(0, 1))
		p.pentagon(body, x, y, outer-p.between(0.03, 0.07), outerHeight-0.05, 1)
		y, width, height = y+p.between(-0.02, 0.09), outer*p.between(0.45, 0.82), outerHeight*p.between(0.42, 0.76)
		if len(face) > 1 {
			y, width, height = y-0.02, outer*p.between(0.42, 0.8), outerHeight*p.between(0.62, 0.88)
		}
		if p.chance(8) {
			dots := pick(p, l.ink, colour{200, 40, 30})
			for range 1 + p.random.IntN(6) {
				p.disc(dots, x+0.34*outer*pick[float32](p, -1, 0, 1), y+0.3*outerHeight*pick[float32](p, -1, 1, 1, -1, 0), 0.04, 1)
			}
		}
	} else if !isSquare && p.chance(50) {
		p.neighbours(l, x, y, width, height)
	}
	if isPromoted && p.chance(60) || p.chance(2) {
		l.ink = colour{p.between(150, 255), p.between(0, 60), p.between(0, 60)}
	}
	if len(face) == 1 {
		p.write(l.typeface[face[0]], l.ink, x, y, width*min(1, l.typeface[face[0]].width/0.85), height, l.weight, l.wobble)
	} else {
		upper := p.between(0.4, 0.6)
		p.write(l.typeface[face[0]], l.ink, x+p.around(0.04), y-height*(1-upper)/2, width*p.between(0.8, 1), height*upper*p.between(0.85, 1.1), l.weight, l.wobble)
		p.write(l.typeface[face[1]], l.ink, x, y+height*upper/2, width*p.between(0.85, 1.05), height*(1-upper)*p.between(0.85, 1.1), l.weight, l.wobble)
	}
	if !isSquare && p.chance(45) {
		p.badge(l, x+pick[float32](p, 1, 1, -1)*p.between(0.28, 0.5), y+pick[float32](p, -1, 1)*p.between(0.22, 0.42))
	}
	return true
}

// badge draws the count of a piece in hand.
func (p *painter) badge(l look, x, y float32) {
	isLight := p.chance(50)
	if p.chance(70) {
		p.disc(pick(p, p.ink(!isLight), p.ink(!isLight), p.anyColour()), x, y, p.between(0.17, 0.25), 1)
	}
	if g := l.typeface[rune('0'+p.random.IntN(10))]; g != nil {
		p.write(g, p.ink(isLight), x, y, 0.17, 0.26, l.weight, 0)
	}
}

// neighbours draws the characters before and after one in a line of text.
func (p *painter) neighbours(l look, x, y, width, height float32) {
	across := pick[float32](p, 0, 0, 1)
	for _, side := range []float32{-1, 1} {
		if g := l.typeface[pick(p, []rune(pieceCharacters+countCharacters)...)]; g != nil && p.chance(75) {
			step := side * p.between(1.08, 1.35)
			p.write(g, l.ink, x+across*step*width, y+(1-across)*step*height, width, height*min(1, g.height/0.85), l.weight, 0)
		}
	}
}

// character draws one in its own proportions, as the reader cuts out a count: its longer side fills most of the patch.
func (p *painter) character(l look, r rune) bool {
	g := l.typeface[r]
	if g == nil {
		return false
	}
	if p.chance(20) {
		p.box(p.anyColour(), 0, 0, 2, 2, 1)
		isLight := p.chance(60)
		p.disc(p.ink(!isLight), p.around(0.3), p.around(0.1), p.between(0.55, 0.9), 1)
		l.ink = p.ink(isLight)
	}
	scale := p.between(0.62, 0.9) / max(g.width, g.height)
	x, y, width, height := p.around(0.06), p.around(0.06), g.width*scale*p.between(0.85, 1.1), g.height*scale
	if r > '9' && p.chance(50) {
		p.neighbours(l, x, y, max(width, height), max(width, height))
	} else if beside := l.typeface[pick(p, '1', '1', '2', '8', '0', '4')]; r <= '9' && beside != nil && p.chance(35) {
		p.write(beside, l.ink, x+pick[float32](p, -1, 1)*((width+beside.width*scale)/2+p.between(0.06, 0.25)), y, beside.width*scale, height, l.weight, 0)
	}
	p.write(g, l.ink, x, y, width, height, l.weight, l.wobble/3)
	if p.chance(50) {
		p.blur(0.33)
		p.blur(p.between(0, 0.33))
	}
	return true
}

// other draws what is neither a piece nor a count: another character, two that are no face, a part of one, or small text.
func (p *painter) other(l look, isSquare bool) bool {
	others, named := []rune(otherCharacters), []rune("歩香桂銀金角飛")
	switch lot := p.random.IntN(15); {
	case lot < 3:
		isDrawn := p.character(l, pick(p, others...))
		if p.chance(30) {
			slices.Reverse(p.patch[:])
		}
		return isDrawn
	case lot < 7:
		p.pair(l, pick(p, pick(p, named, named, others)...), pick(p, pick(p, named, []rune(countCharacters), []rune(countCharacters), others)...))
	case lot < 8:
		for range 2 + p.random.IntN(6) {
			c, x, y := pick(p, l.ink, l.ink, p.anyColour()), p.around(0.5), p.around(0.5)
			if p.chance(25) {
				p.disc(c, x, y, p.between(0.05, 0.3), 1)
			} else {
				p.box(c, x, y, pick(p, 0.05, p.between(0.05, 0.9)), pick(p, 0.05, p.between(0.05, 0.9)), 1)
			}
		}
	case lot < 10:
		g, size := l.typeface[pick(p, named...)], p.between(0.7, 1.5)
		if g == nil || isSquare {
			return false
		}
		shift := pick[float32](p, -1, 1) * size * p.between(0.35, 0.6)
		x, y := shift, p.around(0.3)
		if p.chance(50) {
			x, y = y, x
		}
		p.write(g, l.ink, x, y, size, size, l.weight, 0)
		p.neighbours(l, x, y, size, size)
	case lot < 14:
		across, size := pick[float32](p, 0, 1, 1), p.between(0.38, 0.75)
		for place := p.between(-1, -1+size); place < 1; place += size * p.between(1.02, 1.15) {
			if g := l.typeface[pick(p, others...)]; g != nil {
				p.write(g, l.ink, across*place, (1-across)*place, size*g.width/0.9, size*g.height/0.9, l.weight, 0)
			}
		}
	default:
		for i, size := 0, p.between(0.2, 0.4); i < 6; i++ {
			if g := l.typeface[pick(p, []rune(otherCharacters+countCharacters)...)]; g != nil {
				p.write(g, l.ink, float32(i%3-1)*size*1.1, (float32(i/3)-0.5)*size*1.4, size*g.width, size*g.height, l.weight, 0)
			}
		}
	}
	if p.chance(50) {
		slices.Reverse(p.patch[:])
	}
	return true
}

// pair draws two characters of a text, one below or beside the other.
func (p *painter) pair(l look, first, second rune) {
	across, way, step := pick[float32](p, 0, 0, 1), pick[float32](p, 1, 1, -1), p.between(0.38, 0.5)
	size := step * p.between(0.72, 0.95)
	for i, r := range []rune{first, second} {
		if g, place := l.typeface[r], way*(float32(i)-0.5)*step; g != nil {
			p.write(g, l.ink, across*place+p.around(0.04), (1-across)*place+p.around(0.03), size*min(1, g.width/0.85), size*min(1, g.height/0.85), l.weight, 0)
		}
	}
}
