package csa

import (
	"cmp"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

// serverResult gathers a run of "#" lines, in which a server tells how a game ended
// and who won: "#TIME_UP", "#SENTE_WIN".
type serverResult struct {
	lines []build.Place

	ending                     record.Ending
	winner                     board.Color
	hasWinner, drawn           bool
	perpetualCheck, hasUnknown bool
}

// serverEndings are the names that differ from those after "%". A server's
// JISHOGI follows a declaration.
var serverEndings = map[string]record.Ending{
	"RESIGN": record.Resigned, "TIMEOUT": record.TimeUp, "JISHOGI": record.Declared, "SUSPENDED": record.Suspended,
	"OUTE_SENNICHITE": record.FoulLoss,
}

func (res *serverResult) add(at build.Place, mover board.Color) {
	res.lines = append(res.lines, at)
	switch word := strings.TrimLeft(at.Text[1:], blanks); word {
	case "WIN", "LOSE": // They are said to a player whom the file does not name.
	case "SENTE_WIN", "GOTE_LOSE":
		res.winner, res.hasWinner = board.Black, true
	case "GOTE_WIN", "SENTE_LOSE":
		res.winner, res.hasWinner = board.White, true
	case "DRAW", "CENSORED":
		res.drawn = true
	default:
		ending := cmp.Or(serverEndings[word], EndingNamed(word, mover))
		res.hasUnknown = res.hasUnknown || ending == record.NoEnding || res.ending != record.NoEnding
		res.ending, res.perpetualCheck = cmp.Or(res.ending, ending), res.perpetualCheck || word == "OUTE_SENNICHITE"
	}
}

// endingAfter returns the ending that the lines give after the last move, or NoEnding.
func (res *serverResult) endingAfter(tree *build.Builder) record.Ending {
	last, mover := tree.LastMove(), tree.Mover()
	switch {
	case res.ending == record.FoulWin:
	case res.ending.IsFoul(), res.ending == record.NoEnding && res.hasWinner && last.IsFoul():
		moverWins := last.IsFoul() && last.Piece().Color() != mover || res.perpetualCheck && tree.Position().InCheck()
		if res.hasWinner {
			moverWins = res.winner == mover
		}
		if moverWins {
			return record.FoulWin
		}
		return cmp.Or(res.ending, record.FoulLoss)
	case res.ending == record.Declared && res.drawn:
		return record.Impasse
	case res.ending != record.NoEnding, res.hasUnknown:
	case res.drawn:
		return record.Drawn
	case res.hasWinner && res.winner != mover: // as KIF's 先手の勝ち is read
		return record.Resigned
	}
	return res.ending
}

// agreesWith reports whether an ending has the winner that the lines name, if any.
func (res *serverResult) agreesWith(e record.Ending, mover board.Color) bool {
	winner, won := e.Result(mover).Winner()
	return (!res.drawn || !won) && (!res.hasWinner || won && winner == res.winner)
}

// readResult takes a "#" line. The ending waits for the lines that follow.
func (r *reader) readResult(text string) *report.Error {
	if len(r.result.lines) == report.MaxDetails {
		return report.At(r.line, report.TooManyDetails, "", nil)
	}
	r.result.add(build.Place{Line: r.line, Text: text}, r.tree.Mover())
	return nil
}

// flushResult ends the game as the gathered lines say, unless a "%" line has.
// Lines that say more than the ending, or something else, become a comment.
func (r *reader) flushResult() *report.Error {
	res := r.result
	if len(res.lines) == 0 {
		return nil
	}
	r.result = serverResult{}
	ending := res.endingAfter(r.tree)
	if r.tree.Node().Ending() == record.NoEnding && ending != record.NoEnding && res.agreesWith(ending, r.tree.Mover()) {
		if err := r.tree.End(ending, res.lines[0]); err != nil {
			return err
		}
	}
	if res.perpetualCheck {
		r.details.AddComment("連続王手の千日手") // No format has a word for this foul.
	}
	stated := r.tree.Node().Ending()
	sameCause := res.ending == record.NoEnding || stated == ending || stated == record.Impasse && ending == record.Declared ||
		stated.IsFoul() && ending.IsFoul()
	if stated == record.NoEnding || res.hasUnknown || !sameCause || !res.agreesWith(stated, r.tree.Mover()) {
		for _, at := range res.lines {
			r.keepUnknownEnding(at)
		}
	}
	return nil
}

// keepUnknownEnding makes a comment of the words after a "%" or "#".
func (r *reader) keepUnknownEnding(at build.Place) {
	r.unknownAfter = r.tree.LastMove()
	r.details.AddComment(at.Text[1:])
	r.notes.Add(report.UnknownEnding, at.Line, at.Text)
}
