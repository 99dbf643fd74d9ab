package study

import "tsugiban/kifio/record"

// Place is the cursor and its line, in a form that outlasts the record's nodes.
type Place struct {
	Ply int `json:"ply"`
	// Turns holds, for each ply at which the line takes a variation, its index.
	Turns map[int]int `json:"turns,omitempty"`
}

// Place returns where the cursor is.
func (d *Document) Place() Place {
	place := Place{Ply: d.ply, Turns: map[int]int{}}
	for ply, n := range d.line {
		if isVariation(n) {
			place.Turns[ply] = n.Index()
		}
	}
	return place
}

// GoToPlace returns to a place, or to the last move towards it that the record has.
func (d *Document) GoToPlace(place Place) {
	line := []*record.Node{d.record.Root()}
	for {
		children, turn := line[len(line)-1].Children(), place.Turns[len(line)]
		if turn < 0 || turn >= len(children) {
			break
		}
		line = append(line, children[turn])
	}
	d.place(line[len(line)-1])
	d.place(line[min(max(place.Ply, 0), len(line)-1)])
	d.notify()
}
