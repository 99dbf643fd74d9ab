package report

// UnknownEnding is noted by a reader that keeps an ending's words as a comment.
const UnknownEnding Topic = "unknown_ending"

func init() { topicTexts[UnknownEnding] = "an ending in unknown words was kept as a comment" }
