package usi

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"tsugiban/board"
)

// limits is what follows "go" or "ponderhit".
type limits struct {
	// timed is set if any time was given, even 0.
	timed            bool
	main, increment  [2]time.Duration
	byoyomi          time.Duration
	depth            int
	nodes            uint64
	infinite, ponder bool
}

// parseLimits reads all that it can, and returns the first fault with that.
func parseLimits(text string) (l limits, fault error) {
	times := map[string]*time.Duration{
		"btime": &l.main[board.Black], "wtime": &l.main[board.White], "byoyomi": &l.byoyomi, "movetime": &l.byoyomi,
		"binc": &l.increment[board.Black], "winc": &l.increment[board.White],
	}
	words := append(strings.Fields(text), "")
	for i := 0; i < len(words)-1; i++ {
		word := words[i]
		number, err := strconv.ParseInt(words[i+1], 10, 40)
		switch {
		case word == "infinite":
			l.infinite = true
			continue
		case word == "ponder":
			l.ponder = true
			continue
		case times[word] != nil:
			*times[word], l.timed = time.Duration(max(number, 0))*time.Millisecond, true
		case word == "depth":
			l.depth = int(min(max(number, 1), 1000))
		case word == "nodes":
			l.nodes = uint64(max(number, 1))
		default:
			err = strconv.ErrSyntax
		}
		if err == nil {
			i++
		} else if fault == nil {
			fault = fmt.Errorf("cannot read go at %.40q", word)
		}
	}
	if strings.Contains(text, "movetime") {
		l.main, l.increment = [2]time.Duration{}, [2]time.Duration{}
	}
	l.infinite = l.infinite || !l.timed && l.depth == 0 && l.nodes == 0
	return l, fault
}

// onClock reports whether the times end the search.
func (l limits) onClock() bool { return l.timed && !l.infinite }

// budget returns the time after which no new iteration begins, and that at which the search stops.
// It keeps back a delay in milliseconds, or a share of it when time is short.
func (l limits) budget(mover board.Color, delay int) (soft, hard time.Duration) {
	main, increment := l.main[mover], l.increment[mover]
	// Boards differ on whether the increment comes before the move, so it
	// is counted on only when there is nothing else.
	available := main + l.byoyomi
	if available == 0 {
		available = increment
	}
	const short, ample, toStop = 180 * time.Millisecond, 2400 * time.Millisecond, time.Millisecond
	margin := max(min(max(available, short), ample)*time.Duration(delay)/(ample/time.Millisecond), toStop)
	// Without byoyomi a clock settles where a move takes its increment. That must leave room for a busy computer.
	if reserve := 150 * time.Millisecond; l.byoyomi == 0 && main > 0 {
		main -= reserve
	}
	hard = max(min(available-margin, main/8+increment+l.byoyomi), time.Millisecond)
	return min(max(main/50+increment/2+l.byoyomi, time.Millisecond), hard), hard
}
