// Package problems holds the built-in mating problems.
package problems

import (
	"embed"
	"strconv"
)

//go:embed *.tsv
var files embed.FS

// OfLength returns the problems of one length as TSV, or "" if there are none.
func OfLength(length int) string {
	data, _ := files.ReadFile(strconv.Itoa(length) + ".tsv")
	return string(data)
}
