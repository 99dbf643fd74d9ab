//go:build !amd64

package policy

func fillLines(planes *[features]plane) { fillLinesPlain(planes) }
