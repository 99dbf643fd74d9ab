package practice

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

const (
	mateIn1 = "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1\n"
	noMate  = "4k4/9/9/9/9/9/9/9/9 b G2r2b3g4s4n4l18p 1\n"
	csa     = "P-51OU\nP+53FU\nP+00KI\nP-00AL\n+\n"
)

func folderWith(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// names marks the skipped exercises with "!".
func names(exercises []Exercise) (names []string) {
	for _, e := range exercises {
		name := filepath.ToSlash(e.Name)
		if e.Err != nil {
			name += "!"
		}
		names = append(names, name)
	}
	return names
}

func TestRead(t *testing.T) {
	for name, c := range map[string]struct {
		files map[string]string
		want  []string
	}{
		"numbers in order": {
			map[string]string{"10.sfen": mateIn1, "2.SFEN": mateIn1, "003.sfen": mateIn1, "0.sfen": mateIn1, "第１０問.csa": csa, "第２問.csa": csa},
			[]string{"0.sfen", "2.SFEN", "003.sfen", "10.sfen", "第２問.csa", "第１０問.csa"},
		},
		"folders within": {
			map[string]string{"b10/a.csa": csa, "B9/c/a.csa": csa, "a.csa": csa, ".git/a.csa": csa, "._a.csa": "\x00", "cover.png": ""},
			[]string{"a.csa", "B9/c/a.csa", "b10/a.csa"},
		},
		"a problem a line": {
			map[string]string{"a.sfen": mateIn1 + "4k4/9 b - 1\n\n" + noMate},
			[]string{"a.sfen #1", "a.sfen #2!", "a.sfen #3"},
		},
		"several games": {map[string]string{"a.csa": csa + "/\n" + csa}, []string{"a.csa #1", "a.csa #2"}},
		"faulty answers": {
			map[string]string{"a.csa": csa + "+0052HI\n", "b.sfen": "sfen " + mateIn1[:len(mateIn1)-1] + " moves R*5b 5a4a\n", "c.csa": "P-51OU\nP+53XX\n+\n"},
			[]string{"a.csa", "b.sfen #1", "c.csa!"},
		},
		"no problems": {
			map[string]string{"a.kif": "shopping", "b.kif": "", "c.sfen": "9/9/9/9/9/9/9/9/4K4 b G 1"},
			[]string{"a.kif!", "b.kif!", "c.sfen #1!"},
		},
	} {
		if got := names(ReadFiles(t.Context(), folderWith(t, c.files))); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestLinksAreFollowedButNotInCircles(t *testing.T) {
	folder := folderWith(t, map[string]string{"a/1.csa": csa})
	for link, target := range map[string]string{"a/up": folder, "b": folderWith(t, map[string]string{"2.csa": csa}), "c.kif": "gone"} {
		if err := os.Symlink(target, filepath.Join(folder, link)); err != nil {
			t.Skip(err)
		}
		if _, err := os.Lstat(filepath.Join(folder, link)); err != nil {
			t.Skip("Wine reports success but makes no link: ", err)
		}
	}
	if got := fmt.Sprint(names(ReadFiles(t.Context(), folder))); got != "[a/1.csa b/2.csa c.kif!]" {
		t.Errorf("got %s", got)
	}
}

func TestReadingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got := ReadFiles(ctx, folderWith(t, map[string]string{"1.csa": csa})); got != nil {
		t.Errorf("got %v", got)
	}
}

func TestHopeless(t *testing.T) {
	folder := folderWith(t, map[string]string{"any name": mateIn1 + noMate + "4k4/9 b - 1\n" + mateIn1})
	if got := withoutMate(t.Context(), ReadFiles(t.Context(), filepath.Join(folder, "any name"))); !slices.Equal(got, []int{1}) {
		t.Errorf("got %v", got)
	}
}
