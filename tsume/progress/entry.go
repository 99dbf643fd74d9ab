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
// a change of favourite, or a rush.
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

	problem *tsume.Problem // of an attempt
}

type attempt struct {
	Day          Day     `json:"day"`
	Outcome      Outcome `json:"outcome"`
	Milliseconds int64   `json:"ms"`
	Line         string  `json:"line,omitempty"`
	// Mistake is the move to improve on, unless the problem is a mate.
	Mistake string `json:"mistake,omitempty"`
	Opening bool   `json:"opening,omitempty"`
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

// historyKey keeps the drills of a position apart from any other problem in it.
func historyKey(position string, isOpening bool) string {
	if isOpening {
		return position + " opening"
	}
	return position
}

var bundledByKey = sync.OnceValue(func() map[string]*tsume.Problem {
	byKey := map[string]*tsume.Problem{}
	for _, p := range slices.Concat(tsume.Bundled(0), tsume.FromGames()) {
		byKey[keyOf(p)] = p
	}
	return byKey
})

// restore checks an entry that was read, and gives an attempt its problem back.
func (e *entry) restore() error {
	kinds := slices.DeleteFunc([]bool{e.Attempt != nil, e.Set != nil, e.Favourite != nil, e.Rush != nil}, func(is bool) bool { return !is })
	if e.ID == "" || len(kinds) != 1 {
		return errors.New("not one kind of entry")
	}
	if e.Attempt == nil {
		return nil
	}
	if o := e.Attempt.Outcome; o != Solved && o != Hinted && o != Failed && o != queued {
		return errors.New("unknown outcome")
	}
	e.problem = bundledByKey()[historyKey(e.Position, e.Attempt.Opening)]
	if e.problem != nil {
		return nil
	}
	start, err := board.ParseLooseSFEN(e.Position + " 1")
	switch {
	case err != nil:
	case e.Attempt.Opening:
		e.problem, err = tsume.NewOpening(&start, e.Attempt.Line)
	case e.Attempt.Mistake != "":
		e.problem, err = tsume.NewMistake(&start, e.Attempt.Mistake, e.Attempt.Line)
	default:
		e.problem, err = tsume.NewProblemWithLine(&start, e.Attempt.Line)
	}
	return err
}
