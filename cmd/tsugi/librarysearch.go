package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/board/opening"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

// filterFlags choose among the library's games.
type filterFlags struct {
	Player  string `placeholder:"NAME" help:"Only this player's games. A rank or a rating after the name makes no difference."`
	Opening string `placeholder:"NAME" help:"Only games with this opening or castle, such as 四間飛車 or mino; with --player, on that player's side."`
	Against string `placeholder:"NAME" help:"Only games in which the other side has this opening or castle."`
	Since   string `placeholder:"DATE" help:"Only games from this day on: 2026-04-19, 2026-04 or 2026."`
	Until   string `placeholder:"DATE" help:"Only games up to this day."`
}

func (f filterFlags) filter() (library.Filter, error) {
	filter := library.Filter{Opening: f.Opening, Against: f.Against, Since: strings.ReplaceAll(f.Since, "/", "-"), Until: strings.ReplaceAll(f.Until, "/", "-")}
	if f.Player != "" {
		filter.Players = []string{record.PlayerKey(f.Player)}
	}
	for _, date := range []string{filter.Since, filter.Until} {
		if _, err := time.Parse(time.DateOnly[:min(len(date), len(time.DateOnly))], date); err != nil || !slices.Contains([]int{0, 4, 7, 10}, len(date)) {
			return filter, usageError(fmt.Sprintf("%q is no date such as 2026-04-19, 2026-04 or 2026", date))
		}
	}
	return filter, nil
}

type librarySearchCommand struct {
	Filter     filterFlags `embed:""`
	SFEN       string      `name:"sfen" placeholder:"S" help:"Only games that reach this position."`
	Pieces     string      `placeholder:"LIST" help:"Only games that have these pieces at one time, such as 'K2h S3h G4i r8b'."`
	EitherSide bool        `help:"With --pieces, also as the other side would have them."`
	JSON       bool        `name:"json" help:"Print one JSON object for each game."`
}

type foundGame struct {
	File     string              `json:"file"`
	Game     int                 `json:"game"`
	Black    string              `json:"black"`
	White    string              `json:"white"`
	Date     *string             `json:"date"`
	Winner   *string             `json:"winner"`
	Moves    int                 `json:"moves"`
	Ply      *int                `json:"ply"`
	Openings map[string][]string `json:"openings"`
	Style    string              `json:"style,omitempty"`
	Event    string              `json:"event,omitempty"`
	Files    []string            `json:"files"`
	Away     bool                `json:"away"`
}

func (*librarySearchCommand) Help() string {
	return "Lists the newest first.\n\nExample:\n\n  tsugi library search --opening 四間飛車 --since 2026"
}

func (cmd *librarySearchCommand) Run(c *console) error {
	query, err := cmd.query()
	if err != nil {
		return err
	}
	l, err := openLibrary()
	if err != nil {
		return err
	}
	defer l.Close()
	x, err := loadLibrary(c, l)
	if err != nil {
		return err
	}
	var found []library.Match
	for m := range x.Search(c.ctx, query) {
		found = append(found, m)
		if err := cmd.print(c.out, m); err != nil {
			return err
		}
	}
	if results := library.ResultsIn(found, query.Players); results.Games > 0 && !cmd.JSON {
		fmt.Fprintf(c.err, "%d games: %d won, %d lost\n", results.Games, results.Wins, results.Losses)
	}
	return nil
}

func (cmd *librarySearchCommand) query() (q library.Query, err error) {
	q.EitherSide = cmd.EitherSide
	q.Filter, err = cmd.Filter.filter()
	if err == nil {
		q.Pieces, err = board.ParsePattern(cmd.Pieces)
	}
	if err == nil && cmd.SFEN != "" {
		q.Position = new(board.Position)
		*q.Position, err = board.ParseLooseSFEN(cmd.SFEN)
	}
	return q, err
}

func japaneseNames(names []opening.Name) []string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = name.Japanese()
	}
	return texts
}

