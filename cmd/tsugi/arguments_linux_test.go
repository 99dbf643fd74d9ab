package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAPathNeedNotBeUTF8(t *testing.T) {
	const shiftJIS = "\x8a\xfb\x95\x88"
	folder := filepath.Join(t.TempDir(), shiftJIS)
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Skip(err)
	}
	game, built := filepath.Join(folder, shiftJIS+".kifu"), filepath.Join(folder, shiftJIS+".db")
	for _, args := range [][]string{
		{"convert", mateIn3, "-o" + game}, {"convert", game, "--out=" + game}, {"check", folder}, {"solve", game},
		{"book", "build", game, "-o", built}, {"book", "show", built},
	} {
		if status, _, stderr := tsugi(t, "", args...); status != 0 {
			t.Errorf("%q: exit %d, %s", args, status, stderr)
		}
	}
	if _, err := os.Stat(game); err != nil {
		t.Error(err)
	}
}

func TestWithoutArgumentsItIsAnEngineButNotOnATerminal(t *testing.T) {
	if status, stdout, _ := tsugi(t, "usi\n"); status != 0 || !strings.HasSuffix(stdout, "usiok\n") {
		t.Errorf("exit %d, %q", status, stdout)
	}
	terminal, _ := openTerminal(t)
	var out strings.Builder
	if status := run(&console{t.Context(), terminal, &out, &out}, nil); status != statusUsage {
		t.Errorf("on a terminal: exit %d, %q", status, &out)
	}
}
