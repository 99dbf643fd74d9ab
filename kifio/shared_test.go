package kifio

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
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
		if again := mustRead(t, text); len(notes) > 0 || held(again.Record, !file.Type.Format.HoldsVariations())[LostComments] != held(file.Record, !file.Type.Format.HoldsVariations())[LostComments] ||
			!strings.HasPrefix(moves(again.Record), moves(file.Record)) || file.Type.Format == KIF && !strings.HasPrefix(dump(again.Record), dump(file.Record)) {
			t.Errorf("%s: saved with %v as\n%.300s", path, notes, text)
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
