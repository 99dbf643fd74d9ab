// Package csa holds the CSA format, whose names for pieces and endings JKF shares.
package csa

import (
	"tsugiban/board"
	"tsugiban/kifio/record"
)

var kindNames = [...]string{"", "FU", "KY", "KE", "GI", "KA", "HI", "KI", "OU", "TO", "NY", "NK", "NG", "UM", "RY"}

// KindName returns the two letters for a kind.
func KindName(k board.Kind) string { return kindNames[k] }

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
