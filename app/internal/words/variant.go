package words

import (
	"errors"
	"fmt"
	"strings"

	"tsugiban/board"
	"tsugiban/board/surface"
)

// variantError explains the refusal of a move or a replay on a variant board, and is "" for any other error.
func variantError(err error) string {
	if fault, ok := errors.AsType[*board.ReplayError](err); ok {
		return Sentences(Get("replay.move", fault.Number, fmt.Sprintf("%.24s", fault.Text)), Error(fault.Err))
	}
	if fault, ok := errors.AsType[*surface.FormatError](err); ok {
		text := Get("replay.damaged", fault.Err)
		if fault.Line > 0 {
			text = Get("fault.line", fault.Line, text)
		}
		return text
	}
	refusal, refused := errors.AsType[*surface.RefusedError](err)
	switch {
	case errors.Is(err, surface.ErrNewer):
		return Get("replay.newer")
	case errors.Is(err, surface.ErrMismatch):
		return Get("replay.mismatch")
	case errors.Is(err, surface.ErrEnding):
		return Get("replay.ending")
	case !refused:
		return ""
	case refusal.Reason == board.BadMove:
		return Get("variant.bad_move")
	case refusal.Reason == board.Ambiguous:
		return Get("variant.ambiguous", strings.Join(refusal.Candidates, Get("note.separator")))
	default:
		return Get("refused."+string(refusal.Reason), Kind(refusal.Kind))
	}
}
