package recovery

import (
	"encoding/json"
	"errors"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// storedRecord holds all of a record, which no file format does.
type storedRecord struct {
	Start    string      `json:"start"`
	Unstated [2]bool     `json:"hands_unstated,omitzero"`
	Headers  [][2]string `json:"headers,omitempty"`
	Remarks  []string    `json:"remarks,omitempty"`
	// Nodes are in the order of Record.All. Each follows the latest of the ply before.
	Nodes []storedNode `json:"nodes"`
}

type storedNode struct {
	Ply  int    `json:"ply"`
	Move string `json:"move,omitzero"`
	// Foul is the piece that makes an illegal move.
	Foul      board.Piece   `json:"foul,omitzero"`
	Ending    record.Ending `json:"ending,omitzero"`
	Comment   string        `json:"comment,omitzero"`
	Bookmarks []string      `json:"bookmarks,omitempty"`
	Time      *record.Time  `json:"time,omitzero"`
}

var errBadTree = errors.New("the moves do not form a record")

// EncodeRecord returns a record as the content of a recovery file.
func EncodeRecord(r *record.Record) ([]byte, error) {
	stored := storedRecord{
		Start: r.Start().SFEN(), Remarks: r.Remarks(), Unstated: [2]bool{r.HandUnstated(board.Black), r.HandUnstated(board.White)},
	}
	for _, header := range r.Headers() {
		stored.Headers = append(stored.Headers, [2]string{header.Key, header.Value})
	}
	for n := range r.All() {
		node := storedNode{Ply: n.Ply(), Ending: n.Ending(), Comment: n.Comment(), Bookmarks: n.Bookmarks()}
		if n.Move() != board.NoMove {
			node.Move = n.Move().String()
		}
		if n.IsFoul() {
			node.Foul = n.Piece()
		}
		if t, known := n.Time(); known {
			node.Time = &t
		}
		stored.Nodes = append(stored.Nodes, node)
	}
	return json.Marshal(stored)
}

// DecodeRecord is the inverse of EncodeRecord. It checks every move.
func DecodeRecord(data []byte) (*record.Record, error) {
	var stored storedRecord
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, err
	}
	setup, err := board.ParseSetup(stored.Start)
	if err != nil {
		return nil, err
	}
	start, err := setup.LoosePosition()
	if err != nil {
		return nil, err
	}
	r := record.New(start)
	var headers []record.Header
	for _, header := range stored.Headers {
		headers = append(headers, record.Header{Key: header[0], Value: header[1]})
	}
	r.SetHeaders(headers)
	r.SetRemarks(stored.Remarks)
	for c := range board.White + 1 {
		if stored.Unstated[c] {
			r.MarkHandUnstated(c)
		}
	}
	if err := grow(r, stored.Nodes); err != nil {
		return nil, err
	}
	return r, nil
}

func grow(r *record.Record, nodes []storedNode) error {
	if len(nodes) == 0 {
		return errBadTree
	}
	nodes[0].annotate(r.Root())
	line, replay := []*record.Node{r.Root()}, record.NewReplay(r)
	for _, stored := range nodes[1:] {
		if stored.Ply < 1 || stored.Ply > len(line) {
			return errBadTree
		}
		parent := line[stored.Ply-1]
		n, err := stored.after(parent, replay)
		if err != nil {
			return err
		}
		stored.annotate(n)
		line = append(line[:stored.Ply], parent.Append(n))
	}
	return nil
}

func (s storedNode) after(parent *record.Node, replay *record.Replay) (*record.Node, error) {
	switch {
	case parent.Ending() != record.NoEnding, s.Ending > record.Retracted:
		return nil, errBadTree
	case s.Ending != record.NoEnding:
		return record.NewEnding(s.Ending), nil
	case parent.IsFoul():
		return nil, errBadTree
	}
	m, err := board.ParseMove(s.Move)
	if err != nil {
		return nil, err
	}
	if s.Foul == board.NoPiece {
		p := replay.At(parent)
		if err := p.Validate(m); err != nil {
			return nil, err
		}
		return record.NewMove(p.Moved(m), m), nil
	}
	if kind := s.Foul.Kind(); kind < board.Pawn || kind > board.Dragon || kind.Of(s.Foul.Color()) != s.Foul {
		return nil, errBadTree
	}
	return record.NewFoul(s.Foul, m), nil
}

func (s storedNode) annotate(n *record.Node) {
	n.SetComment(s.Comment)
	n.SetBookmarks(s.Bookmarks)
	if s.Time != nil {
		n.SetTime(*s.Time)
	}
}
