package review

import "tsugiban/app/internal/words"

func summarise(o outcome) string {
	reviewed := o.report.Reviewed()
	extent, found, unsettled := "review.done", words.Get("review.found_nothing"), ""
	if o.err != nil {
		extent = "review.stopped"
	}
	if counts := tally(reviewed); counts != "" {
		found = words.Get("review.found", counts)
	}
	if count := o.report.Unsettled(); count > 0 {
		unsettled = words.Get("review.unsettled", count)
	}
	return words.Sentences(words.Get(extent, len(reviewed)-1), found, unsettled)
}
