package archive

import (
	"context"
	"errors"
	"io/fs"
	"math"
	"os"
	"slices"
	"time"

	"tsugiban/engine"
	"tsugiban/engine/review"
	"tsugiban/engine/usi"
	"tsugiban/kifio"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
	"tsugiban/kifio/versioned"
)

// DefaultTime is the built-in engine's mean time for a position, unless the user gives another.
const DefaultTime = 200 * time.Millisecond

// Due returns those of some games that the archive has still to take in, in the same order: those without a review, and those whose
// records hold one that has no digest. Games with the same moves come once. Those that no engine takes are left out.
func (d *Digests) Due(games []*library.Game) (due []*library.Game) {
	seen := map[Key]bool{}
	for _, g := range games {
		key := KeyOf(g)
		e, isDue := d.entry(key), false
		switch {
		case seen[key]:
		case g.IsReviewed():
			isDue = !g.IsAway && (e == nil || differ(e.Accuracies, g.Accuracies))
		case e == nil || !e.HasReview:
			isDue = len(g.Moves) > 0 && usi.CanPlayFrom(new(g.Start()))
		}
		if seen[key] = true; isDue {
			due = append(due, g)
		}
	}
	return due
}

// Reviewed returns those of some games that have a review. Any of them that are due need only the coach.
func Reviewed(games []*library.Game) []*library.Game {
	return slices.DeleteFunc(slices.Clone(games), func(g *library.Game) bool { return !g.IsReviewed() })
}

// differ tells a later review of a game from the one that was digested.
func differ(a, b [2][4]float32) bool {
	return math.Abs(float64(a[0][0]-b[0][0]))+math.Abs(float64(a[1][0]-b[1][0])) > 0.01
}

// ErrRecordGone is why a game's own review cannot be taken in: no file that the index gives holds it any longer.
var ErrRecordGone = errors.New("the record has changed since it was indexed")

// Add takes in a game that is due. The built-in engine reviews it unless its record holds a review, and then the coach explains
// the mistakes. Nothing is written unless all of that is done. Progress, if not nil, is as in review.Options.
func (a *Archive) Add(ctx context.Context, g *library.Game, each time.Duration, progress func(done, total int)) error {
	key := KeyOf(g)
	f, err := a.read(key, nil)
	a.tell(err)
	if _, isAside := errors.AsType[*versioned.Error](err); isAside || errors.Is(err, fs.ErrNotExist) {
		f = &file{Version: version, Start: new(g.Start()).SFEN(), Moves: g.Moves}
	} else if err != nil {
		return err
	}
	r := recordOf(g)
	switch {
	case hasReview(r):
	case g.IsReviewed():
		return ErrRecordGone
	case f.Review != nil: // Another program has just done it.
		return nil
	default:
		report, err := review.GameTo(r, r.Root().Last()).Review(ctx, review.Options{StartEngine: engine.StartBuiltin, Time: each, Progress: progress})
		if err == nil {
			f.Review, err = report.Encode()
		}
		if err != nil {
			return err
		}
		report.Write()
	}
	if f.Digest, err = review.DigestOf(ctx, r); err != nil {
		return err
	}
	return a.write(key, f)
}

func (a *Archive) write(key Key, f *file) error {
	data, err := f.encode()
	if err == nil {
		err = os.MkdirAll(a.folder, 0o700)
	}
	if err != nil {
		return err
	}
	return kifio.ReplaceFile(a.path(key), data)
}

// recordOf reads the copy of a game that has the review which the index knows of, if there is one, and else any copy.
// If none can be read, the index has the moves.
func recordOf(g *library.Game) *record.Record {
	for _, source := range g.Sources {
		file, err := kifio.ReadFile(source.Path)
		if 0 < source.Number && source.Number <= len(file.Games) {
			file, err = file.Games[source.Number-1].Read()
		}
		if err == nil && KeyOf(library.Describe(file.Record)) == KeyOf(g) && (!g.IsReviewed() || !differ(review.Accuracies(file.Record), g.Accuracies)) {
			return file.Record
		}
	}
	r := record.New(g.Start())
	r.Root().AppendLine(*r.Start(), g.Moves)
	return r
}
