package progress

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tsugiban/board"
	"tsugiban/tsume"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	if folder := os.Getenv(victimVariable); folder != "" {
		recordUntilKilled(folder)
	}
	os.Exit(m.Run())
}

// clock starts half an hour before midnight in Tokyo.
type clock struct{ time.Time }

func newClock() *clock {
	return &clock{time.Date(2026, 3, 14, 23, 30, 0, 0, time.FixedZone("JST", 9*60*60))}
}

func (c *clock) now() time.Time { return c.Time }
func (c *clock) pass(days int)  { c.Time = c.AddDate(0, 0, days) }

// own returns one of 18 problems that are not bundled.
func own(n, moveNumber int, line string) *tsume.Problem {
	start, err := board.ParseSFEN(fmt.Sprintf("4k4/9/4G4/9/9/9/9/9/K8 b G%dP %d", n+1, moveNumber))
	if err != nil {
		panic(err)
	}
	p, err := tsume.NewProblemWithLine(&start, line)
	if err != nil {
		panic(err)
	}
	return p
}

func mustSync(t rapid.TB, s *Store) *Store {
	t.Helper()
	if notices, err := s.Sync(); err != nil || len(notices) > 0 {
		t.Fatalf("Sync: %v, %v", notices, err)
	}
	return s
}

func attempts(s *Store) (n int) {
	for _, day := range s.Snapshot().Days {
		n += day.Attempts()
	}
	return n
}

func TestSchedule(t *testing.T) {
	// S, H and F are attempts; a dot is a night.
	const throughThree = "F.S...S.......S"
	for _, c := range []struct {
		history string
		state   State
		wait    Day
	}{
		{"", Untouched, 0}, {"S", Clean, 0}, {"H", WithHints, 0}, {"HS", Clean, 0}, {"SH", Clean, 0},
		{"F", ToReview, 1}, {"SF", ToReview, 1}, {"FS", ToReview, 1}, {"F...", ToReview, -2},
		{"F.S", ToReview, 3}, {"F.SS", ToReview, 3}, {"F.S.S", ToReview, 2}, {"F.....S", ToReview, 3},
		{"F.H", ToReview, 1}, {"F.S...H", ToReview, 3}, {"F.S...S", ToReview, 7}, {"F.S...SF.S", ToReview, 3},
		{throughThree, ToReview, 21}, {throughThree + ".....................S", Clean, 0},
	} {
		clock, p := newClock(), own(0, 1, "")
		s := New("", clock.now)
		for _, step := range c.history {
			if step == '.' {
				clock.pass(1)
			} else {
				s.Record(p, map[rune]Outcome{'S': Solved, 'H': Hinted, 'F': Failed}[step], time.Second)
			}
		}
		got, due := s.Standing(p), c.state == ToReview && c.wait <= 0
		if got.State != c.state || c.state == ToReview && got.Due != s.Today()+c.wait || (len(s.Reviews()) == 1) != due {
			t.Errorf("%q: %+v on day %d, with %d reviews", c.history, got, s.Today(), len(s.Reviews()))
		}
	}
}

func TestReviewsArePlayableAfterLocalMidnight(t *testing.T) {
	folder, clock, bundled := t.TempDir(), newClock(), tsume.Bundled(3)[0]
	s := New(folder, clock.now)
	s.Record(own(0, 1, "G*5b"), Failed, time.Second)
	s.Record(own(0, 77, ""), Failed, time.Second)
	s.Record(bundled, Failed, time.Second)
	mustSync(t, s)
	clock.Time = clock.Add(time.Hour)
	got := mustSync(t, New(folder, clock.now)).Reviews()
	if len(got) != 2 || !reflect.DeepEqual(got[0], own(0, 1, "G*5b")) || got[1] != bundled {
		t.Errorf("got %v", got)
	}
}

