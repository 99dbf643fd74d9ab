// Package jkf holds the JSON Kifu Format.
package jkf

import "tsugiban/board"

// presets are the names of the handicaps, in the order of board.Handicaps.
var presets = []string{
	"HIRATE", "KY", "KY_R", "KA", "HI", "HIKY", "2", "3", "4", "5", "5_L", "6", "7_L", "7_R", "8", "10",
}

const otherPreset = "OTHER"

type initial struct {
	Preset string     `json:"preset"`
	Data   *stateData `json:"data,omitempty"`
}

type stateData struct {
	Color board.Color      `json:"color"`
	Board [][]cell         `json:"board"`
	Hands []map[string]int `json:"hands"`
}

type cell struct {
	Color *board.Color `json:"color,omitempty"`
	Kind  string       `json:"kind,omitempty"`
}

// entry is an element of "moves", without its forks.
type entry struct {
	Move     *move    `json:"move,omitempty"`
	Special  string   `json:"special,omitempty"`
	Time     *clock   `json:"time,omitempty"`
	Comments []string `json:"comments,omitempty"`
}

type move struct {
	Color    *board.Color `json:"color"`
	From     *place       `json:"from,omitempty"`
	To       *place       `json:"to"`
	Piece    string       `json:"piece"`
	Same     bool         `json:"same,omitempty"`
	Promote  *bool        `json:"promote,omitempty"`
	Capture  string       `json:"capture,omitempty"`
	Relative string       `json:"relative,omitempty"`
}

type place struct {
	X int `json:"x"`
	Y int `json:"y"`
}

type clock struct {
	Now   *hms `json:"now"`
	Total *hms `json:"total"`
}

type hms struct {
	H *float64 `json:"h,omitempty"`
	M float64  `json:"m"`
	S float64  `json:"s"`
}
