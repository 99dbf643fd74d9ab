package practice

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/engine/coach"
	"tsugiban/engine/review"
	"tsugiban/engine/review/weakness"
	"tsugiban/kifio/library"
	"tsugiban/tsume"
	"tsugiban/tsume/progress"
)

const (
	brinkmateIn1 = "8l/6G1k/7p1/9/9/9/9/9/9 b GS2r2b2g3s4n3l17p 1"
	brinkmateIn3 = "7kl/6Pp1/8s/4BP3/9/9/9/9/9 b S2rb4g2s4n3l15p 1"
	threatened   = "kng1R2nl/ls5p1/1p2g3p/9/p1P6/1P1P1S3/PSG2PR1P/L3P2P1/K1s4NL b 2B3Pgn3p 1"
	looseBishop  = "lnsgkgsnl/1r5b1/pppppp1pp/5Bp2/9/2P6/PP1PPPPPP/7R1/LNSGKGSNL w - 4"
)

func beginWith(t *testing.T, problem *tsume.Problem) *player {
	p := begin(t, newLearner(t), Series{Exercises: []Exercise{{Problem: problem}}})
	p.work()
	return p
}

// playMate plays the solver's mate from the board.
func (p *player) playMate(a *MateAttempt) {
	p.t.Helper()
	for !a.IsMated() {
		p.act(a.checks.Outlook(p.t.Context()).Line[0].String())
	}
}

func TestABrinkmateIsPlayedToTheMateOfAnyDefence(t *testing.T) {
	t.Parallel()
	p := beginWith(t, problemOf(t, tsume.Brinkmate, brinkmateIn3, "", ""))
	a := p.Attempt().(*BrinkmateAttempt)
	p.act("3b3a+ 4d4c+")
	if s := p.Status(); a.Mate == nil || len(s.Moves) != 4 || s.Outcome != "" || a.OffersDefence() || a.Threat.Kind != coach.MissesBrinkmate {
		t.Fatalf("after the brinkmate: %+v", s)
	}
	p.playMate(a.Mate)
	if err := p.TryDefence(); err != nil || !a.AwaitsDefence() || len(p.Status().Moves) != 3 {
		t.Fatal("no other defence can be tried", err)
	}
	p.act("P*9e")
	p.playMate(a.Mate)
	if summary, _ := p.Summary(); summary.Attempts() != 1 || summary.Solved != 1 {
		t.Errorf("got %+v", summary)
	}
}

func TestAWrongBrinkmateIsAnsweredWithAnEscape(t *testing.T) {
	t.Parallel()
	p := beginWith(t, problemOf(t, tsume.Brinkmate, brinkmateIn1, "S*2b", ""))
	for move, threatens := range map[string]bool{"G*9i": false, "G*2b": true} {
		p.act("< " + move)
		r, s := p.Attempt().(*BrinkmateAttempt).Ruling, p.Status()
		at, _ := s.Board()
		rest, _ := tsume.NewProblem(&at)
		if len(s.Moves) != 2 || s.Outcome != progress.Failed || s.Answered || r.Threatens != threatens ||
			len(withoutMate(t.Context(), []Exercise{{Problem: rest}})) != 1 {
			t.Errorf("%s: %+v", move, r)
		}
	}
}

func TestTheQuestionOfMateIsAnsweredFirst(t *testing.T) {
	t.Parallel()
	mate, none := problemOf(t, tsume.MateOrNot, mateIn1, "G*5b", ""), problemOf(t, tsume.MateOrNot, "4k4/9/4P4/9/9/9/9/9/9 b S2r2b4g3s4n4l17p 1", "", "")
	for i, c := range []struct {
		problem *tsume.Problem
		says    bool
		then    string
		want    progress.Outcome
	}{
		{mate, true, "", ""}, {mate, true, "G*5b", progress.Solved}, {mate, true, "? G*5b", progress.Hinted}, {mate, true, "G*4b < G*5b", progress.Failed},
		{mate, false, "G*5b", progress.Failed}, {none, false, "S*5b", progress.Solved}, {none, true, "", progress.Failed},
	} {
		p := beginWith(t, c.problem)
		if p.PlayText("5c5b+") == nil {
			t.Error("a move was accepted before the answer")
		}
		p.Answer(c.says)
		p.Answer(!c.says)
		p.work()
		p.act(c.then)
		if miss := p.Attempt().(*MateOrNotAttempt).NearMiss; p.Status().Outcome != c.want || c.problem == none && miss.Lacks == board.NoKind {
			t.Errorf("%d: got %+v and %+v", i, p.Status(), miss)
		}
	}
}

