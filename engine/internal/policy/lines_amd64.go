package policy

func fillLines(planes *[features]plane) {
	if useVectors {
		fillLinesVector(planes)
	} else {
		fillLinesPlain(planes)
	}
}

// fillLinesVector takes a file at a time. It also writes to cells of the edge, which are never read.
//
//go:noescape
func fillLinesVector(planes *[features]plane)
