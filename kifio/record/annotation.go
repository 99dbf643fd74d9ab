package record

import (
	"slices"
	"strings"
)

// Annotation is a comment taken apart: the prose, and what its machine lines
// say. A machine line holds nothing but tags, such as "[%cal G7g7f]", or a Fact.
type Annotation struct {
	// Prose is the comment without its machine lines.
	Prose  string
	Mark   Mark
	Shapes []Shape
	Facts  []Fact
	// unknownItems holds the items of known tags that mean nothing here, such as
	// lishogi's ghost pieces. They are written back as they came.
	unknownItems []tagItem
}

// Annotation returns the node's comment, taken apart.
func (n *Node) Annotation() Annotation { return ParseAnnotation(n.comment) }

// ParseAnnotation takes a comment apart. What it does not understand is prose.
func ParseAnnotation(comment string) (a Annotation) {
	var prose []string
	for line := range strings.SplitSeq(comment, "\n") {
		isMachineLine := a.readMachineLine(strings.TrimSpace(line))
		if !isMachineLine {
			prose = append(prose, line)
		}
	}
	a.Prose = strings.Join(prose, "\n")
	return a
}

// readMachineLine parses a line into the annotation, or returns false if it is prose.
func (a *Annotation) readMachineLine(line string) bool {
	return a.readMark(line) || a.readShapes(line) || a.readFact(line)
}

// Comment returns the text to store: the prose, then the machine lines.
func (a Annotation) Comment() string {
	var lines []string
	if a.Prose != "" {
		lines = append(lines, a.Prose)
	}
	return strings.Join(slices.Concat(lines, a.writeMark(), a.writeShapes(), a.writeFacts()), "\n")
}

// JoinComments merges theirs into ours. It adds the prose lines, shapes and facts that
// ours lacks, and the mark if ours has none. If ours has a score, the only facts added
// are other engines' analyses. If there is nothing to add, it returns ours unchanged.
func JoinComments(ours, theirs string) string {
	if ours == "" || theirs == "" {
		return ours + theirs
	}
	known := map[string]bool{}
	for line := range strings.SplitSeq(ours, "\n") {
		known[strings.TrimSpace(line)] = true
	}
	added := slices.DeleteFunc(strings.Split(theirs, "\n"), func(line string) bool {
		line = strings.TrimSpace(line)
		return line != "" && known[line]
	})
	joined := ParseAnnotation(ours + "\n" + strings.Trim(strings.Join(added, "\n"), "\n"))
	before := ParseAnnotation(ours)
	if strings.TrimSpace(joined.Prose) == strings.TrimSpace(before.Prose) {
		joined.Prose = before.Prose
	}
	if before.Fact(ScoreFact) != "" || before.Fact(MateFact) != "" {
		others := slices.DeleteFunc(ParseAnnotation(theirs).Analyses(), func(a Analysis) bool {
			_, scored := a.Score()
			return !scored || before.AnalysisBy(a.Engine()) != nil
		})
		joined.Facts = append(slices.Concat(others...), before.Facts...)
	}
	if joined.Comment() == before.Comment() {
		return ours
	}
	return joined.Comment()
}
