package batch

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"tsugiban/app/internal/screen/screentest"
	"tsugiban/engine/review"
	"tsugiban/kifio"
)

const blunder = "1 ７六歩(77)\n2 ３四歩(33)\n3 ４四角(88)\n"

func TestOnlyAFileThatLosesNothingIsReplacedAndOnlyOnRequest(t *testing.T) {
	for replace, want := range map[bool]string{
		false: "a (reviewed) (2).kifu, , , b (reviewed).kifu",
		true:  "a.kif, , , b (reviewed).kifu",
	} {
		host, _, queue := screentest.NewHost(t)
		folder := t.TempDir()
		texts := [][2]string{{"a.kif", blunder}, {"bad.kif", blunder + "4 ５五飛打"}, {"two.csa", "PI\n+\n/\nPI\n+\n"}, {"b.usi", "startpos moves 7g7f 3c3d 8h4d"}, {"a (reviewed).kifu", "mine"}}
		var paths []string
		for _, text := range texts {
			paths = append(paths, filepath.Join(folder, text[0]))
			if err := os.WriteFile(paths[len(paths)-1], []byte(text[1]), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		s := start(host, paths[:4], 30*time.Millisecond, replace)
		queue.Until(t, func() bool { return !s.IsWorking() })
		var written []string
		for _, r := range s.state.results {
			written = append(written, strings.TrimPrefix(r.written, folder+string(filepath.Separator)))
			if file, err := kifio.ReadFile(r.written); r.err == nil && (err != nil || len(review.FindingsAt(file.Record.Root().Last())) == 0) {
				t.Errorf("%s has no review: %v", r.written, err)
			}
		}
		if got := strings.Join(written, ", "); got != want || !strings.HasPrefix(s.row(1).Note, "Line 4") || host.Engines.IsReviewing() {
			t.Errorf("wrote %s, and told %q", got, s.row(1).Note)
		}
		for i, text := range texts {
			if now, _ := os.ReadFile(paths[i]); (string(now) != text[1]) != (replace && i == 0) {
				t.Errorf("%s holds %q", text[0], now)
			}
		}
	}
}

func TestStopWritesNoHalfReview(t *testing.T) {
	host, _, queue := screentest.NewHost(t)
	folder := t.TempDir()
	path := filepath.Join(folder, "a.kif")
	if err := os.WriteFile(path, []byte(blunder), 0o600); err != nil {
		t.Fatal(err)
	}
	s := start(host, []string{path}, time.Hour, true)
	queue.Next(t)()
	test.Tap(s.button)
	queue.Until(t, func() bool { return !s.IsWorking() })
	now, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(folder); len(files) != 1 || string(now) != blunder || !strings.HasPrefix(s.headline.Text(), "Reviewed 0 of 1") {
		t.Errorf("%d files: %s", len(files), s.headline.Text())
	}
}
