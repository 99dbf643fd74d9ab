package library

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"sync"

	"tsugiban/board"
	"tsugiban/board/opening"
	"tsugiban/kifio/record"
)

// Source is a place where a game is kept.
type Source struct {
	Path string
	// Number counts the games of a file of several from 1, and is 0 in a file of one.
	Number int
}

// Game is the main line of a record, with what its headers say. It never changes once it is in an Index.
type Game struct {
	// Sources has one for each copy of the game, that which holds most first.
	Sources []Source
	Players [2]string
	// Date is as 2006-01-02, and Time as 15:04:05; each may be "". Style is the file's own 戦型.
	Date, Time, Event, Place, Style string
	Result                          record.Result
	Moves                           []board.Move
	// Accuracies holds each side's over the whole game and in its three phases; 0 where it was not reviewed.
	Accuracies [2][4]float32
	// IsAway is set if every folder that holds it is missing.
	IsAway bool

	// start is nil for the even one.
	start *board.Position
	// names holds those of Black, White and the game, a byte each.
	names      [3]string
	playerKeys [2]string
	// id is a hash of the start, the moves and the players.
	id uint64
	// content is the contentOf its record.
	content int64
	// place is the game's in Index.Games.
	place     int
	isProblem bool
}

var evenStart = sync.OnceValue(func() *board.Position { return new(board.Even.Position()) })

// Start returns the position before the first move.
func (g *Game) Start() board.Position {
	if g.start == nil {
		return *evenStart()
	}
	return *g.start
}

// After returns the position after so many moves.
func (g *Game) After(plies int) board.Position {
	p := g.Start()
	for _, m := range g.Moves[:plies] {
		p.Make(m)
	}
	return p
}

// Openings returns a side's opening, and then its plans and its castle.
func (g *Game) Openings(side board.Color) []opening.Name { return []opening.Name(g.names[side]) }

// MainOpening returns the first of a side's Openings, if it has any.
func (g *Game) MainOpening(side board.Color) []opening.Name {
	return []opening.Name(g.names[side][:min(1, len(g.names[side]))])
}

// Class returns the names of the game as a whole.
func (g *Game) Class() []opening.Name { return []opening.Name(g.names[2]) }

// SideOf returns the side of a player who has some record.PlayerKey, if just one side is theirs. A game for practice is nobody's.
func (g *Game) SideOf(keys []string) (side board.Color, played bool) {
	side, played = record.SideOf(g.playerKeys, keys)
	return side, played && !g.isPractice()
}

// PracticeEvents holds, in English and in Japanese, the event of a game that plays out a position of another. It is stored in records.
var PracticeEvents = [2]string{"Win it from here", "勝ち切り練習"}

func (g *Game) isPractice() bool { return slices.Contains(PracticeEvents[:], g.Event) }

// firstPly returns how many moves lead to the first position that is wanted, or -1.
func (g *Game) firstPly(wanted func(*board.Position) bool, p *board.Position) int {
	*p = g.Start()
	for ply, m := range g.Moves {
		if wanted(p) {
			return ply
		}
		p.Make(m)
	}
	if wanted(p) {
		return len(g.Moves)
	}
	return -1
}

// key tells a game from all others of an index, and changes with whatever the file of positions holds of it.
func (g *Game) key() uint64 { return g.id + checksum([]int64{int64(g.Result)}, []byte(g.Date)) }

// moveAt returns the move after so many, or NoMove at the end.
func (g *Game) moveAt(ply int) board.Move {
	if ply < len(g.Moves) {
		return g.Moves[ply]
	}
	return board.NoMove
}

// Describe returns a record as the library would list it, without sources, content or accuracies.
func Describe(r *record.Record) *Game {
	g := &Game{Result: r.Result(), Event: r.Header("棋戦", "表題"), Place: r.Header("場所"), Style: r.Header("戦型")}
	start := *r.Start()
	if start.Key() != evenStart().Key() {
		g.start = &start
	}
	end, checksOnly := start, true
	for n := range r.Root().Line() {
		if n.IsLegalMove() {
			g.Moves = append(g.Moves, n.Move())
			end.Make(n.Move())
			checksOnly = checksOnly && (end.Turn() == start.Turn() || end.InCheck())
		}
	}
	_, isUsualStart := start.Handicap()
	g.isProblem = !start.HasBothKings() || !isUsualStart && (len(g.Moves) > 0 && checksOnly || r.Header("作品名", "作者", "作品番号") != "")
	g.Date, g.Time = r.Began()
	g.Players, g.playerKeys = [2]string{r.Player(board.Black), r.Player(board.White)}, r.PlayerKeys()
	names := opening.Of(&start, g.Moves)
	for i, list := range [][]opening.Found{names.Sides[board.Black], names.Sides[board.White], names.Game} {
		for _, found := range list {
			g.names[i] += string([]byte{byte(found.Name)})
		}
	}
	sum := sha256.Sum256(append(fmt.Appendf(nil, "%d %q", start.Key(), g.playerKeys), encodeMoves(g.Moves)...))
	g.id = binary.LittleEndian.Uint64(sum[:])
	return g
}

// IsCopyOf reports whether two games are one, by the rule of Seen.
func (g *Game) IsCopyOf(other *Game) bool {
	return g.id == other.id && (&seenGame{g.Date, g.Result}).agreesWith(other)
}

// IsReviewed reports whether the game has an accuracy for either side.
func (g *Game) IsReviewed() bool { return g.Accuracies != [2][4]float32{} }

// IsGame reports whether a record has moves, and is no mating problem.
func IsGame(r *record.Record) bool {
	g := Describe(r)
	return len(g.Moves) > 0 && !g.isProblem
}

// IsProblem reports whether a record is a mating problem, and no game.
func IsProblem(r *record.Record) bool { return Describe(r).isProblem }

func encodeMoves(moves []board.Move) []byte {
	data := make([]byte, 0, 2*len(moves))
	for _, m := range moves {
		data = binary.LittleEndian.AppendUint16(data, uint16(m))
	}
	return data
}
