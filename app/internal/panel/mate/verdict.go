package mate

import (
	"fmt"
	"time"

	"tsugiban/app/internal/words"
	"tsugiban/engine/mate"
)

// verdict is what the panel says. Good marks a proved mate or a sound problem.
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
	case len(s.found.escape.names) > 0:
		v = s.tellEscape()
	case s.found.checked:
		v = s.tellCooks()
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
	switch {
	case s.found != nil:
		return verdictFor("mate.checking", clock, len(s.cooks())-s.found.unsettled(), s.found.unsettled())
	case progress == nil:
		return verdictFor("mate.starting", clock)
	}
	key := "mate.searching"
	if progress.Found {
		key = "mate.shortening"
	}
	// English counts in millions, and Japanese in 万.
	nodes := progress.Nodes * uint64(threads())
	return verdictFor(key, clock, fmt.Sprintf("%.1f", float64(nodes)/1e6), nodes/1e4)
}

func (s *state) tellMate() (v verdict) {
	r, names := s.found.result, s.found.line.names
	attacker := words.SidesOf(s.doc.Record().IsHandicap())[s.search.attacker]
	switch {
	case r.Answer == mate.Unknown:
		return verdictFor("mate.unknown")
	case r.Answer == mate.No && len(names) > 0:
		return verdictFor("mate.escape", words.Move(names[0]))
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
	if s.search.forCooks {
		v.detail = words.Sentences(words.Get("mate.unchecked"), v.detail)
	}
	v.good = true
	return v
}

func (s *state) tellEscape() verdict {
	escape := s.found.escape
	v := verdictFor("mate.line_fails", words.Move(escape.names[0]), s.search.number+escape.from)
	switch s.found.result.Answer {
	case mate.No:
		v.headline = words.Get("mate.none")
	case mate.Yes:
		v.detail = words.Sentences(v.detail, words.Get("mate.other_line"))
	case mate.Unknown:
	}
	return v
}

func (s *state) tellCooks() (v verdict) {
	source := "mate.of_solver"
	if s.found.written {
		source = "mate.of_record"
	}
	v.detail = words.Get(source, len(s.found.line.moves))
	unsettled := s.found.unsettled()
	switch proved := len(s.cooks()) - unsettled; {
	case proved > 0:
		v.headline = words.Get("mate.cooks", proved)
	case unsettled > 0:
		v.headline = words.Get("mate.cooks_unsettled")
	default:
		v.headline, v.good = words.Get("mate.no_cooks"), true
	}
	if unsettled > 0 {
		v.detail = words.Sentences(v.detail, words.Get("mate.unsettled_checks", unsettled))
	}
	return v
}

// origin names the position that was searched.
func (s *state) origin() string {
	if s.node.Parent() == nil {
		return words.Get("mate.at_start")
	}
	return words.Get("mate.at_move", s.search.number-1)
}

func tellAdded(moves int, whole bool) string {
	switch {
	case !whole:
		return words.Get("mate.added_part")
	case moves == 0:
		return words.Get("mate.added_none")
	}
	return words.Get("mate.added", moves)
}
