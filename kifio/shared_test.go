package kifio

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tsugiban/board"
	"tsugiban/kifio/internal/report"
)

// realFiles returns other people's records by path, but not those made to fail.
func realFiles(t testing.TB, pattern string) map[string][]byte {
	paths, _ := filepath.Glob("../../shared/records/public/*/" + pattern)
	if len(paths) == 0 {
		t.Skip("there are no shared records")
	}
	files := map[string][]byte{}
	for _, path := range paths {
		if !strings.Contains(path, "invalid-") {
			files[path], _ = os.ReadFile(path)
		}
	}
	return files
}

func TestRealFilesAreSavedWhole(t *testing.T) {
	for path, data := range realFiles(t, "*") {
		file, err := Read(bytes.NewReader(data))
		if err != nil {
			t.Errorf("%s: %v", path, err)
			continue
		}
		text, notes := mustWrite(t, file.Record, file.Type)
		if again := mustRead(t, text); len(notes) > 0 || contentByTopic(again.Record, !file.Type.Format.HoldsVariations())[report.LostComments] != contentByTopic(file.Record, !file.Type.Format.HoldsVariations())[report.LostComments] ||
			!strings.HasPrefix(moves(again.Record), moves(file.Record)) || file.Type.Format == KIF && !strings.HasPrefix(dump(again.Record), dump(file.Record)) {
			t.Errorf("%s: saved with %v as\n%.300s", path, notes, text)
		}
	}
}

func TestSharedDialectsAreReadAsExpected(t *testing.T) {
	const folder = "../../shared/records/dialects/"
	rows, err := os.ReadFile(folder + "expected.jsonl")
	if err != nil {
		t.Skip("there are no shared records")
	}
	for row := range bytes.Lines(rows) {
		var want struct {
			File, Start, Black, White string
			Lines                     []string
		}
		if err := json.Unmarshal(row, &want); err != nil {
			t.Fatal(err)
		}
		file, err := ReadFile(folder + want.File)
		if err != nil {
			t.Errorf("%s: %v", want.File, err)
			continue
		}
		r := file.Record
		if !strings.HasPrefix(r.Start().SFEN(), want.Start) || r.Player(board.Black) != want.Black || r.Player(board.White) != want.White ||
			strings.TrimSpace(movesOnly(r, true)) != strings.Join(want.Lines, " ") {
			t.Errorf("%s: got\n%s", want.File, dump(r))
		}
	}
}

func BenchmarkRealKIF(b *testing.B) {
	files := realFiles(b, "*.kif*")
	for b.Loop() {
		for _, data := range files {
			_, _ = Read(bytes.NewReader(data))
		}
	}
	b.ReportMetric(float64(b.N*len(files))/b.Elapsed().Seconds(), "files/s")
}
