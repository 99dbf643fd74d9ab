package progress

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"tsugiban/board"
	"tsugiban/tsume"
)

// entry is one thing that happened: an attempt, a problem opened in a set,
// a change of favourite, a rush, or a first rating.
// It never changes once made.
type entry struct {
	// ID tells an entry from its copies in other files.
	ID string `json:"id"`
	// Order is the time in Unix microseconds, raised if need be above that of
	// every entry known, so that a clock set back does not reorder them.
	Order    int64    `json:"order"`
	Position string   `json:"sfen"`
	Attempt  *attempt `json:"attempt,omitempty"`
	// Set is percent-encoded, as it may hold a path that is not UTF-8.
	Set       *string `json:"set,omitempty"`
	Favourite *bool   `json:"favourite,omitempty"`
	// Rush is how many problems were solved in one. Such an entry has no position.
	Rush *int `json:"rush,omitempty"`
	// FirstRating is where the rating starts. Such an entry has no position either.
	FirstRating *int `json:"first_rating,omitempty"`

	problem *tsume.Problem // of an attempt
}

type attempt struct {
	Day          Day        `json:"day"`
	Outcome      Outcome    `json:"outcome"`
	Milliseconds int64      `json:"ms"`
	Line         string     `json:"line,omitempty"`
	Kind         tsume.Kind `json:"kind,omitempty"`
	// Played is the move of a game that the line improves on.
	Played string  `json:"mistake,omitempty"`
	Origin *origin `json:"from,omitempty"`
	// IsOpening is how version 3 gave that kind. It is cleared when it is read.
	IsOpening bool `json:"opening,omitempty"`
}

// origin is a tsume.Origin as it is stored.
type origin struct {
	Game     string `json:"game"`
	Number   int    `json:"number"`
	Before   string `json:"sfen,omitempty"`
	Previous string `json:"move,omitempty"`
}

func storeOrigin(o tsume.Origin) *origin {
	stored := &origin{Game: o.Game, Number: o.Number}
	if o.Previous != board.NoMove {
		stored.Before, stored.Previous = o.Before.SFEN(), o.Previous.String()
	}
	return stored
}

// restore leaves out a move that cannot be read, since the attempt is whole without it.
func (o *origin) restore() tsume.Origin {
	restored := tsume.Origin{Game: o.Game, Number: o.Number}
	before, badPosition := board.ParseLooseSFEN(o.Before)
	if previous, badMove := board.ParseMove(o.Previous); badPosition == nil && badMove == nil {
		restored.Before, restored.Previous = before, previous
	}
	return restored
}

func (a *attempt) took() time.Duration { return time.Duration(a.Milliseconds) * time.Millisecond }

func compareEntries(a, b *entry) int {
	return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.ID, b.ID))
}

// keyOf returns a problem's SFEN without the move number.
func keyOf(p *tsume.Problem) string {
	sfen := p.Start().SFEN()
	return sfen[:strings.LastIndexByte(sfen, ' ')]
}

// historyKey keeps the kinds of problem in one position apart.
func historyKey(position string, kind tsume.Kind) string {
	if kind == tsume.Mate {
		return position
	}
	return position + " " + string(kind)
}

// bundledByKind finds the built-in problems by position. A kind is read when it is first asked for.
var bundledByKind = func() map[tsume.Kind]func() map[string]*tsume.Problem {
	index := func(set func() []*tsume.Problem) func() map[string]*tsume.Problem {
		return sync.OnceValue(func() map[string]*tsume.Problem {
			byKey := map[string]*tsume.Problem{}
			for _, p := range set() {
				byKey[keyOf(p)] = p
			}
			return byKey
		})
	}
	byKind := map[tsume.Kind]func() map[string]*tsume.Problem{
		tsume.Mate: index(func() []*tsume.Problem { return slices.Concat(tsume.Bundled(0), tsume.FromGames()) }),
	}
	for _, kind := range tsume.ExerciseKinds() {
		byKind[kind] = index(func() []*tsume.Problem { return tsume.Exercises(kind) })
	}
	return byKind
}()

// bundled returns the built-in problem that an attempt was at, or nil.
func (e *entry) bundled() *tsume.Problem {
	if byKey := bundledByKind[e.Attempt.Kind]; byKey != nil {
		return byKey()[e.Position]
	}
	return nil
}

// restore checks an entry that was read, and gives an attempt its problem back.
func (e *entry) restore() error {
	kinds := slices.DeleteFunc([]bool{e.Attempt != nil, e.Set != nil, e.Favourite != nil, e.Rush != nil, e.FirstRating != nil}, func(is bool) bool { return !is })
	if e.ID == "" || len(kinds) != 1 {
		return errors.New("not one kind of entry")
	}
	if e.Attempt == nil {
		return nil
	}
	if o := e.Attempt.Outcome; o != Solved && o != Hinted && o != Failed && o != queued {
		return errors.New("unknown outcome")
	}
	a := e.Attempt
	a.migrate()
	if e.problem = e.bundled(); e.problem != nil {
		return nil
	}
	start, err := board.ParseLooseSFEN(e.Position + " 1")
	played := board.NoMove
	if err == nil && a.Played != "" {
		played, err = board.ParseMove(a.Played)
	}
	if err == nil {
		e.problem, err = tsume.NewOfKind(a.Kind, &start, a.Line, played)
	}
	if err == nil && a.Origin != nil {
		e.problem = e.problem.From(a.Origin.restore())
	}
	return err
}

// migrate gives an attempt of version 3 its kind.
func (a *attempt) migrate() {
	switch {
	case a.IsOpening:
		a.Kind, a.IsOpening = tsume.Opening, false
	case a.Played != "" && a.Kind == tsume.Mate:
		a.Kind = "better_move"
	}
}
