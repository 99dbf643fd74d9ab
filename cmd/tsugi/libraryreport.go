package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"tsugiban/assets/release"
	"tsugiban/board/notation"
	"tsugiban/board/opening"
	"tsugiban/engine/coach"
	"tsugiban/engine/review/archive"
	"tsugiban/engine/review/weakness"
	"tsugiban/kifio/library"
	"tsugiban/kifio/versioned"
)

// playersGames is the library as the commands about one player see it.
type playersGames struct {
	archive *archive.Archive
	index   *library.Index
	filter  library.Filter
	games   []*library.Game
}

func (f filterFlags) playersGames(c *console) (p playersGames, err error) {
	if f.Player == "" {
		return p, usageError("--player must say whose games")
	}
	if p.filter, err = f.filter(); err != nil {
		return p, err
	}
	l, err := openLibrary()
	if err != nil {
		return p, err
	}
	defer l.Close()
	if p.index, err = loadLibrary(c, l); err != nil {
		return p, err
	}
	folder, err := release.DataFolder()
	p.archive, p.games = archive.New(folder), p.index.GamesOf(p.filter)
	p.archive.SetAside = func(files []versioned.Error) {
		for _, file := range files {
			fmt.Fprintf(c.err, "warning: %v; it was set aside under that name\n", &file)
		}
	}
	if len(p.index.GamesOf(library.Filter{Players: p.filter.Players})) == 0 {
		fmt.Fprintf(c.err, "warning: the library has no game of %s\n", oneLine(f.Player))
	}
	return p, err
}

// add takes some games into the archive, and returns how many. Those that were done before an error stay.
func (p playersGames) add(c *console, games []*library.Game, each time.Duration) (added int, err error) {
	if len(games) == 0 {
		return 0, nil
	}
	ctx, stop := signal.NotifyContext(c.ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	bar := c.progress(len(games), "Reviewing")
	defer func() { _ = bar.Clear() }()
	for i, g := range games {
		_ = bar.Set(i)
		switch err := p.archive.Add(ctx, g, each, nil); {
		case err == nil:
			added++
		case errors.Is(err, archive.ErrRecordGone):
			fmt.Fprintf(c.err, "%s: warning: %v; run tsugi library add\n", g.Sources[0].Path, err)
		case ctx.Err() != nil:
			return added, fmt.Errorf("interrupted after %d of %d games, which are kept", added, len(games))
		default:
			return added, fmt.Errorf("stopped after %d of %d games, which are kept: %w", added, len(games), err)
		}
	}
	return added, nil
}

type libraryReviewCommand struct {
	Filter filterFlags   `embed:""`
	Time   time.Duration `default:"200ms" help:"The built-in engine's mean time for a position."`
}

func (*libraryReviewCommand) Help() string {
	return "Takes the newest first, and keeps each review in the data folder as soon as it is done. Your own files do not change.\n\nExample:\n\n  tsugi library review --player 甲野"
}

func (cmd *libraryReviewCommand) Run(c *console) error {
	if cmd.Time <= 0 {
		return usageError("--time must be positive")
	}
	p, err := cmd.Filter.playersGames(c)
	if err != nil {
		return err
	}
	added, err := p.add(c, p.archive.Digests(c.ctx).Due(p.games), cmd.Time)
	if err != nil {
		return err
	}
	p.archive.Digests(c.ctx) // This brings the cache up to date.
	_, err = fmt.Fprintf(c.out, "%d games; reviewed now: %d\n", len(p.games), added)
	return err
}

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
