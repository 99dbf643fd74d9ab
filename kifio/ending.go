package kifio

import "tsugiban/kifio/internal/report"

// UnknownEnding is noted when an ending's words are kept as a comment.
const UnknownEnding = report.UnknownEnding
