// Package variant holds a game or a lesson on a board with joined edges, as it
// is being played. It knows no widgets.
package variant

import (
	"tsugiban/app/internal/doc/study"
	"tsugiban/board"
	"tsugiban/board/surface"
)

// Document is a game with a cursor and its undo. A resignation counts as a ply.
type Document struct {
	// versions holds the game after each edit; those past now can be redone.
	versions      []version
	now, ply      int
	latest, saved study.Revision
	origin        study.Origin
}

type version struct {
	game     surface.Game
	revision study.Revision
	// from is the ply at which the edit was made.
	from int
}

// New returns an unmodified document, with the cursor at the start.
func New(g surface.Game, origin study.Origin) *Document {
	return &Document{versions: []version{{game: g}}, origin: origin}
}

// Game returns the whole game.
func (d *Document) Game() surface.Game { return d.versions[d.now].game }

// Shown returns the game as far as the cursor.
func (d *Document) Shown() surface.Game {
	if d.ply > d.Game().Len() {
		return d.Game()
	}
	return d.Game().Until(d.ply)
}

// Ply returns where the cursor is.
func (d *Document) Ply() int { return d.ply }

// End returns the last ply.
func (d *Document) End() int {
	if d.Game().Result().How() == board.Resignation {
		return d.Game().Len() + 1
	}
	return d.Game().Len()
}

// GoTo moves the cursor as near to a ply as it can.
func (d *Document) GoTo(ply int) { d.ply = min(max(ply, 0), d.End()) }

// Play makes a move at the cursor. The game's own next move is only followed;
// any other replaces the later plies, and returns how many they were.
func (d *Document) Play(m surface.Move) (replaced int, err error) {
	if d.ply < d.Game().Len() && d.Game().Move(d.ply+1) == m {
		d.ply++
		return 0, nil
	}
	return d.edit(d.Shown().Play(m))
}

// Resign ends the game at the cursor, and returns how many plies that replaces.
func (d *Document) Resign() (replaced int, err error) {
	if d.ply == d.Game().Len() && d.ply < d.End() {
		d.ply++
		return 0, nil
	}
	return d.edit(d.Shown().Resign())
}

func (d *Document) edit(g surface.Game, err error) (int, error) {
	if err != nil {
		return 0, err
	}
	replaced := d.End() - d.ply
	d.store(d.now+1, g, d.ply)
	return replaced, nil
}

// store makes a game the last version, with the cursor at its end.
func (d *Document) store(index int, g surface.Game, from int) {
	d.latest++
	d.versions, d.now = append(d.versions[:index], version{g, d.latest, from}), index
	d.ply = d.End()
}

// Reply adds a move at the end as part of the last edit, so that one Undo takes back both.
func (d *Document) Reply(m surface.Move) error {
	g, err := d.Game().Play(m)
	if err == nil {
		d.store(d.now, g, d.versions[d.now].from)
	}
	return err
}

// Cut removes what follows a ply, which is before the end.
func (d *Document) Cut(ply int) { d.store(d.now+1, d.Game().Until(ply), d.ply) }

// CanUndo reports whether there is an edit to undo.
func (d *Document) CanUndo() bool { return d.now > 0 }

// CanRedo reports whether there is an edit to make again.
func (d *Document) CanRedo() bool { return d.now < len(d.versions)-1 }

// Undo takes back the last edit, with the plies that it replaced.
func (d *Document) Undo() {
	if d.CanUndo() {
		d.ply = d.versions[d.now].from
		d.now--
	}
}

// Redo is the inverse of Undo.
func (d *Document) Redo() {
	if d.CanRedo() {
		d.now++
		d.ply = d.End()
	}
}

// Origin returns the file that the game is tied to.
func (d *Document) Origin() study.Origin { return d.origin }

// Revision identifies the game as it is now.
func (d *Document) Revision() study.Revision { return d.versions[d.now].revision }

// Modified reports whether the game differs from what was last saved.
func (d *Document) Modified() bool { return d.Revision() != d.saved }

// MarkUnsaved makes the document modified, for a game that no file holds.
func (d *Document) MarkUnsaved() { d.saved = -1 }

// MarkSaved notes that a revision is in a file.
func (d *Document) MarkSaved(revision study.Revision, origin study.Origin) {
	d.saved, d.origin = revision, origin
}
