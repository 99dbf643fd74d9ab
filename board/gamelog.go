package board

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Log is the plain record of a game, from which it can be rebuilt.
type Log struct {
	// Start is the starting position in SFEN.
	Start string
	// Handicap is the English name of the start, if it has one.
	Handicap string
	// Cap is the move cap; 0 means DefaultCap.
	Cap int
	// Moves are in USI.
	Moves []string
}

// ReplayError reports the move of a line that was refused, counting from 1.
type ReplayError struct {
	Number int
	Text   string
	Err    error
}

// Error names the move and the reason.
func (e *ReplayError) Error() string {
	return fmt.Sprintf("move %d (%.20s): %v", e.Number, e.Text, e.Err)
}

// Unwrap returns the refusal.
func (e *ReplayError) Unwrap() error { return e.Err }

// Log returns the game's start and moves.
func (g *Game) Log() Log {
	log := Log{Start: g.start.SFEN(), Cap: g.cap}
	if h, ok := g.start.Handicap(); ok {
		log.Handicap = h.String()
	}
	for _, undo := range g.undos {
		log.Moves = append(log.Moves, undo.move.String())
	}
	return log
}

// Replay rebuilds the game. If the log has both a start and a handicap they
// must agree. A refused move gives a *ReplayError.
func (l Log) Replay() (*Game, error) {
	options := Options{Handicap: l.Handicap, SFEN: l.Start, Cap: l.Cap}
	if l.Handicap != "" {
		h, err := ParseHandicap(l.Handicap)
		if err != nil {
			return nil, err
		}
		if start, err := ParseSFEN(l.Start); err == nil && start == h.Position() {
			options.SFEN = ""
		}
	}
	g, err := NewGame(options)
	if err != nil {
		return nil, err
	}
	if _, err := playUSI(g.Play, l.Moves); err != nil {
		return nil, err
	}
	return g, nil
}

// MarshalText writes the game as lines of a key and a value: "handicap" if
// the start has a name, "start", "cap", "moves" if there are any, and "end"
// after a resignation or declaration. Equal histories give equal text.
func (g *Game) MarshalText() ([]byte, error) {
	log := g.Log()
	var text []byte
	if log.Handicap != "" {
		text = fmt.Appendln(text, "handicap", log.Handicap)
	}
	text = fmt.Appendf(text, "start %s\ncap %d\n", log.Start, log.Cap)
	if len(log.Moves) > 0 {
		text = fmt.Appendln(text, "moves", strings.Join(log.Moves, " "))
	}
	if how := g.result.how; how == Resignation || how == ImpasseDeclared {
		text = fmt.Appendln(text, "end", how)
	}
	return text, nil
}

// UnmarshalText replays what MarshalText wrote. On an error g is unchanged.
func (g *Game) UnmarshalText(text []byte) error {
	log, end, err := parseGameText(string(text))
	if err != nil {
		return err
	}
	replayed, err := log.Replay()
	if err != nil {
		return err
	}
	switch end {
	case "":
	case Resignation:
		err = replayed.Resign(replayed.position.turn)
	case ImpasseDeclared:
		err = replayed.Declare()
	default:
		err = fmt.Errorf("expected %s or %s", Resignation, ImpasseDeclared)
	}
	if err != nil {
		return fmt.Errorf("end %.20q: %w", end, err)
	}
	*g = *replayed
	return nil
}

func parseGameText(text string) (log Log, end How, err error) {
	seen := map[string]bool{}
	for i, line := range strings.Split(text, "\n") {
		key, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		if key != "" && seen[key] {
			return log, end, fmt.Errorf("line %d: a second %q", i+1, key)
		}
		seen[key] = true
		switch key {
		case "":
		case "handicap":
			log.Handicap = value
		case "start":
			log.Start = value
		case "cap":
			log.Cap, err = strconv.Atoi(value)
			if err != nil || log.Cap < 1 {
				return log, end, fmt.Errorf("line %d: %w", i+1, ErrBadCap)
			}
		case "moves":
			log.Moves = strings.Fields(value)
		case "end":
			end = How(value)
		default:
			return log, end, fmt.Errorf("line %d: unknown key %.20q", i+1, key)
		}
	}
	if log.Start == "" && log.Handicap == "" {
		return log, end, errors.New("the text has no start")
	}
	return log, end, nil
}
