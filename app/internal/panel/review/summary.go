package review

import (
	"tsugiban/app/internal/words"
	"tsugiban/app/internal/words/findings"
)

// summarise says how far a review got, what it looked for and what it found.
func summarise(o outcome) string {
	reviewed, engineName := o.report.Reviewed(), o.report.Engine()
	extent, found, scope, unsettled := "review.done", words.Get("review.found_nothing"), "", ""
	if o.err != nil {
		extent = "review.stopped"
	}
	if engineName == "" {
		found, scope = words.Get("review.found_no_mates"), words.Get("review.mates_only")
	}
	if counts := findings.Count(o.report); counts != "" {
		found = words.Get("review.found", counts)
	}
	if count := o.report.Unsettled(); count > 0 {
		unsettled = words.Get("review.unsettled", count)
	}
	return words.Sentences(words.Get(extent, len(reviewed)-1), found, scope, unsettled)
}