func TestADefenceMustStopTheMate(t *testing.T) {
	t.Parallel()
	p := beginWith(t, problemOf(t, tsume.MeetThreat, threatened, "7g7h", ""))
	a := p.Attempt().(*MoveAttempt)
	p.act("1g1f")
	if j := a.Judgement; j.IsRight || j.Kind != coach.AllowsMate || len(p.Status().Moves) != 2 || strings.Contains(coach.English().Say(j.Text), "７八金") {
		t.Errorf("got %+v", j)
	}
	p.act("< 7g7h")
	if !a.Judgement.IsRight || a.Explanation.Kind != coach.IgnoresThreat {
		t.Errorf("got %+v", a.Explanation)
	}
}

func TestACheckThatOnlyPutsTheThreatOffIsNoDefence(t *testing.T) {
	t.Parallel()
	p := beginWith(t, problemOf(t, tsume.MeetThreat, "lr6l/4+N1s+P1/p1G1p3p/1p7/2ppBG3/PSk6/1P2P1P1P/g1P1+s4/1NKSg2N1 b NP4p 1", "6i5h", ""))
	p.act("8f7g")
	if j := p.Attempt().(*MoveAttempt).Judgement; j.IsRight || j.Text.Key != "coach.only_delays" || len(p.Status().Moves) != 2 {
		t.Errorf("got %+v", j)
	}
}

func TestABestMoveAsksForItsFollowUp(t *testing.T) {
	t.Parallel()
	set := tsume.Exercises(tsume.BestMove)
	problem := set[slices.IndexFunc(set, func(p *tsume.Problem) bool { return len(p.Solution()) == 3 })]
	p, line := beginWith(t, problem), problem.Solution()
	p.act(line[0].String())
	if s := p.Status(); !slices.Equal(s.Moves, line[:2]) || s.Ended || s.Outcome != "" {
		t.Fatalf("after the key: %+v", s)
	}
	p.act(line[2].String())
	if p.Status().Outcome != progress.Solved || p.Attempt().(*MoveAttempt).Explanation.Kind == "" {
		t.Errorf("got %+v", p.Status())
	}
}

func TestOwnFilesAreToldApart(t *testing.T) {
	t.Parallel()
	const wrongMate = "P-51OU\nP+00KI\nP-00AL\n+\n"
	for name, c := range map[string]struct {
		text string
		want tsume.Kind
	}{
		"line.sfen":          {"sfen " + brinkmateIn1 + " moves S*2b", tsume.Brinkmate},
		"詰将棋/longer.sfen":    {"sfen " + brinkmateIn3 + " moves 3b3a+ 2a3a 4d4c+", tsume.Brinkmate},
		"必至/1.sfen":          {brinkmateIn1, tsume.Brinkmate},
		"必至/3手詰.csa":         {wrongMate, tsume.Mate},
		"必至/mate.sfen":       {"sfen " + strings.TrimSpace(mateIn1) + " moves G*5b", tsume.Mate},
		"titled.csa":         {"$EVENT:1手必至\n" + wrongMate, tsume.Brinkmate},
		"bare.sfen":          {brinkmateIn1, tsume.Mate},
		"checks.sfen":        {"sfen " + brinkmateIn1 + " moves G*2b", tsume.Mate},
		"idle.sfen":          {"sfen " + brinkmateIn1 + " moves G*9i", tsume.Mate},
		"faulty answer.sfen": {"sfen " + strings.TrimSpace(mateIn1) + " moves G*9i", tsume.Mate},
		"move.sfen":          {"sfen " + looseBishop + " moves 2b4d", tsume.BestMove},
		"次の一手.sfen":          {looseBishop, tsume.BestMove},
		"game.sfen":          {"startpos moves 7g7f 3c3d", tsume.Mate},
	} {
		if e := ReadFiles(t.Context(), folderWith(t, map[string]string{name: c.text}))[0]; e.Err != nil || e.Problem.Kind() != c.want {
			t.Errorf("%s: got %+v", name, e)
		}
	}
}

