package record

import (
	"slices"
	"strings"
)

// Fact is a line that an analysis has left in a comment: "#評価値=35".
type Fact struct{ Key, Value string }

// The keys of facts. All but FindingFact are ShogiHome's.
const (
	ScoreFact   = "評価値"
	MateFact    = "詰み"
	LineFact    = "読み筋"
	DepthFact   = "深さ"
	NodesFact   = "ノード数"
	EngineFact  = "エンジン"
	FindingFact = "検討"
)

func (a *Annotation) readFact(line string) bool {
	rest, marked := strings.CutPrefix(line, "#")
	key, value, paired := strings.Cut(rest, "=")
	if !marked || !paired || !slices.Contains([]string{ScoreFact, MateFact, LineFact, DepthFact, NodesFact, EngineFact, FindingFact}, key) {
		return false
	}
	a.Facts = append(a.Facts, Fact{key, value})
	return true
}

func (a *Annotation) writeFacts() (lines []string) {
	for _, f := range a.Facts {
		lines = append(lines, "#"+f.Key+"="+strings.NewReplacer("\n", " ", "\r", " ").Replace(f.Value))
	}
	return lines
}

// Fact returns the first value under a key, or "".
func (a Annotation) Fact(key string) string {
	if i := slices.IndexFunc(a.Facts, func(f Fact) bool { return f.Key == key }); i >= 0 {
		return a.Facts[i].Value
	}
	return ""
}
