package build

import "tsugiban/board"

// NeedsDiagram reports whether a handicap is so rare that some programs refuse
// its name, or take it for an even game.
func NeedsDiagram(h board.Handicap) bool {
	switch h.Japanese() {
	case "三枚落ち", "五枚落ち", "左五枚落ち", "左七枚落ち", "右七枚落ち":
		return true
	}
	return false
}
