package kakinoki

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/internal/lazyregexp"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// diagram gathers a board and hands as their lines are met.
type diagram struct {
	setup board.Setup
	// line is the first line of the board, or else of a hand.
	line    int
	ranks   int
	hasKing [2]bool
	hands   []statedHand
	// hintsWhite is set if a title or the last move suggests that White is to move.
	hasTurn, hintsWhite bool
}

const (
	bars        = "|｜│┃"
	fileNumbers = "９ ８ ７ ６ ５ ４ ３ ２ １"
	frame       = "+---------------------------+"
	emptyCells  = "・･.·□"
	pieceGlyphs = "歩香桂銀角飛金玉王と杏圭全馬龍竜"
)

var (
	turnRE = lazyregexp.New(`(?i)^[(（【\[]?(?:手番[\s　]*[:：=＝は]?[\s　]*(` + turnSide + `)番?|(` + turnSide + `)の?手?番|` +
		`(black|white|sente|gote) to (?:move|play))(?:です)?[。.)）】\]]?$`)
	whiteToMoveRE = lazyregexp.New(`(後手|上手|[△☖])の?手?番|(?i:(white|gote) to (move|play))`)
)

const turnSide = `[▲△☗☖]?(?:先手|後手|下手|上手)|[▲△☗☖]`

// mentionsTurn is a quick test before a match.
func mentionsTurn(line string) bool {
	return strings.Contains(line, "番") || strings.Contains(line, " to ")
}

// parseTurn reads a line that says whose turn it is.
func parseTurn(line string) (side board.Color, ok bool) {
	ok = mentionsTurn(line) && turnRE().MatchString(line)
	return ifElse(ok && handLabelREs[whiteHand]().MatchString(line), board.White, board.Black), ok
}

// startsRank tells a diagram's row from that of some other table.
func startsRank(line string) bool {
	first, _ := utf8.DecodeRuneInString(line)
	return strings.ContainsRune(bars, first) && strings.ContainsAny(line, "・･"+pieceGlyphs)
}

// resemblesDiagram reports whether a line that cannot be read may hold squares,
// pieces in hand or a frame with something beside it.
func resemblesDiagram(line string) bool {
	const minCells, longest = 7, 300
	if len(line) > longest {
		return false
	}
	cells, others := 0, 0
	for _, r := range line {
		switch {
		case strings.ContainsRune(emptyCells+pieceGlyphs, r):
			cells++
		case !strings.ContainsRune(blanks+bars+"vV^▲△>", r):
			others++
		}
	}
	inBars := strings.ContainsAny(line, bars)
	fields := strings.FieldsFunc(line, func(r rune) bool { return isBlank(r) || strings.ContainsRune(bars, r) })
	lettered := inBars && len(fields) >= 9 && !slices.ContainsFunc(fields, func(cell string) bool { return len(cell) > 3 })
	return cells >= minCells && others < cells/2 && (inBars || strings.ContainsAny(line, pieceGlyphs)) || lettered ||
		isHand(line) || withoutBlanks(line) == "123456789" || strings.HasPrefix(line, "+--") && strings.ContainsAny(line, pieceGlyphs)
}

// readRank reads "| ・ ・v玉 … |一", and returns any words beside it. Blanks
// between cells do not count, since pasting loses or widens them.
func (d *diagram) readRank(line string) (beside string, ok bool) {
	_, size := utf8.DecodeRuneInString(line)
	cells, beside, closed := strings.Cut(line[size:], line[:size])
	d.ranks++
	if d.ranks > 9 || !closed {
		return "", false
	}
	for file := 9; file >= 1; file-- {
		cells = strings.TrimLeft(cells, blanks+"^")
		r, size := utf8.DecodeRuneInString(cells)
		color := board.Black
		switch {
		case strings.ContainsRune(emptyCells, r):
			cells = cells[size:]
			continue
		case r == 'v', r == 'V', r == 'ｖ':
			color, cells = board.White, cells[size:]
		}
		var kind board.Kind
		kind, cells = notation.CutKind(cells)
		if kind == board.NoKind {
			return "", false
		}
		d.setup.Put(board.SquareAt(file, d.ranks), kind.Of(color))
		d.hasKing[color] = d.hasKing[color] || kind == board.King
	}
	// Another rank's numeral means that rows are out of order.
	beside = trim(strings.TrimPrefix(trim(beside), notation.Numeral(d.ranks)))
	_, otherRank := cutNumeral(beside)
	if n, rest, _ := cutNumber(beside); n == d.ranks {
		beside = trim(rest)
	}
	return beside, trim(cells) == "" && !otherRank && !hasDigit(beside) && !strings.ContainsAny(beside, pieceGlyphs)
}

