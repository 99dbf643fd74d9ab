package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"tsugiban/board/notation"
	"tsugiban/engine/coach"
	"tsugiban/engine/review/archive"
	"tsugiban/engine/review/weakness"
	"tsugiban/kifio/library"
)

type libraryReportCommand struct {
	Filter filterFlags `embed:""`
	JSON   bool        `name:"json" help:"Print one JSON object."`
}

func (*libraryReportCommand) Help() string {
	return "Weaknesses come from the games that tsugi library review has taken, and those whose files hold a review.\n\nExample:\n\n  tsugi library report --player 甲野 --since 2026"
}

func (cmd *libraryReportCommand) Run(c *console) error {
	p, err := cmd.Filter.playersGames(c)
	if err != nil {
		return err
	}
	digests := p.archive.Digests(c.ctx)
	if unexplained := digests.Due(archive.Reviewed(p.games)); len(unexplained) > 0 {
		if _, err := p.add(c, unexplained, 0); err != nil {
			return err
		}
		digests = p.archive.Digests(c.ctx)
	}
	report := weakness.Of(p.games, p.filter.Players, digests.Of)
	summary := newReportJSON(report, p.index.Results(p.filter, library.Mine))
	if cmd.JSON {
		return json.NewEncoder(c.out).Encode(summary)
	}
	_, err = io.WriteString(c.out, reportText(report, summary))
	return err
}

func reportText(r *weakness.Report, summary reportJSON) string {
	var b strings.Builder
	say := coach.English().Say
	fmt.Fprintf(&b, "%d games: %d won, %d lost; %d reviewed\n", summary.Games, summary.Wins, summary.Losses, r.Reviewed)
	for i, h := range r.Habits {
		fmt.Fprintf(&b, "\n%d. %s\n   %s\n   %s\n", i+1, say(r.Headline(h)), say(r.Verdict(h)), say(h.Trend.Phrase()))
	}
	if r.Reviewed > 0 {
		b.WriteString("\nYou, and your opponents\n")
		for i, phase := range r.Phases {
			fmt.Fprintf(&b, "  Mistakes in the %s\t%d\t%d\n", phaseNames[i], phase.Own.Count, phase.Opponents.Count)
		}
		if r.Timed > 0 {
			fmt.Fprintf(&b, "  Mistakes in time trouble\t%d\t%d\n", r.TimeTrouble.Own.Count, r.TimeTrouble.Opponents.Count)
		}
		for i, pair := range []weakness.Pair[weakness.Share]{r.WonThenLost, r.Saved} {
			fmt.Fprintf(&b, "  %s\t%d of %d\t%d of %d\n", [...]string{"Won games lost", "Lost games saved"}[i], pair.Own.Count, pair.Own.Of, pair.Opponents.Count, pair.Opponents.Of)
		}
	}
	if len(r.Openings) > 0 {
		b.WriteString("\nOpening positions that went wrong\n")
	}
	for _, o := range r.Openings {
		at := o.Before()
		fmt.Fprintf(&b, "  wrong in %d of %d\t%s, better %s\t%s\n", o.Wrong, o.Reached,
			notation.Describe(&at, o.Played(), o.Previous()).Japanese(), notation.Describe(&at, o.Better[0], o.Previous()).Japanese(), at.SFEN())
	}
	for i, results := range [][]nameResultJSON{summary.Against, summary.With} {
		if len(results) > 0 {
			fmt.Fprintf(&b, "\n%s\n", [...]string{"Against", "With"}[i])
		}
		for _, g := range results {
			fmt.Fprintf(&b, "  %s\t%d won, %d lost, of %d\n", g.Name, g.Wins, g.Losses, g.Games)
		}
	}
	return b.String()
}

var phaseNames = [...]string{"opening", "middlegame", "endgame"}
