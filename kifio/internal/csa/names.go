// Package csa holds the CSA format, whose names for pieces and endings JKF shares.
package csa

import (
	"slices"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
)

var kindNames = [...]string{"", "FU", "KY", "KE", "GI", "KA", "HI", "KI", "OU", "TO", "NY", "NK", "NG", "UM", "RY"}

// KindName returns the two letters for a kind.
func KindName(k board.Kind) string { return kindNames[k] }

// KindNamed returns the kind with those two letters, or NoKind.
func KindNamed(name string) board.Kind { return board.Kind(max(0, slices.Index(kindNames[:], name))) }

// NameOf completes the name of a move whose piece may be given as it is after
// promoting. From is NoSquare for a drop.
func NameOf(p *board.Position, from, to board.Square, kind board.Kind) notation.Name {
	name := notation.Name{From: from, To: to, Kind: kind}
	switch before := p.At(from).Kind(); {
	case from == board.NoSquare:
		name.Action = notation.Drop
	case before != kind && before.Promoted() == kind:
		name.Kind, name.Action = before, notation.Promote
	}
	return name
}

var endingNames = map[record.Ending]string{
	record.Resigned: "TORYO", record.Suspended: "CHUDAN", record.Sennichite: "SENNICHITE",
	record.Impasse: "JISHOGI", record.TimeUp: "TIME_UP", record.FoulLoss: "ILLEGAL_MOVE",
	record.Declared: "KACHI", record.Mated: "TSUMI", record.NoMate: "FUZUMI", record.Drawn: "HIKIWAKE",
	record.MaxMoves: "MAX_MOVES", record.Errored: "ERROR", record.Retracted: "MATTA",
}

const illegalAction = "ILLEGAL_ACTION"

func sign(c board.Color) string { return "+-"[c : c+1] }

// EndingName returns the name of an ending, given whose turn it is. A forfeit
// has none, and gets that of a suspended game.
func EndingName(e record.Ending, mover board.Color) (name string, exact bool) {
	switch e {
	case record.FoulWin:
		return sign(mover.Other()) + illegalAction, true
	case record.IllegalAction:
		return sign(mover) + illegalAction, true
	case record.ForfeitWin, record.ForfeitLoss:
		return endingNames[record.Suspended], false
	default:
		return endingNames[e], true
	}
}

// EndingNamed returns the ending with a name, given whose turn it is, or NoEnding.
func EndingNamed(name string, mover board.Color) record.Ending {
	switch name {
	case sign(mover.Other()) + illegalAction:
		return record.FoulWin
	case sign(mover) + illegalAction, illegalAction:
		return record.IllegalAction
	}
	for e, known := range endingNames {
		if name == known {
			return e
		}
	}
	return record.NoEnding
}
