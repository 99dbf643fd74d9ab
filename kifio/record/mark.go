package record

import (
	"cmp"
	"slices"
	"strings"
)

// Mark is a verdict on a move, as it is printed: one of Marks, or "" for none.
type Mark string

// Marks returns the marks: those of chess books, then those of shogi books.
func Marks() []Mark {
	return []Mark{"!", "!!", "!?", "?!", "?", "??", "好手", "妙手", "勝負手", "緩手", "疑問手", "悪手", "敗着"}
}

// IsBad reports whether the mark finds fault with its move.
func (m Mark) IsBad() bool {
	return strings.HasPrefix(string(m), "?") || m == "緩手" || m == "疑問手" || m == "悪手" || m == "敗着"
}

const markPrefix = "[%mark "

// readMark takes the first mark of a comment, and passes over any later one.
func (a *Annotation) readMark(line string) bool {
	rest, opened := strings.CutPrefix(line, markPrefix)
	mark, closed := strings.CutSuffix(rest, "]")
	if !opened || !closed || !slices.Contains(Marks(), Mark(mark)) {
		return false
	}
	a.Mark = cmp.Or(a.Mark, Mark(mark))
	return true
}

func (a *Annotation) writeMark() []string {
	if a.Mark == "" {
		return nil
	}
	return []string{markPrefix + string(a.Mark) + "]"}
}
