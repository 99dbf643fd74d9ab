package practice

import (
	"slices"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/board/opening"
	"tsugiban/engine/coach"
	"tsugiban/engine/mate"
)

func lessonNamed(t *testing.T, name string) Lesson {
	t.Helper()
	i := slices.IndexFunc(Lessons(), func(l Lesson) bool { return l.Name == name })
	if i < 0 {
		t.Fatalf("there is no lesson %q", name)
	}
	return Lessons()[i]
}

func TestEachLessonIsPlayedThrough(t *testing.T) {
	l := newLearner(t)
	p := begin(t, l, l.Open(t.Context(), Course))
	starts := map[uint64]bool{}
	for _, lesson := range Lessons() {
		start := lesson.Problem.Start()
		starts[start.Key()] = true
		for i := int(start.Turn()); i < len(lesson.Problem.Solution()); i += 2 {
			p.act(lesson.Problem.Solution()[i].String())
		}
		if !p.Status().Ended {
			t.Errorf("%s has not ended", lesson.Name)
		}
		p.act(">")
	}
	if left := l.LessonsLeft(); len(left) > 0 || len(starts) != len(Lessons()) {
		t.Errorf("%v are left, and there are %d different starts", left, len(starts))
	}
}

func TestALessonTakesBackOneMoveAtATime(t *testing.T) {
	l := newLearner(t)
	p := begin(t, l, l.Open(t.Context(), Course))
	p.act("5g5f 5f5e 5e5d")
	for _, want := range []int{4, 2, 0, 0} {
		if err := p.TakeBack(); err != nil || len(p.Status().Moves) != want {
			t.Errorf("got %v, %v; want %d moves", p.Status().Moves, err, want)
		}
	}
}

func TestTheLessonsOfEarlierReleasesStayDone(t *testing.T) {
	earlier := strings.Fields(`pawn lance knight silver gold bishop rook king promotion dragon drop check head_gold
		rules side_gold back_gold side_silver knight_mate pawn_drop futile read_square read_same`)
	l, oldPawn := newLearner(t), rule("pawn", "8k/9/9/9/4p4/4P4/9/9/9 b -", "5f5e").Problem
	for _, name := range earlier {
		l.Progress.SetPlace("lesson:"+name, oldPawn)
	}
	l.Progress.SetPlace("course", oldPawn)
	next := Lessons()[l.Open(t.Context(), Course).First].Name
	if left := l.LessonsLeft(); len(left) != len(Lessons())-len(earlier) || next != "meet_check" {
		t.Errorf("%v are left, and %s is next", left, next)
	}
}

func TestTheCoursesAdviceIsSound(t *testing.T) {
	c := coach.New()
	for _, l := range slices.DeleteFunc(slices.Clone(Lessons()), func(l Lesson) bool { return !l.advises }) {
		p := *l.Problem.Start()
		for _, m := range l.Problem.Solution() {
			if p.Turn() == board.Black {
				checkSound(t, c, l.Name, &p, m)
			}
			p.Make(m)
		}
	}
}

// checkSound allows less than a review's inaccuracy, which is 10 points of win rate. A longer search decides what a short one suspects.
func checkSound(t *testing.T, c *coach.Coach, where string, p *board.Position, m board.Move) {
	t.Helper()
	const tooMuch = 6
	var best board.Move
	var loss float64
	for _, nodes := range []uint64{15_000, 200_000} {
		if best = c.Best(t.Context(), p, nodes); best == m {
			return
		}
		if loss = c.Loss(t.Context(), p, m, best, nodes); loss < tooMuch {
			return
		}
	}
	t.Errorf("%s: %v loses %.0f points against %v in %s", where, m, loss, best, p.SFEN())
}

func TestTheCoursesClaimsAreProved(t *testing.T) {
	solver, options := mate.New(16), mate.Options{Nodes: coach.MateNodes}
	// Each claim is about the side to move.
	claims := map[string]func(*board.Position) bool{
		"mated":      func(p *board.Position) bool { return p.InCheck() && !p.HasLegalMove() },
		"threatened": func(p *board.Position) bool { return solver.Threat(t.Context(), p, options).Answer == mate.Yes },
		"safe":       func(p *board.Position) bool { return solver.Threat(t.Context(), p, options).Answer == mate.No },
		"no_mate":    func(p *board.Position) bool { return solver.Solve(t.Context(), p, options).Answer == mate.No },
		"brinkmated": func(p *board.Position) bool {
			return solver.IsBrinkmate(t.Context(), p, coach.BrinkmateNodes) == mate.Yes
		},
	}
	for _, c := range []struct {
		lesson      string
		played      int
		then, claim string
	}{
		{"chess", 3, "", "mated"},
		{"side_silver", 1, "", "threatened"},
		{"side_silver", 3, "", "mated"},
		{"threat", 0, "", "no_mate"},
		{"threat", 1, "", "threatened"},
		{"threat", 1, "G*3a", "no_mate"},
		{"threat", 3, "", "mated"},
		{"brinkmate", 0, "", "no_mate"},
		{"brinkmate", 1, "", "brinkmated"},
		{"brinkmate", 5, "", "mated"},
		{"race_ahead", 0, "", "safe"},
		{"race_ahead", 1, "", "brinkmated"},
		{"race_ahead", 2, "", "threatened"},
		{"race_ahead", 3, "", "mated"},
		{"race_behind", 0, "", "threatened"},
		{"race_behind", 0, "", "no_mate"},
		{"race_behind", 0, "2d2c+ G*8h", "mated"},
		{"race_behind", 1, "", "no_mate"},
	} {
		problem := lessonNamed(t, c.lesson).Problem
		p, _ := Status{Start: *problem.Start(), Moves: problem.Solution()[:c.played]}.Board()
		if _, err := p.PlayUSI(strings.Fields(c.then)...); err != nil || !claims[c.claim](&p) {
			t.Errorf("%+v is not proved: %v", c, err)
		}
	}
}

func TestTheRepetitionEndsWithItsLastMove(t *testing.T) {
	problem := lessonNamed(t, "repetition").Problem
	game, err := board.NewGame(board.Options{SFEN: problem.Start().SFEN()})
	for _, m := range problem.Solution() {
		if err == nil {
			err = game.Play(m)
		}
	}
	if _, won := game.Result().Winner(); err != nil || !game.Result().Over() || won {
		t.Errorf("got %v, %v", game.Result(), err)
	}
}

func TestLessonsBuildWhatTheyName(t *testing.T) {
	for name, wanted := range map[string][]string{
		"mino": {"美濃囲い"}, "boat": {"舟囲い"}, "yagura": {"矢倉"}, "climbing_silver": {"棒銀"},
		"fourth_file_rook": {"四間飛車", "美濃囲い"}, "first_game": {"四間飛車", "美濃囲い"},
	} {
		l := lessonNamed(t, name)
		found := opening.Of(new(board.Even.Position()), slices.Concat(l.lead, l.Problem.Solution())).Sides[board.Black]
		for _, want := range wanted {
			if !slices.ContainsFunc(found, func(f opening.Found) bool { return strings.HasSuffix(f.Name.Japanese(), want) }) {
				t.Errorf("%s has no %s, but %v", name, want, found)
			}
		}
	}
}
