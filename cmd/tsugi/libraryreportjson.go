package main

import (
	"math"

	"tsugiban/board/opening"
	"tsugiban/engine/coach"
	"tsugiban/engine/review/weakness"
	"tsugiban/kifio/library"
)

type reportJSON struct {
	resultJSON
	Reviewed    int                 `json:"reviewed"`
	Against     []nameResultJSON    `json:"against"`
	With        []nameResultJSON    `json:"with"`
	Weaknesses  []habitJSON         `json:"weaknesses"`
	Phases      map[string]pairJSON `json:"phases"`
	TimeTrouble *pairJSON           `json:"time_trouble"`
	WonThenLost sharesJSON          `json:"won_games_lost"`
	Saved       sharesJSON          `json:"lost_games_saved"`
	Positions   []openingJSON       `json:"opening_positions"`
}

type resultJSON struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

type nameResultJSON struct {
	Name string `json:"name"`
	resultJSON
}

type tallyJSON struct {
	Count int     `json:"count"`
	Games int     `json:"games"`
	Cost  float64 `json:"cost"`
}

type pairJSON struct {
	tallyJSON
	Opponents tallyJSON `json:"opponents"`
}

type habitJSON struct {
	Kind coach.Kind `json:"kind"`
	pairJSON
	BeyondChance bool               `json:"beyond_chance"`
	Trend        weakness.Direction `json:"trend"`
	Text         string             `json:"text"`
}

type shareJSON struct {
	Count int `json:"count"`
	Of    int `json:"of"`
}

type sharesJSON struct {
	shareJSON
	Opponents shareJSON `json:"opponents"`
}

type openingJSON struct {
	SFEN    string `json:"sfen"`
	Played  string `json:"played"`
	Better  string `json:"better"`
	Wrong   int    `json:"wrong"`
	Reached int    `json:"reached"`
}

func newReportJSON(r *weakness.Report, results *library.Results) reportJSON {
	tally := func(t weakness.Tally) tallyJSON { return tallyJSON{t.Count, t.Games, math.Round(10*r.Cost(t)) / 10} }
	pair := func(p weakness.Pair[weakness.Tally]) pairJSON { return pairJSON{tally(p.Own), tally(p.Opponents)} }
	shares := func(p weakness.Pair[weakness.Share]) sharesJSON {
		return sharesJSON{shareJSON(p.Own), shareJSON(p.Opponents)}
	}
	byName := func(groups map[opening.Name]library.Group) []nameResultJSON {
		all := []nameResultJSON{}
		for _, name := range library.Commonest(groups, len(groups)) {
			all = append(all, nameResultJSON{name.Japanese(), resultJSON{groups[name].Games, groups[name].Wins, groups[name].Losses}})
		}
		return all
	}
	out := reportJSON{
		Reviewed: r.Reviewed, Against: byName(results.Against.Groups), With: byName(results.With.Groups), Weaknesses: []habitJSON{},
		Phases: map[string]pairJSON{}, WonThenLost: shares(r.WonThenLost), Saved: shares(r.Saved), Positions: []openingJSON{},
	}
	for _, g := range results.BySide.Groups {
		out.resultJSON = resultJSON{out.Games + g.Games, out.Wins + g.Wins, out.Losses + g.Losses}
	}
	for _, h := range r.Habits {
		out.Weaknesses = append(out.Weaknesses, habitJSON{h.Kind, pair(h.Pair), h.IsWeakness, h.Trend.Direction, coach.English().Say(r.Headline(h))})
	}
	for i, phase := range r.Phases {
		out.Phases[phaseNames[i]] = pair(phase)
	}
	if r.Timed > 0 {
		out.TimeTrouble = new(pair(r.TimeTrouble))
	}
	for _, o := range r.Openings {
		out.Positions = append(out.Positions, openingJSON{new(o.Before()).SFEN(), o.Played().String(), o.Better[0].String(), o.Wrong, o.Reached})
	}
	return out
}