func (cmd *librarySearchCommand) print(out io.Writer, m library.Match) error {
	found := foundGame{
		File: m.Sources[0].Path, Game: max(1, m.Sources[0].Number), Black: m.Players[board.Black], White: m.Players[board.White], Moves: len(m.Moves),
		Openings: map[string][]string{"b": japaneseNames(m.Openings(board.Black)), "w": japaneseNames(m.Openings(board.White)), "game": japaneseNames(m.Class())},
		Style:    m.Style, Event: m.Event, Away: m.IsAway,
	}
	for _, source := range m.Sources {
		found.Files = append(found.Files, source.Path)
	}
	if m.Date != "" {
		found.Date = &m.Date
	}
	if winner, won := m.Result.Winner(); won {
		found.Winner = new("bw"[winner : winner+1])
	}
	length := fmt.Sprintf("%d moves", found.Moves)
	if cmd.SFEN+cmd.Pieces != "" {
		found.Ply, length = &m.Ply, fmt.Sprintf("move %d of %d", m.Ply, found.Moves)
	}
	if cmd.JSON {
		return json.NewEncoder(out).Encode(found)
	}
	if number := m.Sources[0].Number; number > 0 {
		found.File += fmt.Sprint(" #", number)
	}
	cells := []string{
		m.Date, "▲" + found.Black, "△" + found.White, [...]string{"", "▲ wins", "△ wins", "draw"}[m.Result], length,
		strings.Join(found.Openings["b"], " "), strings.Join(found.Openings["w"], " "), found.File,
	}
	for i, cell := range cells {
		cells[i] = oneLine(cell)
	}
	_, err := fmt.Fprintln(out, strings.Join(cells, "\t"))
	return err
}

type libraryExploreCommand struct {
	Start  startFlags  `embed:""`
	Filter filterFlags `embed:""`
	JSON   bool        `name:"json" help:"Print one JSON object."`
	Moves  []string    `arg:"" optional:"" name:"move" help:"Moves in Japanese, Western or USI notation."`
}

type exploredMove struct {
	USI       string `json:"usi"`
	Games     int    `json:"games"`
	BlackWins int    `json:"black_wins"`
	WhiteWins int    `json:"white_wins"`
}

func (*libraryExploreCommand) Help() string {
	return "Example:\n\n  tsugi library explore ７六歩 ３四歩"
}

func (cmd *libraryExploreCommand) Run(c *console) error {
	game, err := cmd.Start.after(cmd.Moves)
	if err != nil {
		return err
	}
	explored, err := cmd.explore(c, game.Position())
	if err != nil {
		return err
	}
	moves, text := []exploredMove{}, fmt.Sprintf("%d games\n", explored.Games)
	for _, m := range explored.Moves {
		moves = append(moves, exploredMove{m.Move.String(), m.Games, m.BlackWins, m.WhiteWins})
		text += fmt.Sprintf("%-6s %6d  ▲ %d  △ %d  %s\n", m.Move, m.Games, m.BlackWins, m.WhiteWins, notation.Describe(game.Position(), m.Move, lastOf(game.Moves())).Japanese())
	}
	if cmd.JSON {
		return json.NewEncoder(c.out).Encode(map[string]any{"games": explored.Games, "moves": moves})
	}
	_, err = io.WriteString(c.out, text)
	return err
}

func (cmd *libraryExploreCommand) explore(c *console, p *board.Position) (library.Explored, error) {
	filter, err := cmd.Filter.filter()
	l, folderErr := openLibrary()
	if err := cmp.Or(err, folderErr); err != nil {
		return library.Explored{}, err
	}
	defer l.Close()
	if cmd.Filter == (filterFlags{}) {
		if explored, ok := l.ExploreAll(c.ctx, p); ok {
			return explored, nil
		}
	}
	x, err := loadLibrary(c, l)
	if err != nil {
		return library.Explored{}, err
	}
	return x.Explore(p, filter), nil
}
