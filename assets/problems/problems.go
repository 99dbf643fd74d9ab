// Package problems holds the built-in problems.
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

// OfKind returns the exercises of one kind as TSV, or "" if there are none.
func OfKind(kind string) string { return read(kind) }

func read(name string) string {
	data, _ := files.ReadFile(name + ".tsv")
	return string(data)
}
