package printout

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"tsugiban/app/internal/export/diagram"
	"tsugiban/app/internal/words"
	"tsugiban/kifio"
	"tsugiban/kifio/record"
)

// Format is a kind of picture, by its extension.
type Format string

// The formats.
const (
	PNG Format = "png"
	SVG Format = "svg"
)

// Encode returns a diagram as a file.
func (f Format) Encode(d *diagram.Diagram) []byte {
	if f == SVG {
		return d.SVG()
	}
	return d.PNG()
}

// Caption returns a node's bookmark, and the move that led to it.
func Caption(r *record.Record, replay *record.Replay, n *record.Node) string {
	parts, last := n.Bookmarks(), n
	if n.Ending() != record.NoEnding {
		last = n.Parent()
	}
	if last.Parent() != nil {
		number := numberOf(r, last)
		// An unnamed bookmark would only repeat the number.
		parts = slices.DeleteFunc(slices.Clone(parts), func(name string) bool { return name == words.Get("bookmark.default", number) })
		parts = append(parts, words.Get("export.after", number, words.Move(replay.Name(last))))
	}
	return strings.Join(parts, " – ")
}

// numberOf counts on from the start's move number, as the move list does.
func numberOf(r *record.Record, n *record.Node) int { return r.Start().MoveNumber() - 1 + n.Ply() }

// Bookmarked returns the nodes that have bookmarks, in the record's order.
func Bookmarked(r *record.Record) []*record.Node {
	return slices.DeleteFunc(slices.Collect(r.All()), func(n *record.Node) bool { return len(n.Bookmarks()) == 0 })
}

// WriteBookmarked writes a picture of each bookmarked position into a folder,
// and returns how many it wrote. It replaces no file.
func WriteBookmarked(ctx context.Context, r *record.Record, folder, name string, format Format, style diagram.Style) (int, error) {
	nodes, replay := Bookmarked(r), record.NewReplay(r)
	for i, n := range nodes {
		if err := ctx.Err(); err != nil {
			return i, err
		}
		d := diagram.At(r, n, replay.At(n), style)
		d.Caption = Caption(r, replay, n)
		stem := fmt.Sprintf("%s %0*d %s", fileSafe(name), len(fmt.Sprint(len(nodes))), i+1, fileSafe(n.Bookmarks()[0]))
		path, err := kifio.UnusedPath(filepath.Join(folder, strings.TrimSpace(stem)), "."+string(format))
		if err == nil {
			err = kifio.ReplaceFile(path, format.Encode(d))
		}
		if err != nil {
			return i, err
		}
	}
	return len(nodes), nil
}

// fileSafe makes a text fit to be part of a file's name on any system.
func fileSafe(text string) string {
	const mostCharacters = 24
	safe := []rune(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|.`, r) || unicode.IsControl(r) {
			return '_'
		}
		return r
	}, text))
	return string(safe[:min(len(safe), mostCharacters)])
}
