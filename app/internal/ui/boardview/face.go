package boardview

import (
	"tsugiban/board"
	"tsugiban/board/notation"
)

// Face is a piece as it is seen.
type Face struct {
	// Text is one or two kanji, or with Hint the piece's letter.
	Text string
	// Style chooses the font.
	Style PieceStyle
	// Hint, unless it is NoKind, is the kind whose moves are shown around the text.
	Hint     board.Kind
	Promoted bool
	// Scale is the size of the piece beside that of a king.
	Scale float32
	// Turns is where the piece points, in quarter turns clockwise from up.
	Turns uint8
	// Dark tells Black's pieces where the way that they point does not, or not to everyone.
	Dark bool
}

var pieceScales = [...]float32{
	board.Pawn: 0.83, board.Lance: 0.86, board.Knight: 0.89, board.Silver: 0.93,
	board.Gold: 0.93, board.Bishop: 0.97, board.Rook: 0.97, board.King: 1,
}

var fullNames = [...]string{
	board.Pawn: "歩兵", board.Lance: "香車", board.Knight: "桂馬", board.Silver: "銀将", board.Gold: "金将",
	board.Bishop: "角行", board.Rook: "飛車", board.King: "玉将", board.PromotedPawn: "と", board.PromotedLance: "成香",
	board.PromotedKnight: "成桂", board.PromotedSilver: "成銀", board.Horse: "龍馬", board.Dragon: "龍王",
}

// FaceOf returns a piece in the current style, as it is seen from one side of the board.
func FaceOf(piece board.Piece, viewer board.Color) Face { return appearance.Pieces.Face(piece, viewer) }

// Face returns a piece in this style, as it is seen from one side of the board.
func (s PieceStyle) Face(piece board.Piece, viewer board.Color) Face {
	kind := piece.Kind()
	face := Face{Style: s, Promoted: kind.IsPromoted(), Scale: pieceScales[kind.Base()]}
	if piece.Color() != viewer {
		face.Turns = 2
	}
	switch whiteKing := piece == board.King.Of(board.White); {
	case s == Letters:
		face.Text, face.Hint, face.Dark = kind.Letter(), kind, piece.Color() == board.Black
	case s == TwoKanji && whiteKing:
		face.Text = "王将"
	case s == TwoKanji:
		face.Text = fullNames[kind]
	case whiteKing:
		face.Text = "王"
	default:
		face.Text = string(notation.KindGlyph(kind))
	}
	return face
}
