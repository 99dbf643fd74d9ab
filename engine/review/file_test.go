package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tsugiban/engine/usi"
)

const shortKIF = "1 ７六歩(77)\n2 ４四歩(43)\n"

func newFile(t *testing.T, name, text string, mode os.FileMode) File {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), mode); err != nil {
		t.Fatal(err)
	}
	return File{Path: path, MayReplace: true, CopyName: func(name string) string { return name + " copy" }}
}

func TestWhereAFilesReviewIsWritten(t *testing.T) {
	variant, err := os.ReadFile("../../testdata/surface/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	for why, c := range map[string]struct {
		name, text, want string
		mode             os.FileMode
		keep, isEdited   bool
	}{
		"nothing is lost":      {name: "a.kif", text: shortKIF, want: "a.kif"},
		"it is to be kept":     {name: "a.kif", text: shortKIF, keep: true, want: "a copy.kifu"},
		"it is read-only":      {name: "a.kif", text: shortKIF, mode: 0o400, want: "a copy.kifu"},
		"it has changed":       {name: "a.kif", text: shortKIF, isEdited: true, want: "a copy.kifu"},
		"it holds no comments": {name: "a.usi", text: shortGame, want: "a copy.kifu"},
		"it is PSN":            {name: "a.psn", text: "[Sente \"A\"]\n1.P7g-7f 2.P4c-4d", want: "a copy.kifu"},
		"it holds two games":   {name: "a.csa", text: "PI\n+\n/\nPI\n+\n"},
		"it is a variant's":    {name: "a.json", text: string(variant)},
	} {
		f, options := newFile(t, c.name, c.text, cmp.Or(c.mode, 0o600)), mock(scoredAnswer("3c3d", 700))
		f.MayReplace = !c.keep
		if c.isEdited {
			c.text += "*mine\n"
			options.Progress = func(int, int) { _ = os.WriteFile(f.Path, []byte(c.text), 0o600) }
		}
		written, _, err := f.Review(t.Context(), options)
		reviewed, _ := os.ReadFile(written)
		if now, _ := os.ReadFile(f.Path); (string(now) != c.text) != (c.want == c.name) {
			t.Errorf("%s: the file holds %q", why, now)
		}
		if c.want == "" && !errors.Is(err, ErrNotOneGame) || c.want != "" && (filepath.Base(written) != c.want || !strings.Contains(string(reviewed), "=Mock")) {
			t.Errorf("%s: wrote %q, %v", why, written, err)
		}
	}
}

func TestManyEndsOnlyIfTheEngineCannotStartOrOnRequest(t *testing.T) {
	const noKing = "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*1a"
	script := scoredAnswer("3c3d", 700)
	script["position startpos moves 2g2f"] = []string{"!exit"}
	errAbsent := errors.New("absent")
	for _, c := range []struct {
		// The engine starts this many times. Then it is absent, or the user stops the work.
		starts int
		want   string
		err    error
	}{
		{2, "[詰み逃し:1手] failed [悪手:25%] ", nil},
		{0, "[詰み逃し:1手] ", errAbsent},
		{1, "[詰み逃し:1手] failed ", context.Canceled},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		games, got, starts := []string{noKing, "startpos moves 2g2f", shortGame}, "", 0
		options := Options{StartEngine: func(ctx context.Context) (*usi.Engine, error) {
			if starts++; starts <= c.starts {
				return mock(script).StartEngine(ctx)
			}
			if errors.Is(c.err, context.Canceled) {
				cancel()
			}
			return nil, errAbsent
		}}
		var report *Report
		err := Many(ctx, len(games), func(i int) (err error) {
			r := read(t, games[i])
			report, err = GameTo(r, r.Root().Last()).Review(ctx, options)
			return err
		}, func(err error) {
			if err != nil {
				got += "failed "
			} else {
				got += fmt.Sprint(report.Findings(report.Positions() - 1)[:1], " ")
			}
		})
		cancel()
		if got != c.want || !errors.Is(err, c.err) {
			t.Errorf("with %d starts: %s%v", c.starts, got, err)
		}
	}
}

func TestACopyGoesToTheDataFolderIfItsOwnCannotTakeIt(t *testing.T) {
	data := t.TempDir()
	t.Setenv("TSUGIBAN_DATA", data)
	for _, want := range []string{"a.kifu", "a (2).kifu"} {
		path, err := SaveCopy(read(t, shortGame), filepath.Join(t.TempDir(), "gone", "a"))
		if text, _ := os.ReadFile(path); err != nil || path != filepath.Join(data, "games", want) || !strings.Contains(string(text), "４四歩") {
			t.Errorf("got %s, %v", path, err)
		}
	}
}
