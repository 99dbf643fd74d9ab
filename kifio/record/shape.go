package record

import (
	"regexp"
	"slices"
	"strings"

	"tsugiban/board"
)

// Brush is the colour of a shape, by the letter under which it is stored.
type Brush byte

// The brushes.
const (
	Green  Brush = 'G'
	Red    Brush = 'R'
	Blue   Brush = 'B'
	Yellow Brush = 'Y'
)

// Shape is an arrow or, if From and To are the same, a marked square.
type Shape struct {
	From, To board.Square
	// Held is the piece in hand at which an arrow starts; From is then NoSquare.
	Held  board.Piece
	Brush Brush
}

// ToggleShape draws a shape, in place of one of another colour, or rubs it out
// if it is there.
func (a *Annotation) ToggleShape(s Shape) {
	drawn := slices.Contains(a.Shapes, s)
	a.Shapes = slices.DeleteFunc(slices.Clone(a.Shapes), func(other Shape) bool {
		other.Brush = s.Brush
		return other == s
	})
	if !drawn {
		a.Shapes = append(a.Shapes, s)
	}
}

// tagItem is one of the comma-separated items of a tag.
type tagItem struct{ tag, text string }

// The tags are lishogi's: marked squares, arrows and ghost pieces.
const squaresTag, arrowsTag, piecesTag = "csl", "cal", "cpl"

var shapeTagRE = regexp.MustCompile(`\[%(csl|cal|cpl) +(\w+(?:, *\w+)*)\] *`)

func (a *Annotation) readShapes(line string) bool {
	if !strings.HasPrefix(line, "[%") || shapeTagRE.ReplaceAllString(line, "") != "" {
		return false
	}
	for _, match := range shapeTagRE.FindAllStringSubmatch(line, -1) {
		for text := range strings.SplitSeq(match[2], ",") {
			item := tagItem{match[1], strings.TrimSpace(text)}
			if s, ok := item.shape(); ok && !slices.Contains(a.Shapes, s) {
				a.Shapes = append(a.Shapes, s)
			} else if !ok && !slices.Contains(a.unknownItems, item) {
				a.unknownItems = append(a.unknownItems, item)
			}
		}
	}
	return true
}

func (a *Annotation) writeShapes() []string {
	items := map[string][]string{}
	for _, s := range a.Shapes {
		item := s.item()
		items[item.tag] = append(items[item.tag], item.text)
	}
	for _, item := range a.unknownItems {
		items[item.tag] = append(items[item.tag], item.text)
	}
	line := ""
	for _, tag := range []string{squaresTag, arrowsTag, piecesTag} {
		if len(items[tag]) > 0 {
			line += "[%" + tag + " " + strings.Join(items[tag], ",") + "]"
		}
	}
	if line == "" {
		return nil
	}
	return []string{line}
}

func (s Shape) item() tagItem {
	brush := string(rune(s.Brush))
	switch s.From {
	case s.To:
		return tagItem{squaresTag, brush + s.To.String()}
	case board.NoSquare:
		return tagItem{arrowsTag, brush + "_" + s.Held.String() + s.To.String()}
	}
	return tagItem{arrowsTag, brush + s.From.String() + s.To.String()}
}

// shape reads an item. It is a shape only if it would be written the same way.
func (item tagItem) shape() (s Shape, ok bool) {
	text := item.text
	if len(text) < len("G7g") || !slices.Contains([]Brush{Green, Red, Blue, Yellow}, Brush(text[0])) {
		return s, false
	}
	square := func(at int) board.Square { return board.SquareAt(int(text[at])-'0', int(text[at+1])-'a'+1) }
	s = Shape{From: square(1), To: square(len(text) - 2), Brush: Brush(text[0])}
	for _, k := range board.HandKinds() {
		for c := range board.White + 1 {
			if text[1:3] == "_"+k.Of(c).String() {
				s.Held = k.Of(c)
			}
		}
	}
	hasStart := s.From != board.NoSquare || s.Held.Kind() != board.NoKind
	return s, hasStart && s.To != board.NoSquare && s.item() == item
}
