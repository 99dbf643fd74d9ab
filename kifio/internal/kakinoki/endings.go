package kakinoki

import (
	"fmt"
	"strings"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// endingWords lists the words that are read as endings, longer ones first.
var endingWords = []struct {
	word   string
	ending record.Ending
}{
	{"投了", record.Resigned}, {"Resigns", record.Resigned}, {"resigns", record.Resigned}, {"Resign", record.Resigned}, {"resign", record.Resigned},
	{"Sennichite", record.Sennichite}, {"Repetition", record.Sennichite}, {"Jishogi", record.Impasse}, {"Impasse", record.Impasse},
	{"Checkmate", record.Mated}, {"Mate", record.Mated}, {"Timeup", record.TimeUp}, {"Interrupt", record.Suspended},
	{"中断", record.Suspended}, {"封じ手", record.Suspended},
	{"千日手", record.Sennichite}, {"持将棋", record.Impasse},
	{"時間切れ負け", record.TimeUp}, {"切れ負け", record.TimeUp}, {"時間切れ", record.TimeUp}, {"Time-up", record.TimeUp},
	{"反則勝ち", record.FoulWin}, {"反則負け", record.FoulLoss},
	{"入玉勝ち", record.Declared}, {"入玉宣言勝ち", record.Declared}, {"入玉宣言", record.Declared}, {"宣言勝ち", record.Declared},
	{"勝ち宣言", record.Declared},
	{"不詰", record.NoMate}, {"詰み", record.Mated}, {"詰", record.Mated},
	{"不戦勝", record.ForfeitWin}, {"不戦敗", record.ForfeitLoss},
	{"引き分け", record.Drawn}, {"最大手数", record.MaxMoves}, {"エラー", record.Errored}, {"待った", record.Retracted},
}

// cutEnding reads an ending, which may carry a side mark as if it were a move.
func cutEnding(text string) (record.Ending, string) {
	word, _ := cutMark(text)
	for _, known := range endingWords {
		// Nearly all text differs in the third byte, which ends a kanji and is quicker to compare.
		if len(word) >= len(known.word) && word[2] == known.word[2] && strings.HasPrefix(word, known.word) {
			return known.ending, word[len(known.word):]
		}
	}
	return record.NoEnding, text
}

func cutSummaryPrefix(text string) (rest string, ok bool) {
	rest, ok = strings.CutPrefix(text, "まで")
	if !ok {
		rest, ok = strings.CutPrefix(text, "迄")
	}
	return rest, ok
}

func startsSummary(text string) bool {
	rest, ok := cutSummaryPrefix(text)
	return ok && (rest == "" || strings.Contains(rest, "手") || strings.Contains(rest, "詰"))
}

// parseSummary reads a まで line, given whose turn it is. It returns NoEnding
// if the line names none that fits.
func parseSummary(text string, mover board.Color, afterFoul bool) record.Ending {
	ending := record.NoEnding
	for _, known := range endingWords {
		if strings.Contains(text, known.word) {
			ending = known.ending
			break
		}
	}
	moverWins, decided := summaryWinner(text, mover)
	switch {
	case !decided:
		return ending
	case ending.IsFoul(), strings.Contains(text, "反則"), ending == record.NoEnding && afterFoul:
		return ifElse(moverWins, record.FoulWin, record.FoulLoss)
	case ending == record.ForfeitWin, ending == record.ForfeitLoss:
		return ifElse(moverWins, record.ForfeitWin, record.ForfeitLoss)
	case ending == record.NoEnding && !moverWins:
		return record.Resigned
	}
	return ending
}

// summaryWinner reads who won from the last side that a まで line names.
func summaryWinner(text string, mover board.Color) (moverWins, decided bool) {
	for at := range text {
		if side, rest, ok := cutSide(text[at:]); ok {
			wins, loses := strings.Contains(rest, "勝"), strings.ContainsAny(rest, "負敗")
			moverWins, decided = (side == mover) == wins, wins != loses
		}
	}
	return moverWins, decided
}

func ifElse[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// nearestEnding returns the ending that KIF has for e.
func nearestEnding(e record.Ending) record.Ending {
	switch e {
	case record.IllegalAction:
		return record.FoulLoss
	case record.Drawn, record.MaxMoves:
		return record.Impasse
	case record.Errored, record.Retracted:
		return record.Suspended
	default:
		return e
	}
}

// summary returns the まで line for an ending node.
func summary(r *record.Record, n *record.Node, handicap, isMainLine bool) string {
	ending := nearestEnding(n.Ending())
	mover, opponent := record.SideName(r.Mover(n), handicap), record.SideName(r.Mover(n).Other(), handicap)
	outcome := "で" + ending.String()
	switch ending {
	case record.Mated:
		outcome = "詰"
	case record.Resigned:
		outcome = "で" + opponent + "の勝ち"
	case record.TimeUp:
		outcome = "で時間切れにより" + opponent + "の勝ち"
	case record.FoulWin, record.FoulLoss, record.Declared:
		outcome = "で" + mover + "の" + ending.String()
	default:
	}
	if byEnding := ending.Result(r.Mover(n)); byEnding != record.Undecided && byEnding != record.Draw && ending != record.Mated &&
		(r.ResultAt(n) != byEnding || isMainLine && r.Result() != byEnding) {
		outcome = "で" + ending.String() // A comment, a header or a foul gives another winner.
	}
	return fmt.Sprintf("まで%d手%s", n.Ply()-1, outcome)
}
