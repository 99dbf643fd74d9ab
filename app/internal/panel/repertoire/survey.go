package repertoire

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/store"
	"tsugiban/board"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
	"tsugiban/tsume/practice"
	"tsugiban/tsume/progress"
	"tsugiban/tsume/repertoire"
)

// openingPlies is longer than any prepared line.
const openingPlies = 120

// subject is all of the record that a survey depends on.
type subject struct {
	path string
	// side is the user's, in a repertoire or in a game of theirs.
	side         board.Color
	isRepertoire bool
	// A repertoire has these. The index is nil until the library is loaded.
	revision study.Revision
	index    *library.Index
	// A game of the user's that is not in progress has these.
	game  string
	start board.Position
	nodes []*record.Node
	moves []board.Move
}

func (s subject) equal(other subject) bool {
	return s.path == other.path && s.side == other.side && s.isRepertoire == other.isRepertoire && s.revision == other.revision &&
		s.index == other.index && s.game == other.game && slices.Equal(s.nodes, other.nodes)
}

func (p *Panel) subject() subject {
	doc, r, openings := p.host.Doc, p.host.Doc.Record(), p.host.Data.Openings.Get()
	s := subject{path: doc.Origin().Path}
	s.side, s.isRepertoire = openings.SideOf(store.Path(s.path))
	if s.isRepertoire {
		s.revision, s.index = doc.Revision(), p.host.Library.Index
		return s
	}
	black, white := r.Player(board.Black), r.Player(board.White)
	side, isUsers := p.host.Data.Settings.Get().SideOf(black, white)
	if !isUsers || len(openings.Repertoires) == 0 || p.host.Playing && r.Root().Last().Ending() == record.NoEnding {
		return s
	}
	s.side, s.start, s.game = side, *r.Start(), fmt.Sprint(r.Date(), record.PlayerKey(black), record.PlayerKey(white))
	for n := r.Root().Next(); n != nil && n.Move() != board.NoMove && !n.IsFoul() && n.Ply() <= openingPlies; n = n.Next() {
		s.nodes, s.moves = append(s.nodes, n), append(s.moves, n.Move())
	}
	return s
}

// question is a copy of all that a survey needs, so that another goroutine may read it.
type question struct {
	subject
	record  *record.Record
	players []string
	memory  *practice.Learner
	synced  func() error
}

// survey is what the panel shows.
type survey struct {
	subject
	// own is the record as a repertoire, or nil. Its standings are by the positions' keys.
	own        *repertoire.Repertoire
	standings  map[uint64]progress.Standing
	known, due int
	replies    []repertoire.Reply
	err        error

	// Any other record has all the repertoires. Namesake is a missing one whose name its file has, or nil.
	all      []*repertoire.Repertoire
	namesake *repertoire.Repertoire
	// departure may be nil, and hash stands for the game up to it.
	departure *repertoire.Departure
	hash      string
}

func (s *survey) hasNews() bool { return s.own != nil || s.departure != nil }

// departureNode returns the game's first move outside the repertoire, or nil.
func (s *survey) departureNode() *record.Node {
	if s.departure == nil {
		return nil
	}
	return s.nodes[s.departure.Ply]
}

func (q question) survey(ctx context.Context) survey {
	_ = q.synced() // The memory tells of its own troubles.
	if q.isRepertoire {
		return q.surveyOwn(ctx)
	}
	s := survey{subject: q.subject, all: q.memory.Repertoires()}
	for _, r := range s.all {
		if errors.Is(r.Err, fs.ErrNotExist) && filepath.Base(r.Path) == filepath.Base(q.path) {
			s.namesake = r
		}
	}
	if q.moves != nil {
		s.departure = repertoire.FindDeparture(s.all, q.side, q.start, q.moves)
	}
	if s.departure != nil {
		s.hash = fmt.Sprintf("%.8x", sha256.Sum256([]byte(q.game+board.FormatMoves(q.moves[:s.departure.Ply+1]))))
	}
	return s
}

// surveyOwn looks for replies in the user's games or, if the library has none of theirs on that side, in all.
func (q question) surveyOwn(ctx context.Context) survey {
	s := survey{subject: q.subject, own: repertoire.New(q.record, q.path, q.side), standings: map[uint64]progress.Standing{}}
	for _, c := range s.own.Cards {
		s.standings[c.Problem.Start().Key()] = q.memory.Progress.Standing(c.Problem)
	}
	s.known, s.due = q.memory.CountKnown(s.own.Cards)
	if q.index != nil {
		filter := library.Filter{Players: q.players, Side: &q.side}
		if !slices.ContainsFunc(q.index.Games, filter.Test()) {
			filter = library.Filter{}
		}
		s.replies, s.err = s.own.Unanswered(ctx, q.index, filter)
	}
	return s
}
