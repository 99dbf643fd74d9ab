package archive

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"slices"

	"tsugiban/board"
	"tsugiban/engine/review"
)

const version = 1

// file is one game's. It is JSON within gzip, whose checksum shows any damage.
type file struct {
	Version int         `json:"version"`
	Start   string      `json:"start"`
	Moves   review.Line `json:"moves"`
	review.Digest
	// Review is as review.Report.Encode gives it. It is nil for a game that came with a review in its record.
	Review json.RawMessage `json:"review,omitempty"`

	// key is set by decode.
	key Key
}

func (f *file) encode() ([]byte, error) {
	var data bytes.Buffer
	packer := gzip.NewWriter(&data)
	err := json.NewEncoder(packer).Encode(f)
	if err == nil {
		err = packer.Close()
	}
	return data.Bytes(), err
}

// decode returns nil for a file that is damaged or newer. It does not look into the Review.
func decode(data []byte) (f *file, isNewer bool) {
	const mostBytes = 16 << 20
	unpacker, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(unpacker, mostBytes))
	}
	if err != nil {
		return nil, false
	}
	return decodeJSON(data)
}

func decodeJSON(data []byte) (f *file, isNewer bool) {
	f = &file{}
	if json.Unmarshal(data, f) != nil || f.Version != version {
		var head struct{ Version int }
		return nil, json.Unmarshal(data, &head) == nil && head.Version > version
	}
	start, err := board.ParseSFEN(f.Start)
	if err != nil || !f.Moves.IsLegalFrom(start) || slices.Min(f.LastWinning[:]) < 0 || slices.Max(f.LastWinning[:]) > len(f.Moves) {
		return nil, false
	}
	at, played := start, 0
	for _, fault := range f.Faults {
		if fault.Ply <= played || fault.Ply > len(f.Moves) || fault.Loss < 0 || fault.Loss > 100 {
			return nil, false
		}
		at = *at.After(f.Moves[played : fault.Ply-1]...)
		if !fault.Better.IsLegalFrom(at) {
			return nil, false
		}
		at.Make(f.Moves[fault.Ply-1])
		played = fault.Ply
	}
	f.key = keyOf(start, f.Moves)
	return f, false
}