func TestPlaces(t *testing.T) {
	const oddName = "folder:/\x8b\x6c/100%\n"
	folder, clock, set := t.TempDir(), newClock(), tsume.Bundled(1)
	s := New(folder, clock.now)
	s.SetPlace("one", set[2])
	s.SetPlace("one", set[3])
	mustSync(t, s)
	clock.pass(-30)
	s = mustSync(t, New(folder, clock.now))
	s.SetPlace(oddName, set[5])
	mustSync(t, s)
	s = mustSync(t, New(folder, clock.now))
	got := []int{s.Place("one", set), s.Place(oddName, set), s.Place(oddName, set[1:]), s.Place("one", set[4:]), s.Place("other", set)}
	if !slices.Equal(got, []int{3, 5, 4, 0, 0}) || s.LastSet() != oddName {
		t.Errorf("got %v, %q", got, s.LastSet())
	}
}

func TestSnapshot(t *testing.T) {
	clock, set := newClock(), slices.DeleteFunc(tsume.Bundled(3), func(p *tsume.Problem) bool { return !p.Offered() })
	s := New("", clock.now)
	s.Record(set[0], Solved, 10*time.Second)
	clock.pass(2)
	s.Record(set[1], Solved, 20*time.Second)
	s.Record(set[2], Failed, time.Minute)
	clock.pass(1)
	s.Record(set[3], Hinted, time.Minute)
	s.Record(own(0, 1, ""), Solved, time.Hour)
	clock.pass(1)
	got := s.Snapshot()
	if got.Lengths[1] != (Group{Length: 3, Total: len(set), Clean: 2, WithHints: 1, ToReview: 1, Typical: 15 * time.Second}) ||
		got.Lengths[1].Untouched() != len(set)-4 || got.Own != (Group{Total: 1, Clean: 1, Typical: time.Hour}) ||
		got.Days[got.Today-2] != (Tally{Solved: 1, Failed: 1, Time: 80 * time.Second}) ||
		got.Streak != 2 || got.Due != 1 || got.Typical != 20*time.Second {
		t.Errorf("got %+v", got)
	}
	clock.pass(1)
	if s.Snapshot().Streak != 0 {
		t.Error("the streak outlives a missed day")
	}
}

func TestCopiesComeToAgree(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		folder, clock := t.TempDir(), newClock()
		model, copies := New("", clock.now), []*Store{New(folder, clock.now), New(folder, clock.now)}
		for range rapid.IntRange(1, 20).Draw(r, "steps") {
			clock.Time = clock.Add(time.Duration(rapid.IntRange(1, 50).Draw(r, "hours")) * time.Hour)
			s, p := copies[rapid.IntRange(0, 1).Draw(r, "copy")], own(rapid.IntRange(0, 2).Draw(r, "problem"), 1, "")
			outcome := rapid.SampledFrom([]Outcome{Solved, Hinted, Failed}).Draw(r, "outcome")
			s.Record(p, outcome, time.Second)
			model.Record(p, outcome, time.Second)
			if rapid.IntRange(0, 3).Draw(r, "sync") == 0 {
				mustSync(r, s)
			}
		}
		for _, s := range []*Store{mustSync(r, copies[0]), mustSync(r, copies[1]), mustSync(r, copies[0]), mustSync(r, New(folder, clock.now))} {
			for n := range 3 {
				if p := own(n, 1, ""); s.Standing(p) != model.Standing(p) {
					r.Fatalf("got %+v, want %+v", s.Standing(p), model.Standing(p))
				}
			}
		}
	})
}

// BenchmarkHistory compares the costs at 500 attempts and at 50,000.
func BenchmarkHistory(b *testing.B) {
	for _, n := range []int{500, 50_000} {
		folder, clock, set := b.TempDir(), newClock(), tsume.Bundled(0)
		s := New(folder, clock.now)
		for i := range n {
			s.Record(set[i%len(set)], []Outcome{Solved, Solved, Hinted, Solved, Failed}[i/7%5], time.Duration(i)*time.Millisecond)
			if i%32 == 31 {
				clock.pass(1)
				mustSync(b, s)
			}
		}
		mustSync(b, s)
		run := func(name string, step func()) {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				for b.Loop() {
					step()
				}
			})
		}
		run("open", func() { mustSync(b, New(folder, clock.now)) })
		run("snapshot", func() { s.Snapshot() })
		run("reviews", func() { s.Reviews() })
		run("save", func() { s.Record(set[0], Solved, time.Second); mustSync(b, s) })
	}
}
