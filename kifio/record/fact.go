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

// Analyses returns the facts in a group for each search that left some, in the
// order in which they were stored. A group runs from its score to its engine's
// name, and takes the findings after that.
func (a Annotation) Analyses() (all []Analysis) {
	for _, f := range a.Facts {
		if len(all) == 0 || !all[len(all)-1].continuesWith(f.Key) {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], f)
	}
	return all
}

// Analysis is the facts of one search.
type Analysis []Fact

func (a Analysis) continuesWith(key string) bool {
	return key == FindingFact || key != ScoreFact && key != MateFact && a.Fact(key) == "" && a.Engine() == ""
}

// Fact returns the value under a key, or "".
func (a Analysis) Fact(key string) string { return Annotation{Facts: a}.Fact(key) }

// Engine returns the name of the engine, or "" if none is given.
func (a Analysis) Engine() string { return strings.TrimSpace(a.Fact(EngineFact)) }

// Score returns the score, if there is one.
func (a Analysis) Score() (s Score, found bool) {
	if len(a) == 0 {
		return s, false
	}
	return matchScore(factScoreRE, "#"+a[0].Key+"="+a[0].Value)
}

// AnalysisBy returns the last analysis with a score by an engine, or nil.
func (a Annotation) AnalysisBy(engine string) Analysis {
	for _, analysis := range slices.Backward(a.Analyses()) {
		if _, scored := analysis.Score(); scored && analysis.Engine() == engine {
			return analysis
		}
	}
	return nil
}
