package repertoire

import (
	"bytes"
	"fmt"

	"tsugiban/assets/repertoires"
	"tsugiban/board"
	"tsugiban/kifio"
)

// Plan names an opening that has a starter repertoire for each side. The values are stored with the progress.
type Plan string

// The plans are 棒銀 and 四間飛車.
const (
	ClimbingSilver Plan = "climbing_silver"
	FourthFileRook Plan = "fourth_file_rook"
)

// Plans returns them all.
func Plans() []Plan { return []Plan{ClimbingSilver, FourthFileRook} }

// Starter returns a plan's repertoire for a side, with its comments in a language such as "ja". It has no Path.
func Starter(plan Plan, side board.Color, language string) *Repertoire {
	data, err := repertoires.Files.ReadFile(fmt.Sprintf("%s/%s_%s.kifu", language, plan, [...]string{"black", "white"}[side]))
	if err != nil {
		return &Repertoire{Side: side, Err: err}
	}
	file, err := kifio.Read(bytes.NewReader(data))
	if err != nil {
		return &Repertoire{Side: side, Err: err}
	}
	return New(file.Record, "", side)
}
