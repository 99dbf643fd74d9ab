package surface

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"

	"tsugiban/board"
)

const replayFormat, replayVersion = "tsugiban-surface", 1

// maxReplayMoves keeps a replay quick to load.
const maxReplayMoves = 10_000

type replay struct {
	Format  string            `json:"format"`
	Version int               `json:"version"`
	Board   string            `json:"board"`
	Cap     int               `json:"cap"`
	Start   startJSON         `json:"start"`
	Moves   []replayMove      `json:"moves"`
	Ending  *board.ResultJSON `json:"ending"`
}

type replayMove struct {
	Label   string   `json:"label"`
	Route   []string `json:"route"`
	Facing  string   `json:"facing"`
	Promote bool     `json:"promote"`
}

// The errors of a replay. An illegal or inconsistent move gives a *board.ReplayError
// that wraps a *RefusedError or ErrMismatch.
var (
	ErrNewer    = errors.New("the replay is from a newer version")
	ErrMismatch = errors.New("its label, route, facing and promotion do not agree")
	ErrEnding   = errors.New("the ending does not follow from the moves")
)

// FormatError is a replay that cannot be read as far as its moves.
type FormatError struct {
	// Line is 0 where it is not known.
	Line int
	Err  error
}

// Error names the line and the fault.
func (e *FormatError) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("line %d: %v", e.Line, e.Err)
	}
	return e.Err.Error()
}

func (p *Position) replayMove(m Move) replayMove {
	r := replayMove{Label: p.Label(m), Facing: m.Facing.String(), Promote: m.Promote}
	for _, stop := range p.Route(m) {
		r.Route = append(r.Route, p.surface.Name(stop.Square))
	}
	return r
}

// Replay returns the game as versioned JSON.
func (g Game) Replay() []byte {
	start := g.positions[0]
	r := replay{replayFormat, replayVersion, start.surface.name, g.cap, start.toJSON(), []replayMove{}, g.result.JSON()}
	for i, m := range g.moves {
		r.Moves = append(r.Moves, g.positions[i].replayMove(m))
	}
	data, _ := json.MarshalIndent(r, "", " ") // It holds only strings and numbers.
	return append(data, '\n')
}

// IsReplay reports whether a file claims to be a replay, even if it is damaged.
func IsReplay(data []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte("{")) && replayFormatRE.Match(data)
}

var replayFormatRE = regexp.MustCompile(`"format"\s*:\s*"` + replayFormat + `"`)

// ReadReplay rebuilds a game from a replay. It fails at the first move or ending that
// is illegal or inconsistent.
func ReadReplay(data []byte) (Game, error) {
	r, start, err := parseReplay(bytes.TrimPrefix(data, []byte("\ufeff")))
	if err != nil {
		return Game{}, err
	}
	g := NewGame(start, r.Cap)
	for i, stored := range r.Moves {
		g, err = g.PlayText(stored.Label)
		if err == nil && !reflect.DeepEqual(g.positions[i].replayMove(g.moves[i]), stored) {
			err = ErrMismatch
		}
		if err != nil {
			return Game{}, &board.ReplayError{Number: i + 1, Text: stored.Label, Err: err}
		}
	}
	if r.Ending != nil && r.Ending.How == board.Resignation {
		g, _ = g.Resign() // If the game is over, the endings differ.
	}
	if !reflect.DeepEqual(r.Ending, g.result.JSON()) {
		return Game{}, ErrEnding
	}
	return g, nil
}

func parseReplay(data []byte) (r replay, start Position, err error) {
	err = json.Unmarshal(data, &r)
	lineAt := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if r.Version > replayVersion {
		return r, start, ErrNewer
	} else if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return r, start, &FormatError{lineAt(syntax.Offset), err}
	} else if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return r, start, &FormatError{lineAt(mistyped.Offset), fmt.Errorf("%q cannot be a %s", mistyped.Field, mistyped.Value)}
	}
	switch {
	case err != nil:
	case r.Format != replayFormat || r.Version < 1:
		err = errors.New("it is not the replay of a variant game")
	case Named(r.Board) == nil:
		err = fmt.Errorf("there is no board called %.20q", r.Board)
	case len(r.Moves) > maxReplayMoves:
		err = fmt.Errorf("it has more than %d moves", maxReplayMoves)
	default:
		start, err = r.Start.position(Named(r.Board))
	}
	if err != nil {
		return r, start, &FormatError{Err: err}
	}
	return r, start, nil
}
