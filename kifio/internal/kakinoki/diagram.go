package kakinoki

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
)

// diagram gathers a board and hands as their lines are met.
type diagram struct {
	setup board.Setup
	// line is the first line of the board, or else of a hand.
	line    int
	ranks   int
	hasTurn bool
	// stated tells which side has a hand line, and rest which holds 残り全部.
	stated, rest [2]bool
}

// readRank reads "| ・ ・v玉 … |一". Blanks between cells do not count, since
// pasting loses or widens them.
func (d *diagram) readRank(line string) bool {
	cells, _, closed := strings.Cut(line[1:], "|")
	if d.ranks++; d.ranks > 9 || !closed {
		return false
	}
	for file := 9; file >= 1; file-- {
		cells = strings.TrimLeft(cells, blanks+"^")
		r, size := utf8.DecodeRuneInString(cells)
		color := board.Black
		switch r {
		case '・', '･', '.', '·':
			cells = cells[size:]
			continue
		case 'v', 'V', 'ｖ':
			color, cells = board.White, cells[size:]
		}
		var kind board.Kind
		if kind, cells = notation.CutKind(cells); kind == board.NoKind {
			return false
		}
		d.setup.Put(board.SquareAt(file, d.ranks), kind.Of(color))
	}
	return trim(cells) == ""
}

func (d *diagram) readHand(c board.Color, text string) bool {
	var hand board.Hand
	d.stated[c] = true
	for {
		switch text = strings.TrimLeft(text, blanks+"、,・"); text {
		case "残り全部", "残り駒全部", "残全部":
			d.rest[c] = true
			fallthrough
		case "", "なし", "無し", "ナシ":
			d.setup.SetHand(c, hand)
			return true
		}
		kind, rest := notation.CutKind(text)
		if kind == board.NoKind || kind > board.Gold {
			return false
		}
		var count int
		count, text = cutCount(rest)
		hand = hand.With(kind, hand.Count(kind)+count)
	}
}

// cutCount reads how many of a piece are in hand; no number means one.
func cutCount(text string) (count int, rest string) {
	if count, rest, ok := cutNumber(text); ok {
		return count, rest
	}
	if rest, ten := strings.CutPrefix(text, "十"); ten {
		count, text = 10, rest
	}
	for n := 1; n <= 9; n++ {
		if rest, ok := strings.CutPrefix(text, notation.Numeral(n)); ok {
			return count + n, rest
		}
	}
	return max(count, 1), text
}

// position returns the diagram with a side to move.
func (d *diagram) position(turn board.Color) (board.Position, error) {
	setup := d.setup
	for c, holdsRest := range d.rest {
		if holdsRest {
			setup.GiveRest(board.Color(c))
		}
	}
	setup.SetTurn(turn)
	return setup.LoosePosition()
}

// writeDiagram writes a position of r. Played is the line that tells how many
// moves led to it, for when any did.
func writeDiagram(out *strings.Builder, r *record.Record, p *board.Position, played string) {
	const frame = "+---------------------------+\n"
	writeHand(out, r, p, board.White)
	out.WriteString("  ９ ８ ７ ６ ５ ４ ３ ２ １\n" + frame)
	for rank := 1; rank <= 9; rank++ {
		out.WriteByte('|')
		for file := 9; file >= 1; file-- {
			piece := p.At(board.SquareAt(file, rank))
			fmt.Fprintf(out, "%c%c", " v"[piece.Color()], notation.KindGlyph(piece.Kind()))
		}
		out.WriteString("|" + notation.Numeral(rank) + "\n")
	}
	out.WriteString(frame)
	writeHand(out, r, p, board.Black)
	if p.MoveNumber() > 1 {
		out.WriteString(played + "\n")
	}
	out.WriteString(record.SideName(p.Turn(), r.IsHandicap()) + "番\n")
}

func writeHand(out *strings.Builder, r *record.Record, p *board.Position, c board.Color) {
	hand := p.Hand(c)
	if r.HandUnstated(c) && hand == 0 {
		return
	}
	out.WriteString(record.SideName(c, r.IsHandicap()) + handSuffix + "：")
	if hand == 0 {
		out.WriteString("なし")
	}
	for _, kind := range board.HandKinds() {
		count := hand.Count(kind)
		if count == 0 {
			continue
		}
		out.WriteString(notation.KindName(kind))
		if count >= 10 {
			out.WriteString("十")
		}
		if count > 1 && count != 10 {
			out.WriteString(notation.Numeral(count % 10))
		}
		out.WriteString("　")
	}
	out.WriteByte('\n')
}
