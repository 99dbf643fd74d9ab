// Package problems holds the built-in mating problems.
package problems

import (
	"embed"
	"strconv"
)

//go:embed *.tsv
var files embed.FS

// OfLength returns the composed problems of one length as TSV, or "" if there are none.
func OfLength(length int) string { return read(strconv.Itoa(length)) }

// FromGames returns the mates from the built-in engine's games as TSV.
func FromGames() string { return read("games") }

func read(name string) string {
	data, _ := files.ReadFile(name + ".tsv")
	return string(data)
}
