package review

import "tsugiban/app/internal/words"

// summarise says how far a review got, and what it could not tell.
func summarise(o outcome) string {
	extent, scope, unsettled := "review.done", "", ""
	if o.err != nil {
		extent = "review.stopped"
	}
	if o.report.Engine() == "" {
		scope = words.Get("review.mates_only")
	}
	if count := o.report.Unsettled(); count > 0 {
		unsettled = words.Get("review.unsettled", count)
	}
	return words.Sentences(words.Get(extent, len(o.report.Reviewed())-1), scope, unsettled)
}
