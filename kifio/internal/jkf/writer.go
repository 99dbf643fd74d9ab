package jkf

import (
	"bytes"
	"encoding/json"
	"strings"
	"time"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/internal/build"
	"tsugiban/kifio/internal/csa"
	"tsugiban/kifio/internal/report"
	"tsugiban/kifio/record"
)

type writer struct {
	out     bytes.Buffer
	encoder *json.Encoder
	record  *record.Record
	replay  *record.Replay
	notes   *report.Notes
}

// Write returns r as JKF, with one move on each line.
func Write(r *record.Record, notes *report.Notes) string {
	w := &writer{record: r, replay: record.NewReplay(r), notes: notes}
	w.encoder = json.NewEncoder(&w.out)
	w.encoder.SetEscapeHTML(false)
	w.out.WriteString(`{"header":{`)
	w.headers()
	w.out.WriteString("},\n\"initial\":")
	w.value(w.initial())
	w.out.WriteString(",\n\"moves\":[")
	w.tree()
	w.out.WriteString("]}\n")
	return w.out.String()
}

func (w *writer) value(v any) {
	_ = w.encoder.Encode(v) // The schema's types always encode.
	w.out.Truncate(w.out.Len() - len("\n"))
}

// headers keeps their order, which a map would not.
func (w *writer) headers() {
	written := map[string]bool{}
	for _, h := range w.record.Headers() {
		if written[h.Key] {
			w.notes.Add(report.LostHeaders, 0, h.Key)
			continue
		}
		if len(written) > 0 {
			w.out.WriteByte(',')
		}
		written[h.Key] = true
		w.value(h.Key)
		w.out.WriteByte(':')
		w.value(h.Value)
	}
}

func (w *writer) initial() initial {
	p := w.record.Start()
	if h, named := p.Handicap(); named && !build.NeedsDiagram(h) {
		return initial{Preset: presets[h]}
	}
	data := &stateData{Color: p.Turn(), Hands: []map[string]int{{}, {}}}
	for file := 1; file <= 9; file++ {
		cells := make([]cell, 9)
		for i := range cells {
			if piece := p.At(board.SquareAt(file, i+1)); piece != board.NoPiece {
				cells[i] = cell{new(piece.Color()), csa.KindName(piece.Kind())}
			}
		}
		data.Board = append(data.Board, cells)
	}
	for c, hand := range data.Hands {
		for _, k := range board.HandKinds() {
			hand[csa.KindName(k)] = p.Hand(board.Color(c)).Count(k)
		}
	}
	return initial{otherPreset, data}
}

// tree writes the entries. A task is some text, then perhaps a node, which
// carries its later siblings as forks if it is the first.
func (w *writer) tree() {
	type task struct {
		text  string
		node  *record.Node
		forks []*record.Node
	}
	for tasks := []task{{node: w.record.Root()}}; len(tasks) > 0; {
		top := tasks[len(tasks)-1]
		tasks = tasks[:len(tasks)-1]
		w.out.WriteString(top.text)
		if top.node == nil {
			continue
		}
		w.value(w.entry(top.node))
		if children := top.node.Children(); len(children) > 0 {
			tasks = append(tasks, task{",\n", children[0], children[1:]})
		}
		if len(top.forks) > 0 {
			w.out.Truncate(w.out.Len() - len("}"))
			tasks = append(tasks, task{text: "]]}"})
			for i := len(top.forks) - 1; i > 0; i-- {
				tasks = append(tasks, task{text: "],[\n", node: top.forks[i]})
			}
			tasks = append(tasks, task{text: ",\"forks\":[[\n", node: top.forks[0]})
		}
	}
}

func (w *writer) entry(n *record.Node) (e entry) {
	if n.Comment() != "" {
		e.Comments = strings.Split(n.Comment(), "\n")
	}
	if t, known := n.Time(); known {
		spent, total := t.Spent/time.Second, t.Total/time.Second
		e.Time = &clock{
			Now:   &hms{M: float64(spent / 60), S: float64(spent % 60)},
			Total: &hms{new(float64(total / 3600)), float64(total / 60 % 60), float64(total % 60)},
		}
	}
	switch {
	case n.Ending() != record.NoEnding:
		var exact bool
		e.Special, exact = csa.EndingName(n.Ending(), w.record.Mover(n))
		if !exact {
			w.notes.Add(report.LostEndings, 0, n.Ending().String())
		}
	case n.Move() != board.NoMove:
		e.Move = w.move(n)
	}
	return e
}

func (w *writer) move(n *record.Node) *move {
	name := w.replay.Name(n)
	m := &move{
		Color: &name.Side, To: &place{name.To.File(), name.To.Rank()}, Piece: csa.KindName(name.Kind), Same: name.Same,
		Capture:  csa.KindName(w.replay.At(n.Parent()).At(name.To).Kind()),
		Relative: [...]string{"", "L", "R", "C"}[name.Lateral] + [...]string{"", "U", "D", "M"}[name.Motion],
	}
	switch name.Action {
	case notation.Drop:
		if name.Rivalled {
			m.Relative = "H"
		}
		return m
	case notation.Promote, notation.Decline:
		m.Promote = new(name.Action == notation.Promote)
	case notation.NoAction:
	}
	m.From = &place{name.From.File(), name.From.Rank()}
	return m
}
