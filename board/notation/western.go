package notation

import (
	"unicode"

	"tsugiban/board"
)

// Western returns a described move in letters: "P-7f", "Sx2c+", "G4i-5h", "G*5b".
func (n Name) Western() string {
	text := n.Kind.Letter()
	if n.Action == Drop {
		return text + "*" + n.To.String()
	}
	if n.Rivalled {
		text += n.From.String()
	}
	separator := "-"
	if n.Captures {
		separator = "x"
	}
	return text + separator + n.To.String() + [...]string{"", "+", "="}[n.Action]
}

// kindOfLetter also knows the letters of the horse, the dragon and the tokin.
func kindOfLetter(letter rune) board.Kind {
	switch unicode.ToUpper(letter) {
	case 'H':
		return board.Horse
	case 'D':
		return board.Dragon
	case 'T':
		return board.PromotedPawn
	}
	return board.KindOfLetter(byte(letter))
}

var westernActions = []option[Action]{{'+', Promote}, {'=', Decline}}

// cutWestern reads what follows the side mark. Ranks may be digits, and the
// "-" or "x" may be missing.
func cutWestern(s scanner, n Name) (found Name, rest string, ok bool) {
	promoted := s.accept('+')
	letter, size := s.peek()
	if letter > unicode.MaxASCII {
		return n, "", false
	}
	s.text = s.text[size:]
	n.Kind = kindOfLetter(letter)
	if n.Kind == board.NoKind || promoted && !n.Kind.CanPromote() {
		return n, "", false
	}
	if promoted {
		n.Kind = n.Kind.Promoted()
	}
	drops := s.accept('*', '\'', '’')
	if drops {
		n.Action, n.To = Drop, s.square(true)
		return n, s.text, n.To != board.NoSquare
	}
	n.From = s.square(true)
	n.Captures = s.accept('x', '×')
	n.onBoard = n.Captures || s.accept('-', '–', '−', 'ー')
	n.To = s.square(true)
	if n.To == board.NoSquare && !n.onBoard {
		n.From, n.To = board.NoSquare, n.From
	}
	n.Action = choose(&s, westernActions)
	return n, s.text, n.To != board.NoSquare
}
