package practice

import (
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/tsume"
)

func TestAnAnswerIsExplainedAndAWrongMoveDoesNotGiveItAway(t *testing.T) {
	const (
		hanging = "lnsgkgsnl/1r5b1/pppppp1pp/5Bp2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL w - 4"
		even    = "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 3"
	)
	for _, c := range []struct{ sfen, best, played, actions, want, hidden string }{
		{hanging, "2b4d", "9c9d", "2b4d", "bishop", ""},
		{hanging, "2b4d", "9c9d", "? ?", "bishop", ""},
		{even, "2g2f", "8h4d", "2g2f", "wins a bishop", ""},
		{even, "2g2f", "8h4d", "8h4d", "wins a bishop", "２六歩"},
		{hanging, "2b4d", "9c9d", "1c1d", " ", "４四角"},
	} {
		p := begin(t, newLearner(t), Series{Exercises: []Exercise{{Problem: problemOf(t, BetterMove, c.sfen, c.best, c.played)}}})
		p.act(c.actions)
		var text coach.Phrase
		if a := p.Attempt().(*MoveAttempt); c.hidden == "" {
			text = a.Explanation.Text
		} else {
			text = a.Judgement.Text
		}
		if got := coach.English().Say(text); !strings.Contains(got, c.want) || c.hidden != "" && strings.Contains(got, c.hidden) {
			t.Errorf("%s: %s", c.actions, got)
		}
	}
}

func TestALongMateJoinsOnlyAStrongLearnersReviews(t *testing.T) {
	// Only the length of the given line counts here.
	start, _ := board.ParseSFEN("4k4/9/4P4/9/9/9/9/9/4K4 b G 1")
	long, _ := tsume.NewOfKind(tsume.Mate, &start, strings.Repeat("5i4i 5a4a 4i5i 4a5a ", 2)+"G*5b", board.NoMove)
	for strength, due := range map[Strength]int{NewToShogi: 0, KnowsTheRules: 0, KyuPlayer: 1, DanPlayer: 1} {
		l, series := newLearner(t), Series{Exercises: []Exercise{{Problem: long}}, JoinsReviews: true}
		l.SetStrength(strength)
		l.Queue(series)
		queued := len(l.Progress.Reviews())
		begin(t, l, series).act("? ? ? >")
		if failed := l.Progress.Standing(long).Failed; queued != due || failed != due {
			t.Errorf("%s: %d due, %d failed", strength, queued, failed)
		}
	}
}
