package board

import (
	"fmt"
	"strconv"
	"strings"
)

// SFENError describes text that is no SFEN.
type SFENError struct {
	// Field is "fields", "board", "turn", "hands" or "number".
	Field string
	// Text is the part that could not be read.
	Text string
}

// Error explains the fault in English.
func (e *SFENError) Error() string {
	want := map[string]string{
		"fields": "a board, a turn, hands and perhaps a move number",
		"board":  "nine ranks of nine squares",
		"turn":   `the turn, "b" or "w"`,
		"hands":  `pieces in hand, such as "G2p", or "-"`,
		"number": "a move number",
	}[e.Field]
	return fmt.Sprintf("bad SFEN: expected %s, found %.90q", want, e.Text)
}

// ParseSFEN reads and validates a position. It fails with a *SFENError or a
// *SetupError.
func ParseSFEN(text string) (Position, error) {
	s, err := ParseSetup(text)
	if err != nil {
		return Position{}, err
	}
	return s.Position()
}

// ParseLooseSFEN is ParseSFEN with the checks of Setup.LoosePosition.
func ParseLooseSFEN(text string) (Position, error) {
	s, err := ParseSetup(text)
	if err != nil {
		return Position{}, err
	}
	return s.LoosePosition()
}

// ParseSetup reads SFEN without validating the position. Pieces in hand may
// come in any order, and the move number may be missing.
func ParseSetup(text string) (Setup, error) {
	var s Setup
	fields := strings.Fields(text)
	if len(fields) < 3 || len(fields) > 4 {
		return s, &SFENError{"fields", text}
	}
	ranks := strings.Split(fields[0], "/")
	if len(ranks) != 9 {
		return s, &SFENError{"board", fields[0]}
	}
	for i, rank := range ranks {
		ok := s.parseRank(i+1, rank)
		if !ok {
			return s, &SFENError{"board", rank}
		}
	}
	switch fields[1] {
	case "b":
	case "w":
		s.turn = White
	default:
		return s, &SFENError{"turn", fields[1]}
	}
	ok := fields[2] == "-" || s.parseHands(fields[2])
	if !ok {
		return s, &SFENError{"hands", fields[2]}
	}
	if len(fields) == 4 {
		number, err := strconv.ParseUint(fields[3], 10, 30)
		if err != nil {
			return s, &SFENError{"number", fields[3]}
		}
		s.SetMoveNumber(int(number))
	}
	return s, nil
}

func pieceOfLetter(letter byte) Piece {
	if letter >= 'a' {
		return KindOfLetter(letter).Of(White)
	}
	return KindOfLetter(letter).Of(Black)
}

func (s *Setup) parseRank(rank int, text string) bool {
	file, promoted := 9, false
	for _, c := range []byte(text) {
		piece := pieceOfLetter(c)
		switch {
		case promoted && !piece.Kind().CanPromote(), file < 1:
			return false
		case c == '+':
			promoted = true
		case c >= '1' && c <= '9':
			file -= int(c - '0')
		case piece.Kind() == NoKind:
			return false
		default:
			if promoted {
				piece += Piece(promotionStep)
			}
			s.squares[SquareAt(file, rank)] = piece
			file, promoted = file-1, false
		}
	}
	return file == 0
}

func (s *Setup) parseHands(text string) bool {
	for text != "" {
		letters := strings.TrimLeft(text, "0123456789")
		digits := text[:len(text)-len(letters)]
		if letters == "" || len(digits) > 2 {
			return false
		}
		count, err := strconv.Atoi(digits)
		if err != nil {
			count = 1
		}
		piece := pieceOfLetter(letters[0])
		if piece.Kind() == NoKind || piece.Kind() == King {
			return false
		}
		hand := &s.hands[piece.Color()]
		*hand = hand.With(piece.Kind(), hand.Count(piece.Kind())+count)
		text = letters[1:]
	}
	return true
}

// SFEN returns the setup in SFEN, with its move number.
func (s *Setup) SFEN() string {
	ranks := make([]string, 9)
	for i := range ranks {
		ranks[i] = s.rankText(i + 1)
	}
	hands := ""
	for c := range White + 1 {
		for _, k := range HandKinds() {
			if n := s.hands[c].Count(k); n > 1 {
				hands += strconv.Itoa(n) + k.Of(c).String()
			} else if n == 1 {
				hands += k.Of(c).String()
			}
		}
	}
	if hands == "" {
		hands = "-"
	}
	return fmt.Sprintf("%s %c %s %d", strings.Join(ranks, "/"), "bw"[s.turn], hands, s.played+1)
}

func (s *Setup) rankText(rank int) string {
	var text []byte
	for file := 9; file >= 1; file-- {
		piece, last := s.squares[SquareAt(file, rank)], len(text)-1
		switch {
		case piece != NoPiece:
			text = append(text, piece.String()...)
		case last >= 0 && text[last] <= '9':
			text[last]++
		default:
			text = append(text, '1')
		}
	}
	return string(text)
}
