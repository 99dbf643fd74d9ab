package csa

import (
	"fmt"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// keepSummary makes a closing comment of a server's verdict, "'summary:illegal kachi:a win:b lose",
// if the moves and the ending do not give it. Unlike the remark, the comment is kept in other formats.
func keepSummary(r *record.Record) {
	for _, remark := range r.Remarks() {
		verdict, last := summaryResult(r, remark), r.Root().Last()
		if verdict == record.Undecided || verdict == r.ResultAt(last) {
			continue
		}
		moves, outcome := last.Ply(), "引き分け"
		if last.Ending() != record.NoEnding {
			moves--
		}
		if winner, won := verdict.Winner(); won {
			outcome = record.SideName(winner, r.IsHandicap()) + "の勝ち"
		}
		last.SetComment(strings.TrimPrefix(fmt.Sprintf("%s\nまで%d手で%s", last.Comment(), moves, outcome), "\n"))
		return
	}
}

// summaryResult reads a summary, in which Black comes first unless the names say otherwise.
func summaryResult(r *record.Record, remark string) record.Result {
	summary, ok := strings.CutPrefix(remark, "'summary:")
	if !ok {
		return record.Undecided
	}
	_, players, _ := strings.Cut(summary, ":")
	first := board.Black
	if white := r.Player(board.White); white != r.Player(board.Black) &&
		(strings.HasPrefix(players, white+" win:") || strings.HasPrefix(players, white+" lose:")) {
		first = board.White
	}
	switch {
	case strings.HasSuffix(players, " lose") && strings.Contains(players, " win:"):
		return record.WinFor(first)
	case strings.HasSuffix(players, " win") && strings.Contains(players, " lose:"):
		return record.WinFor(first.Other())
	case strings.HasSuffix(players, " draw"):
		return record.Draw
	}
	return record.Undecided
}
