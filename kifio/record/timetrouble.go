package record

import (
	"regexp"
	"strconv"
	"time"

	"tsugiban/kifio/internal/lazyregexp"
)

// mainTimes match the ways of giving the main time, each with the units of its numbers. The last two are CSA's.
var mainTimes = []struct {
	pattern func() *regexp.Regexp
	units   []time.Duration
}{
	{lazyregexp.New(`^各?(\d+)時間(?:(\d+)分)?`), []time.Duration{time.Hour, time.Minute}},
	{lazyregexp.New(`^各?(\d+)分`), []time.Duration{time.Minute}},
	{lazyregexp.New(`^(\d+):(\d+)\+\d+$`), []time.Duration{time.Hour, time.Minute}},
	{lazyregexp.New(`^(\d+)\+[\d.]+\+[\d.]+$`), []time.Duration{time.Second}},
}

// mainTime returns each side's time before any byoyomi, or 0 if the record does not say.
func (r *Record) mainTime() (total time.Duration) {
	for _, form := range mainTimes {
		if found := form.pattern().FindStringSubmatch(Fold(r.Header("持ち時間"))); found != nil {
			for i, unit := range form.units {
				count, _ := strconv.ParseInt(found[1+i], 10, 20) // A part that is left out is 0.
				total += time.Duration(count) * unit
			}
			break
		}
	}
	return total
}

// TimeTrouble returns the plies of the main line that were played after the mover had used nine tenths
// of the main time. It is known only if the record gives that time, and those of the moves.
func (r *Record) TimeTrouble() (plies map[int]bool, known bool) {
	allowed := r.mainTime()
	var used [2]time.Duration
	plies = map[int]bool{}
	for n := range r.Root().Line() {
		if t, timed := n.Time(); timed && n.IsLegalMove() && allowed > 0 {
			side := n.Piece().Color()
			used[side] += t.Spent
			known = known || t.Spent > 0
			if used[side] >= allowed-allowed/10 {
				plies[n.Ply()] = true
			}
		}
	}
	return plies, known
}
