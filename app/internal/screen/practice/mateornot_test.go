package practice

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tsugiban/app/internal/background/backgroundtest"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"
	"tsugiban/tsume/progress"
)

func TestTheQuestionOfMateLooksAlikeUntilItIsAnswered(t *testing.T) {
	set := tsume.Exercises(tsume.MateOrNot)
	for hasMate, want := range map[bool]string{true: "Right: now mate", false: "Wrong: there is no mate"} {
		problem := set[slices.IndexFunc(set, func(p *tsume.Problem) bool { return hasMate == (len(p.Solution()) > 0) })]
		learner := practice.NewLearner(progress.New(t.TempDir(), time.Now), nil)
		learner.ReplyPause = 0
		session := learner.Begin(practice.Series{Exercises: []practice.Exercise{{Problem: problem}}}, practice.Host{
			Run: runnerOn(backgroundtest.NewQueue().Dispatch), Options: func() practice.Options { return practice.Options{} }, Changed: func() {}, Recorded: func() {},
		})
		v := viewOf(session, 0)
		if v.task != "Is there a mate?" || !strings.HasPrefix(v.verdict.detail, "Can you mate") || len(v.choices) != 2 || !v.scene.Locked ||
			v.record.Root().Next() != nil || problem.Themes() != nil || v.scene.LastMove != problem.Origin().Previous {
			t.Errorf("%s begins with %q and %+v", problem.ID(), v.task, v.verdict)
		}
		session.Answer(true)
		if v = viewOf(session, 0); v.verdict.headline != want || v.choices != nil {
			t.Errorf("%s goes on with %+v", problem.ID(), v.verdict)
		}
		session.Stop()
	}
}
