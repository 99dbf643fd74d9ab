package tsume

import "testing"

func TestStarterProblemsHaveOneSolution(t *testing.T) {
	judge := NewJudge()
	for _, problem := range Starter() {
		for a := judge.Attempt(problem); !a.Solved(); {
			line := a.Outlook(t.Context()).Line
			for _, m := range a.Position().AppendChecks(nil) {
				trial := a
				ruling, _ := trial.Play(t.Context(), m)
				if m == line[0] && ruling.Verdict != Best || m != line[0] && len(line) > 1 && ruling.Verdict != Fails {
					t.Errorf("%s after %v: %v is %+v", problem.start.SFEN(), a.Moves(), m, ruling)
				}
			}
			if _, err := a.Play(t.Context(), line[0]); err != nil {
				t.Fatal(err)
			}
		}
	}
}
