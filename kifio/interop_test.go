package kifio

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tsugiban/board"
	"tsugiban/kifio/record"
)

// interopFacts are what another program must find in a file of ours.
type interopFacts struct {
	Start    string   `json:"start"`
	Lines    []string `json:"lines"`
	Comments []string `json:"comments"`
	Error    string   `json:"error"`
}

func factsOf(r *record.Record, format Format) (f interopFacts) {
	start := r.Start()
	if !format.HoldsMoves() {
		start, r = record.NewReplay(r).At(r.Root().Last()), record.New(*start)
	}
	f.Start = strings.Join(strings.Fields(start.SFEN())[:3], " ")
	nodes := r.Root().Line()
	if format.HoldsVariations() {
		nodes = r.All()
	}
	paths := map[*record.Node]string{}
	for n := range nodes {
		if n.Move() != board.NoMove {
			paths[n] = paths[n.Parent()] + " " + n.Move().String()
			f.Lines = append(f.Lines, paths[n])
		}
	}
	for n := range r.Root().Line() {
		if formatFeatures[format].comments && n.Ending() == record.NoEnding {
			f.Comments = append(f.Comments, n.Comment())
		}
	}
	return f.normalized()
}

// normalized disregards the order of variations, doubled moves, and blank comment lines.
func (f interopFacts) normalized() interopFacts {
	f.Lines = slices.Compact(slices.Sorted(slices.Values(f.Lines)))
	var lines []string
	for line := range strings.Lines(strings.Join(f.Comments, "\n")) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '&' {
			lines = append(lines, line)
		}
	}
	f.Comments = lines
	return f
}

// withoutDuplicateVariations removes variations that repeat a sibling's move: tsshogi joins those.
func withoutDuplicateVariations(r *record.Record) *record.Record {
	for n := range r.All() {
		seen := map[board.Move]bool{}
		for _, child := range slices.Clone(n.Children()) {
			if seen[child.Move()] && child.Move() != board.NoMove {
				child.Remove()
			}
			seen[child.Move()] = true
		}
	}
	return r
}

// interopRecords returns our samples, random trees and, if present, real files.
func interopRecords() map[string]*record.Record {
	records := map[string]*record.Record{}
	for _, folder := range []string{"../testdata/records", "../assets/samples", "../../shared/records"} {
		_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error {
			if file, err := ReadFile(path); err == nil && !strings.Contains(moves(file.Record), "!") {
				records[path] = file.Record
			}
			return nil
		})
	}
	for seed := range 100 {
		records[fmt.Sprint("random ", seed)] = withoutDuplicateVariations(rapid.Custom(randomRecord).Example(seed))
	}
	return records
}

// unreadableByJSONKifuFormat reports whether a file has something that is right, but
// that json-kifu-format cannot read. docs/formats.md lists these.
func unreadableByJSONKifuFormat(r *record.Record, format Format, text string) bool {
	if format != KI2 {
		return format == CSA && strings.Contains(text, "\nV3.0")
	}
	for n := range r.All() {
		e, forks := n.Ending(), len(n.Siblings()) > 1
		switch {
		case e == record.Declared, e == record.ForfeitWin, e == record.ForfeitLoss, len(n.Bookmarks()) > 1,
			e != record.NoEnding && (forks || n.Comment() != "" || len(n.Bookmarks()) > 0),
			n.Ply() == 0 && strings.Contains(n.Comment()+fmt.Sprint(n.Bookmarks()), "："),
			n.Index() > 0 && n.Parent().Index() > 0 && n.Move().To() == n.Parent().Move().To():
			return true
		}
	}
	return false
}

func TestOtherProgramsReadOurFiles(t *testing.T) {
	modules := os.Getenv("TSUGIBAN_INTEROP")
	if modules == "" {
		t.Skip("run make interop")
	}
	type job struct {
		Reader string `json:"reader"`
		Format Format `json:"format"`
		Text   string `json:"text"`
		name   string
		want   interopFacts
	}
	var jobs []job
	unreadable := 0
	for name, r := range interopRecords() {
		for reader, formats := range map[string][]Format{
			"tsshogi": {KIF, KI2, CSA, CSA3, JKF, USI, SFEN, BOD}, "json-kifu-format": {KIF, KI2, CSA, JKF},
		} {
			for _, format := range formats {
				text, _ := mustWrite(t, r, FileType{format, UTF8})
				if reader == "json-kifu-format" && unreadableByJSONKifuFormat(r, format, text) {
					unreadable++
					continue
				}
				jobs = append(jobs, job{reader, format, text, name, factsOf(r, format)})
			}
		}
	}
	input, _ := json.Marshal(jobs)
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	node := exec.CommandContext(ctx, "node", "../testdata/interop.cjs")
	node.Env, node.Stdin, node.Stderr = append(os.Environ(), "NODE_PATH="+filepath.Join(modules, "node_modules")), bytes.NewReader(input), os.Stderr
	output, err := node.Output()
	var results []interopFacts
	if err == nil {
		err = json.Unmarshal(output, &results)
	}
	if err != nil || len(results) != len(jobs) {
		t.Fatalf("%v: %.300s", err, output)
	}
	for i, j := range jobs {
		if got := results[i].normalized(); fmt.Sprint(got) != fmt.Sprint(j.want) {
			t.Errorf("%s, %s, %s: %s", j.Reader, j.Format, j.name, got.differenceFrom(j.want))
		}
	}
	t.Logf("%d files were read; %d hold something that json-kifu-format cannot read", len(jobs), unreadable)
}

func (f interopFacts) differenceFrom(want interopFacts) string {
	switch {
	case f.Error != "":
		return f.Error
	case f.Start != want.Start:
		return "the start is " + f.Start
	case !slices.Equal(f.Lines, want.Lines):
		return fmt.Sprintf("%d moves, want %d", len(f.Lines), len(want.Lines))
	}
	return fmt.Sprintf("comments %.100q, want %.100q", fmt.Sprint(f.Comments), fmt.Sprint(want.Comments))
}
