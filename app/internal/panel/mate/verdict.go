package mate

import (
	"fmt"
	"time"

	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/engine/mate"
)

// verdict is what the panel says. Good marks a proved mate.
type verdict struct {
	headline, detail string
	good             bool
}

func verdictFor(key string, args ...any) verdict {
	return verdict{headline: words.Get(key, args...), detail: words.Get(key+".detail", args...)}
}

func (s *state) verdict() (v verdict) {
	switch {
	case s.obstacle != "":
		return verdictFor(string(s.obstacle))
	case s.running():
		v = s.tellProgress()
	case s.search.seeksBrinkmate:
		v = s.tellBrinkmate()
	default:
		v = s.tellMate()
	}
	if s.deleted() {
		v.detail = words.Get("mate.deleted")
	} else if !s.running() && s.search.start != s.search.recorded {
		v.detail = words.Sentences(v.detail, words.Get("mate.rest"))
	}
	return v
}

func (s *state) tellProgress() verdict {
	clock, progress := words.Clock(int(time.Since(s.began).Seconds())), s.search.progress.Load()
	if progress == nil {
		return verdictFor("mate.starting", clock)
	}
	key := "mate.searching"
	if progress.Found {
		key = "mate.shortening"
	}
	// English counts in millions, and Japanese in 万.
	nodes := progress.Nodes
	if !s.search.seeksBrinkmate {
		nodes *= uint64(threads())
	}
	return verdictFor(key, clock, fmt.Sprintf("%.1f", float64(nodes)/1e6), nodes/1e4)
}

func (s *state) tellMate() (v verdict) {
	r := s.found
	attacker := words.SidesOf(s.doc.Record().IsHandicap())[s.search.attacker]
	switch {
	case r.Answer == mate.Unknown:
		return verdictFor("mate.unknown")
	case r.Answer == mate.No && len(r.Line) > 0 && r.Line[0] != board.NoMove:
		return verdictFor("mate.escape", s.search.names(r.Line)[0])
	case r.Answer == mate.No:
		return verdictFor("mate.none", attacker)
	case len(r.Line) == 0:
		return verdictFor("mate.only_futile")
	case r.Exact:
		v = verdictFor("mate.exact", len(r.Line), attacker)
	default:
		v = verdictFor("mate.inexact", len(r.Line))
	}
	if s.search.after(r.Line).HasLegalMove() {
		v.detail = words.Sentences(v.detail, words.Get("mate.futile"))
	}
	v.good = true
	return v
}

func (s *state) tellBrinkmate() (v verdict) {
	attacker := words.SidesOf(s.doc.Record().IsHandicap())[s.search.attacker]
	switch r := s.found; {
	case r.Answer == mate.Unknown:
		return verdictFor("mate.brinkmate.unknown")
	case r.Answer == mate.No:
		return verdictFor("mate.brinkmate.none", attacker)
	case s.search.isMate:
		v = s.tellMate()
		v.detail = words.Sentences(words.Get("mate.brinkmate.needless"), v.detail)
	case r.Exact:
		v = verdictFor("mate.brinkmate", len(r.Line), attacker)
	default:
		v = verdictFor("mate.brinkmate.at_most", len(r.Line), attacker)
	}
	v.good = true
	return v
}

// origin names the position that was searched.
func (s *state) origin() string {
	if s.node.Parent() == nil {
		return words.Get("mate.at_start")
	}
	return words.Get("mate.at_move", s.search.number-1)
}
