package words

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"tsugiban/engine/coach"
	"tsugiban/tsume"
	"tsugiban/tsume/practice"

	"tsugiban/board"
	"tsugiban/board/notation"
	"tsugiban/kifio/record"
)

// Sides holds what Black and White are called.
type Sides [2]string

// SidesOf returns the sides' names in an even or a handicap game.
func SidesOf(handicap bool) Sides {
	if handicap {
		return Sides{Get("side.receiver"), Get("side.giver")}
	}
	return Sides{Get("side.black"), Get("side.white")}
}

// Kind names a kind of piece as a sentence does.
func Kind(k board.Kind) string {
	if Current() == English {
		return k.String()
	}
	switch k {
	case board.NoKind:
		return "駒"
	case board.PromotedPawn:
		return "と金"
	case board.Rook:
		return "飛車"
	default:
		return notation.KindName(k)
	}
}

// Handicap names a starting position.
func Handicap(h board.Handicap) string {
	if Current() == English {
		return withTerm(Get("handicap."+h.String()), h.Japanese())
	}
	return h.Japanese()
}

// Move tells a move in a sentence. Taken is the kind on its destination.
// In Japanese, where the name says as much, it is "" unless explanations are on.
func (s Sides) Move(name notation.Name, taken board.Kind) string {
	return s.MoveTo(Square(name.To), name, taken)
}

// MoveTo is Move for any board, given what the destination is called.
func (s Sides) MoveTo(square string, name notation.Name, taken board.Kind) string {
	if Current() == Japanese && CurrentNotation().Unexplained {
		return ""
	}
	key := "move.goes"
	switch {
	case name.Action == notation.Drop:
		key = "move.drops"
	case taken != board.NoKind:
		key = "move.takes"
	}
	switch name.Action {
	case notation.Promote:
		key += ".promotes"
	case notation.Decline:
		key += ".declines"
	default:
	}
	return Get(key, s[name.Side], Kind(name.Kind), square, Kind(taken), Kind(name.Kind.Promoted()))
}

// Result tells how the rules end a game.
func (s Sides) Result(r board.Result) string {
	winner, _ := r.Winner()
	return Get("result."+string(r.How()), s[winner], s[winner.Other()])
}

// Ending tells an ending in a sentence, given whose turn it is.
func (s Sides) Ending(e record.Ending, mover board.Color) string {
	return Get("ending."+e.String()+".told", s[mover], s[mover.Other()])
}

// Ending names an ending by its Japanese word or, to those who read no kanji, by its meaning.
func Ending(e record.Ending) string {
	if AvoidsKanji() {
		return Get("ending." + e.String())
	}
	return e.String()
}

// Mark writes a move's mark as it is stored or, if that is in kanji that the user does not read, by its meaning.
func Mark(mark record.Mark) string {
	if AvoidsKanji() && strings.Trim(string(mark), "!?") != "" {
		return Get("mark." + string(mark))
	}
	return string(mark)
}

// EndingGloss returns the meaning of an ending's Japanese word, or "" where Ending needs none.
func EndingGloss(e record.Ending) string {
	if Current() == Japanese || AvoidsKanji() {
		return ""
	}
	return Get("ending." + e.String())
}

// Clock writes seconds as a game clock shows them.
func Clock(seconds int) string {
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Header names a header by its meaning, where that is known, and its key.
func Header(key string) string {
	if meaning, known := texts()["header."+key]; known {
		return withTerm(meaning, key)
	}
	return key
}

// Large writes a count in a few characters: 1.2M in English, and 120万 in Japanese.
func Large(n float64) string {
	step, units := 1e3, []string{"", "k", "M", "G"}
	if Current() == Japanese {
		step, units = 1e4, []string{"", "万", "億"}
	}
	for ; n >= step && len(units) > 1; n /= step {
		units = units[1:]
	}
	if n < 10 && units[0] != "" {
		return fmt.Sprintf("%.1f%s", n, units[0])
	}
	return fmt.Sprintf("%.0f%s", n, units[0])
}

// Set names a set of exercises.
func Set(s practice.Set) string {
	switch {
	case s.Length() > 0:
		return Get("practice.task.length", strconv.Itoa(s.Length()))
	case s.Theme() != "":
		return Theme(s.Theme())
	case s.Kind() != "":
		return Get("practice.kind." + string(s.Kind()))
	case s.Plan() != "":
		return Get("drill.plan." + string(s.Plan()))
	case s.Path() != "":
		return filepath.Base(s.Path())
	}
	return Get("practice.set." + string(s))
}

// Task names a problem by its kind, with its length where that may be told.
func Task(kind tsume.Kind, length int) string {
	switch kind {
	case tsume.Mate:
		return Get("practice.task.length", length)
	case tsume.Brinkmate:
		return Get("practice.task.brinkmate", length)
	default:
		return Set(practice.OfKind(kind))
	}
}

// Theme names a theme.
func Theme(t tsume.Theme) string { return Get(themeKey(t)) }

// ThemeMeaning explains a theme.
func ThemeMeaning(t tsume.Theme) string { return Get(themeKey(t) + ".detail") }

func themeKey(t tsume.Theme) string {
	if technique := coach.Technique(t); slices.Contains(coach.Techniques(), technique) {
		return technique.Name().Key
	}
	return "practice.theme." + string(t)
}
