package repertoire

import (
	"context"

	"tsugiban/app/internal/background"
	"tsugiban/app/internal/doc/study"
	"tsugiban/app/internal/store"
	"tsugiban/board"
	"tsugiban/kifio/library"
	"tsugiban/kifio/record"
	"tsugiban/tsume/progress"
	"tsugiban/tsume/repertoire"
)

// inputs is what a summary depends on. When it changes, the summary is made again.
type inputs struct {
	path         string
	isRepertoire bool
	// These are set for a repertoire. The index is nil until the library is loaded.
	side     board.Color
	revision study.Revision
	index    *library.Index
	// game is set for a game of the user's that is not in progress.
	game repertoire.Game
}

func (in inputs) equal(other inputs) bool {
	return in.path == other.path && in.side == other.side && in.isRepertoire == other.isRepertoire && in.revision == other.revision &&
		in.index == other.index && in.game.Equal(other.game)
}

func (p *Panel) readInputs() inputs {
	doc, r, openings := p.host.Doc, p.host.Doc.Record(), p.host.Data.Openings.Get()
	in := inputs{path: doc.Origin().Path}
	in.side, in.isRepertoire = openings.SideOf(store.Path(in.path))
	if in.isRepertoire {
		in.revision, in.index = doc.Revision(), p.host.Library.Index
	} else if len(openings.Repertoires) > 0 && (!p.host.Playing || r.Root().Last().Ending() != record.NoEnding) {
		in.game = repertoire.GameOf(r, p.host.Data.Settings.Get().PlayerKeys())
	}
	return in
}

// summary is what the panel shows.
type summary struct {
	// own is the record as a repertoire, or nil. Its standings are by the positions' keys.
	own        *repertoire.Repertoire
	standings  map[uint64]progress.Standing
	known, due int
	flagged    [][]board.Move
	replies    []repertoire.Reply
	err        error

	// These are set for any other record. Missing is a repertoire whose lost file had the record's name, or nil.
	all       []*repertoire.Repertoire
	missing   *repertoire.Repertoire
	departure *repertoire.Departure
}

func (s *summary) concernsRecord() bool { return s.own != nil || s.departure != nil }

func (s *summary) departsAt(n *record.Node) bool { return s.departure != nil && s.departure.Node == n }

// refresh makes the summary in the background. It costs nothing for a user without a repertoire.
func (p *Panel) refresh() {
	p.cancel()
	p.inputs = p.readInputs()
	if len(p.host.Data.Openings.Get().Repertoires) == 0 {
		p.setSummary(summary{})
		return
	}
	in, learner, waitForSync, user := p.inputs, p.host.Learner, p.host.SyncProgress(), p.host.Data.Settings.Get().PlayerKeys()
	var snapshot *record.Record
	if in.isRepertoire {
		if p.stopFollowing == nil {
			p.stopFollowing = p.host.Library.Watch(p.update)
		}
		snapshot, _, _ = p.host.Doc.Snapshot()
	}
	p.cancel = background.Run(p.host.Dispatch, func(ctx context.Context) (s summary) {
		_ = waitForSync() // The window reports any error itself.
		if !in.isRepertoire {
			all := learner.Repertoires()
			return summary{all: all, missing: repertoire.FindMissing(all, in.path), departure: repertoire.FindDeparture(all, in.game)}
		}
		s.own = repertoire.New(snapshot, in.path, in.side)
		s.flagged = s.own.Flagged()
		s.standings = s.own.Standings(learner.Progress)
		s.known, s.due = learner.CountKnown(s.own.Cards)
		if in.index != nil {
			s.replies, s.err = s.own.Unanswered(ctx, in.index, user)
		}
		return s
	}, p.setSummary)
}
