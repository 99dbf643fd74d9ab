package progress

import (
	"slices"
	"testing"
	"time"

	"tsugiban/board"
	"tsugiban/tsume"
)

func TestTheRatingFollowsFirstAttempts(t *testing.T) {
	folder, c, set := t.TempDir(), newClock(), tsume.Bundled(3)
	s := New(folder, c.now)
	s.Record(own(0, 1, ""), Solved, time.Second)
	s.Queue(set[0])
	if s.Rating() != beginnersRating {
		t.Fatalf("moved to %d without an attempt at a built-in problem", s.Rating())
	}
	s.Record(set[0], Solved, time.Second)
	raised := s.Rating()
	s.Record(set[0], Failed, time.Second)
	if raised <= beginnersRating || s.Rating() != raised {
		t.Fatalf("%d after a success, and %d after a second attempt", raised, s.Rating())
	}
	s.Record(set[1], Failed, time.Second)
	mustSync(t, s)
	got := mustSync(t, New(folder, c.now)).Snapshot()
	if got.Rating >= raised || !slices.Equal(got.Ratings, []DayRating{{s.Today(), s.Rating()}}) {
		t.Errorf("after a failure and a restart: %d, %v", got.Rating, got.Ratings)
	}
}

func TestEarlierVersionsGiveAFirstRating(t *testing.T) {
	for version := 1; version <= 2; version++ {
		data, err := appendLine(nil, header{Version: version, Entries: 1})
		must(t, err)
		data, err = appendLine(data, entry{ID: "a", Order: 1, Position: keyOf(tsume.Bundled(7)[0]), Attempt: &attempt{Day: 20000, Outcome: Solved}})
		must(t, err)
		if got := mustSync(t, New(folderWith(t, data, data), time.Now)).Rating(); got < beginnersRating+100 {
			t.Errorf("version %d: %d", version, got)
		}
	}
}

func TestFavouritesAndTheBestRushAreKept(t *testing.T) {
	folder, set := t.TempDir(), tsume.Bundled(1)
	s := New(folder, time.Now)
	s.SetFavourite(set[0], true)
	s.SetFavourite(set[1], true)
	s.SetFavourite(set[1], false)
	s.RecordRush(12)
	mustSync(t, s)
	s = mustSync(t, New(folder, time.Now))
	if earlier := s.RecordRush(7); !s.IsFavourite(set[0]) || s.IsFavourite(set[1]) || earlier != 12 || s.Snapshot().BestRush != 12 || s.LastSet() != "" {
		t.Errorf("got %+v", s.Snapshot())
	}
}

func TestAnOpeningHasAScheduleOfItsOwn(t *testing.T) {
	folder, c, mate := t.TempDir(), newClock(), tsume.Bundled(3)[0]
	opening, err := tsume.NewOfKind(tsume.Opening, mate.Start(), mate.Solution()[0].String(), board.NoMove)
	must(t, err)
	s := New(folder, c.now)
	s.Record(opening, Solved, time.Second)
	mustSync(t, s)
	s = mustSync(t, New(folder, c.now))
	if got := s.Standing(opening); !got.IsKnown(s.Today()) || got.Due != s.Today()+3 || got.IsKnown(got.Due) {
		t.Errorf("got %+v", got)
	}
	s.Queue(opening)
	if got := s.Snapshot(); !s.Standing(opening).IsDue(s.Today()) || s.Standing(mate).State != Untouched || len(s.Reviews())+got.Due+got.Own.Total > 0 || got.Rating != beginnersRating || got.Streak != 1 {
		t.Errorf("got %+v", got)
	}
}
