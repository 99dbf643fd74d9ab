package repertoire

import (
	"cmp"
	"context"
	"hash/maphash"
	"slices"

	"tsugiban/board"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
)

const (
	// No line begins once a repertoire has enoughAnswers.
	enoughAnswers = 150
	mostPlies     = 80
	// A player with under fewGames on a side has few moves that agree, so all of their first openingPlies count.
	fewGames, openingPlies = 10, 24
)

// maker builds a repertoire a line at a time, so that no line is cut short by a rarer one that it joins.
type maker struct {
	index  *library.Index
	filter library.Filter
	games  int
	// formations counts the games in which the player's own pieces have stood so, by formationOf.
	formations map[uint64]int
	seed       maphash.Seed
	answered   map[uint64]bool
	// lengths holds what lengthFrom has found, by the positions' keys.
	lengths  map[uint64]int
	branches []branch
}

// branch is a move with which a line may leave those that are there.
type branch struct {
	parent *record.Node
	from   board.Position
	library.Played
}

// FromGames returns a first repertoire from a player's even games on a side: their commonest lines, each as far as their
// games agree. Two games agree while the player's own pieces stand alike, whatever the opponents have done. It is nil without such games.
func FromGames(ctx context.Context, index *library.Index, players []string, side board.Color) (*record.Record, error) {
	m := maker{
		index: index, filter: library.Filter{Players: players, Side: &side},
		formations: map[uint64]int{}, seed: maphash.MakeSeed(), answered: map[uint64]bool{}, lengths: map[uint64]int{},
	}
	start := board.Even.Position()
	m.countFormations(ctx, start)
	r := record.New(start)
	m.follow(ctx, r.Root(), start, m.movesIn(&start))
	for len(m.branches) > 0 && len(m.answered) < enoughAnswers && ctx.Err() == nil {
		slices.SortStableFunc(m.branches, func(a, b branch) int { return cmp.Or(b.Games-a.Games, a.parent.Ply()-b.parent.Ply()) })
		b := m.branches[0]
		m.branches = m.branches[1:]
		m.follow(ctx, b.parent, b.from, []library.Played{b.Played})
	}
	if ctx.Err() != nil || r.Root().Next() == nil {
		return nil, ctx.Err()
	}
	return r, nil
}

func (m *maker) formationOf(p *board.Position) uint64 {
	var own [board.NoSquare]board.Piece
	for sq := range board.NoSquare {
		if piece := p.At(sq); piece != board.NoPiece && piece.Color() == *m.filter.Side {
			own[sq] = piece
		}
	}
	return maphash.Comparable(m.seed, own)
}

func (m *maker) countFormations(ctx context.Context, start board.Position) {
	isTheirs := m.filter.Test()
	for _, g := range m.index.Games {
		p := g.Start()
		if ctx.Err() != nil || p.Key() != start.Key() || !isTheirs(g) {
			continue
		}
		m.games++
		seen := map[uint64]bool{}
		for _, move := range g.Moves[:min(len(g.Moves), mostPlies)] {
			p.Make(move)
			if p.Turn() != *m.filter.Side {
				seen[m.formationOf(&p)] = true
			}
		}
		for formation := range seen {
			m.formations[formation]++
		}
	}
}

// movesIn returns the opponents' moves in a position, or else the player's usual ones, the commonest first.
func (m *maker) movesIn(p *board.Position) []library.Played {
	played := m.index.Explore(p, m.filter).Moves
	if p.Turn() != *m.filter.Side {
		// Of replies that are equally common, the one whose line goes furthest comes first.
		slices.SortStableFunc(played, func(a, b library.Played) int {
			if a.Games != b.Games {
				return b.Games - a.Games
			}
			return m.lengthFrom(p.After(b.Move)) - m.lengthFrom(p.After(a.Move))
		})
		return played
	}
	agreeing := func(mine library.Played) int { return m.formations[m.formationOf(p.After(mine.Move))] }
	slices.SortStableFunc(played, func(a, b library.Played) int { return cmp.Or(b.Games-a.Games, agreeing(b)-agreeing(a)) })
	var usual []library.Played
	for i, mine := range played {
		isAgreed := agreeing(mine) > 1 || m.games < fewGames && p.MoveNumber() <= openingPlies
		// A second move counts if it is a habit too.
		if isAgreed && (i == 0 || mine.Games > 1 && 2*mine.Games >= played[0].Games) {
			usual = append(usual, mine)
		}
	}
	return usual
}

// lengthFrom returns how many moves the first line from a position has.
func (m *maker) lengthFrom(p *board.Position) int {
	if _, known := m.lengths[p.Key()]; !known && p.MoveNumber() <= mostPlies {
		m.lengths[p.Key()] = 0 // A line that comes back here ends.
		if moves := m.movesIn(p); len(moves) > 0 {
			m.lengths[p.Key()] = 1 + m.lengthFrom(p.After(moves[0].Move))
		}
	}
	return m.lengths[p.Key()]
}

// follow adds a line that begins with the first of some moves, and keeps the other moves along it as branches.
// A reply joins the tree only if the player has an answer to it.
func (m *maker) follow(ctx context.Context, n *record.Node, p board.Position, moves []library.Played) {
	for len(moves) > 0 && n.Ply() < mostPlies && ctx.Err() == nil {
		next, isMine := *p.After(moves[0].Move), p.Turn() == *m.filter.Side
		following := m.movesIn(&next)
		if !isMine && len(following) == 0 {
			moves = moves[1:]
			continue
		}
		for _, other := range moves[1:] {
			if other.Games > 1 || m.games < fewGames {
				m.branches = append(m.branches, branch{n, p, other})
			}
		}
		n = n.AppendLine(p, []board.Move{moves[0].Move})
		if isMine {
			m.answered[p.Key()] = true
		} else if m.answered[next.Key()] { // The line joins another here.
			return
		}
		p, moves = next, following
	}
}