func (d *diagram) readHand(text string, line int) bool {
	owner, pieces, _ := cutHandLabel(text)
	hand, holdsRest, ok := parseHand(pieces)
	d.hands = append(d.hands, statedHand{owner, hand, holdsRest, line, text})
	return ok && len(d.hands) <= 2
}

func (d *diagram) holdsPieces() bool {
	return slices.ContainsFunc(d.hands, func(h statedHand) bool { return h.pieces != 0 })
}

// lacksDefenderHand reports whether c defends in a problem that does not state c's hand.
func (d *diagram) lacksDefenderHand(c board.Color) bool {
	for i := range d.hands {
		if d.sideOfHand(i) == c {
			return false
		}
	}
	return d.ranks > 0 && !d.hasKing[c.Other()]
}

// starts returns the diagram's position. If the defender's hand is not stated,
// a second has the other pieces there, for an answer that drops one.
func (d *diagram) starts(fits func(*board.Position) bool) ([]board.Position, *report.Error) {
	if d.ranks != 9 {
		return nil, report.At(d.line, report.MissingRanks, "", nil)
	}
	if len(d.hands) == 2 && d.sideOfHand(0) == d.sideOfHand(1) {
		return nil, report.At(d.hands[1].line, report.BadDiagram, d.hands[1].text, nil)
	}
	p, err := d.position(d.setup.Turn())
	if !d.hasTurn {
		if white, whiteErr := d.position(board.White); whiteErr == nil && (err != nil || d.whiteStarts(&p, &white, fits)) {
			p, err = white, nil
		}
	}
	if err != nil {
		return nil, report.At(d.line, report.BadPosition, "", err)
	}
	starts := []board.Position{p}
	if defender := d.attacker(board.Black).Other(); d.lacksDefenderHand(defender) {
		setup := p.Setup()
		setup.GiveRest(defender)
		if full, err := setup.LoosePosition(); err == nil {
			starts = append(starts, full)
		}
	}
	return starts, nil
}

func (d *diagram) whiteStarts(black, white *board.Position, fits func(*board.Position) bool) bool {
	if fits != nil {
		return fits(white) && (d.hintsWhite || !fits(black))
	}
	_, isHandicap := white.Handicap()
	return isHandicap || d.hintsWhite
}

// position returns the diagram with a side to move.
func (d *diagram) position(turn board.Color) (board.Position, error) {
	setup := d.setup
	for i, h := range d.hands {
		setup.SetHand(d.sideOfHand(i), h.pieces)
	}
	for i, h := range d.hands {
		if h.holdsRest {
			setup.GiveRest(d.sideOfHand(i))
		}
	}
	setup.SetTurn(turn)
	return setup.LoosePosition()
}

// writeDiagram writes a position of r. Played is the line that tells how many
// moves led to it, for when any did.
func writeDiagram(out *strings.Builder, r *record.Record, p *board.Position, played string) {
	writeHand(out, r, p, board.White)
	out.WriteString("  " + fileNumbers + "\n" + frame + "\n")
	for rank := 1; rank <= 9; rank++ {
		out.WriteByte('|')
		for file := 9; file >= 1; file-- {
			piece := p.At(board.SquareAt(file, rank))
			fmt.Fprintf(out, "%c%c", " v"[piece.Color()], notation.KindGlyph(piece.Kind()))
		}
		out.WriteString("|" + notation.Numeral(rank) + "\n")
	}
	out.WriteString(frame + "\n")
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
	for _, name := range notation.HandNames(hand) {
		out.WriteString(name + "　")
	}
	out.WriteByte('\n')
}