func TestOwnFilesWithoutAnswersAreSolvedOrSkipped(t *testing.T) {
	t.Parallel()
	l := newLearner(t)
	p := begin(t, l, l.Open(t.Context(), AtPath(folderWith(t, map[string]string{"1 hisshi.sfen": noMate, "2 next move.sfen": looseBishop}))))
	p.work()
	p.work()
	if p.Index() != 1 || !errors.Is(p.Passed()[0].Err, ErrNoBrinkmate) {
		t.Fatalf("at %d, past %+v", p.Index(), p.Passed())
	}
	if p.act("2b4d"); p.Status().Outcome != progress.Solved {
		t.Errorf("got %+v", p.Status())
	}
}

func TestExercisesAreRememberedAndRated(t *testing.T) {
	folder, now := t.TempDir(), time.Now()
	before, after := progress.New(folder, func() time.Time { return now }), progress.New(folder, func() time.Time { return now.AddDate(0, 0, 1) })
	before.SetFirstRating(1600)
	var failed []*tsume.Problem
	for _, kind := range tsume.ExerciseKinds() {
		failed = append(failed, tsume.Exercises(kind)[0])
		before.Record(failed[len(failed)-1], progress.Failed, time.Second)
	}
	for _, store := range []*progress.Store{before, after} {
		if notices, err := store.Sync(); err != nil || len(notices) > 0 {
			t.Fatal(notices, err)
		}
	}
	if !slices.Equal(after.Reviews(), failed) || after.Rating() != before.Rating() || after.Rating() > 1400 {
		t.Errorf("got %v at %d", after.Reviews(), after.Rating())
	}
}

func kindsToday(t *testing.T, l *Learner) map[tsume.Kind]int {
	counts, total := map[tsume.Kind]int{}, 0
	for _, e := range l.Open(t.Context(), Today).Exercises {
		counts[e.Problem.Kind()]++
		total += e.Problem.Difficulty()
	}
	if gap := total/newEachDay - l.Progress.Rating(); gap < -300 || gap > 50 {
		t.Errorf("the problems are %d from the rating", gap)
	}
	return counts
}

func TestTodayIsVariedAndLeansToWhatGoesWrong(t *testing.T) {
	l := newLearner(t)
	if got := kindsToday(t, l); got[tsume.Mate] != newEachDay {
		t.Errorf("a beginner gets %v", got)
	}
	l.SetStrength(DanPlayer)
	usual := kindsToday(t, l)
	if len(usual) != 1+len(tsume.ExerciseKinds()) {
		t.Errorf("a dan player gets %v", usual)
	}
	l.Progress.SetFirstRating(1300)
	usual = kindsToday(t, l)
	l.Mistakes = func() []weakness.Mistake {
		return slices.Repeat([]weakness.Mistake{{Game: &library.Game{Moves: []board.Move{board.NoMove}}, Fault: &review.Fault{Ply: 1, Kind: coach.MissesBrinkmate}}}, 20)
	}
	if got := kindsToday(t, l); got[tsume.Brinkmate] <= usual[tsume.Brinkmate] {
		t.Errorf("missed brinkmates in games lead from %v to %v", usual, got)
	}
	l.Mistakes = nil
	for range 3 {
		l.Progress.Record(l.newProblem(tsume.Brinkmate, needs{}, nil), progress.Failed, time.Second)
		for range 2 {
			l.Progress.Record(l.newProblem(tsume.Mate, needs{}, nil), progress.Solved, time.Second)
		}
	}
	if got := kindsToday(t, l); got[tsume.Brinkmate] <= usual[tsume.Brinkmate] {
		t.Errorf("failed brinkmates lead from %v to %v", usual, got)
	}
}

func TestAFailedThemeIsPreferred(t *testing.T) {
	l := newLearner(t)
	l.SetStrength(DanPlayer)
	var tries []progress.FirstTry
	for _, p := range bundledSets()[OfTheme(tsume.DiscoveredCheck)][:3] {
		tries = append(tries, progress.FirstTry{Problem: p, Outcome: progress.Failed})
	}
	need := needsOf(tries, nil)
	if got := l.newProblem(tsume.Mate, need, nil); !slices.Contains(got.Themes(), tsume.DiscoveredCheck) {
		t.Errorf("got %s with %s", got.ID(), got.Themes())
	}
}
