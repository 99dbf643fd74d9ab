// Package release names this release and its data folder. It stands apart from package assets so
// that the command line links no fonts.
package release

// Version and ID are the same as in FyneApp.toml.
const (
	Version = "0.3.0"
	ID      = "io.tsugiban.Tsugiban"
)
