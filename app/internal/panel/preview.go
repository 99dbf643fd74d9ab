package panel

import (
	"slices"

	"tsugiban/app/internal/doc/watch"
	"tsugiban/app/internal/ui/boardpane"
	"tsugiban/app/internal/ui/boardview"
	"tsugiban/app/internal/words"
	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
)

// Preview shows one of some lines from the cursor on the board, in place of the
// record. The keys that step through a record then step through it.
type Preview struct {
	host     *Host
	watchers watch.List[func()]

	start board.Position
	lines [][]board.Move
	// instead is set if the lines begin in place of the move at the cursor.
	instead bool
	// chosen is the line, of whose moves shown are on the board: at least one.
	chosen, shown int
	// undo takes back the overlay and the watcher. It is empty unless a line is shown.
	undo []func()
}

func newPreview(h *Host) *Preview { return &Preview{host: h} }

// Watch has changed called after each step, and at the beginning and the end.
func (p *Preview) Watch(changed func()) (stop func()) { return p.watchers.Add(changed) }

// IsActive reports whether the board shows a line.
func (p *Preview) IsActive() bool { return p.lines != nil }

// Show shows the first move of one of some lines of legal moves, none of them empty.
func (p *Preview) Show(lines [][]board.Move, chosen int) {
	p.ShowFrom(p.host.Doc.Position(), lines, chosen, 1)
}

// ShowFrom is Show with more moves on the board, for a position that may have more in hand than the record states.
func (p *Preview) ShowFrom(start *board.Position, lines [][]board.Move, chosen, shown int) {
	p.show(start, lines, chosen, shown, false)
}

// ShowInstead shows so many moves of a line that begins in place of the move at the cursor.
func (p *Preview) ShowInstead(line []board.Move, shown int) {
	p.show(p.host.Doc.Before(p.host.Doc.Node()), [][]board.Move{line}, 0, shown, true)
}

func (p *Preview) show(start *board.Position, lines [][]board.Move, chosen, shown int, instead bool) {
	if doc := p.host.Doc; !p.IsActive() {
		from := doc.Node()
		p.undo = []func(){p.host.Pane.AddOverlay(func(scene *boardview.Scene, message *boardpane.Message) {
			if doc.Node() == from {
				p.draw(scene, message)
			}
		}), doc.Watch(func() {
			if doc.Node() != from {
				p.ReturnToMainLine()
			}
		})}
	}
	p.start, p.lines, p.chosen, p.shown, p.instead = *start, lines, chosen, shown, instead
	p.changed()
}

// Place returns which line is shown, its moves, and how many of them are on the board.
func (p *Preview) Place() (chosen int, moves []board.Move, shown int) {
	return p.chosen, p.lines[p.chosen], p.shown
}

// Names names all the moves of the line that is shown.
func (p *Preview) Names() (names []notation.Name) {
	position, previous := p.start, p.host.Doc.LastMove().Move()
	if p.instead {
		previous = p.host.Doc.Node().Parent().Move()
	}
	for _, m := range p.lines[p.chosen] {
		names, previous = append(names, notation.Describe(&position, m, previous)), m
		position.Make(m)
	}
	return names
}

// AddTo adds the moves on the board to a copy of the record, after its cursor, and returns the last
// of them. If they need pieces that the record does not state, it returns a record that starts with those.
func (p *Preview) AddTo(r *record.Record, cursor *record.Node) (*record.Record, *record.Node) {
	position := p.start
	if !p.instead && position.Key() != p.host.Doc.Position().Key() {
		headers := r.Headers()
		r = record.New(position)
		r.SetHeaders(headers)
		cursor = r.Root()
	} else if p.instead || cursor.Ending() != record.NoEnding {
		cursor = cursor.Parent()
	}
	for _, m := range p.lines[p.chosen][:p.shown] {
		if i := slices.IndexFunc(cursor.Children(), func(n *record.Node) bool { return n.Move() == m }); i >= 0 {
			cursor = cursor.Children()[i]
		} else {
			cursor = cursor.Append(record.NewMove(position.Moved(m), m))
		}
		position.Make(m)
	}
	return r, cursor
}

// Step moves along the line, and ends the preview before its first move.
func (p *Preview) Step(plies int) {
	p.shown = min(p.shown+plies, len(p.lines[p.chosen]))
	if p.shown < 1 {
		p.ReturnToMainLine()
	} else {
		p.changed()
	}
}

// StepVariation shows a later or an earlier line.
func (p *Preview) StepVariation(places int) {
	if i := p.chosen + places; i >= 0 && i < len(p.lines) {
		p.show(&p.start, p.lines, i, 1, p.instead)
	}
}

// ReturnToMainLine ends the preview, if there is one.
func (p *Preview) ReturnToMainLine() {
	if !p.IsActive() {
		return
	}
	for _, undo := range p.undo {
		undo()
	}
	p.lines, p.undo = nil, nil
	p.changed()
}

func (p *Preview) changed() {
	p.host.Redraw()
	watch.Notify(&p.watchers)
}

func (p *Preview) draw(scene *boardview.Scene, message *boardpane.Message) {
	moves, position := p.lines[p.chosen][:p.shown], p.start
	for _, m := range moves {
		position.Make(m)
	}
	*message = boardpane.Named(p.Names()[p.shown-1], words.Get("engine.previewing"))
	message.Urgent = true
	*scene = boardview.Scene{Position: position, LastMove: moves[len(moves)-1], Players: scene.Players, Locked: true}
}
