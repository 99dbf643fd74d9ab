package kifio

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestReplaceFileFollowsLinksAndKeepsTheMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has neither modes nor unprivileged links")
	}
	folder := t.TempDir()
	target, link := filepath.Join(folder, "game.kif"), filepath.Join(folder, "link.kif")
	if err := errors.Join(os.WriteFile(target, []byte("old"), 0o600), os.Symlink("game.kif", link), ReplaceFile(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(target)
	info, _ := os.Stat(target)
	if entries, _ := os.ReadDir(folder); string(data) != "new" || info.Mode().Perm() != 0o600 || len(entries) != 2 {
		t.Errorf("got %q, %v, %v", data, info.Mode(), entries)
	}
}

func TestFailedReplacementLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.kif")
	if err := os.WriteFile(path, []byte("old"), 0o444); err != nil {
		t.Fatal(err)
	}
	err := ReplaceFile(path, []byte("new"))
	if data, _ := os.ReadFile(path); !errors.Is(err, fs.ErrPermission) || string(data) != "old" {
		t.Errorf("got %v and %q", err, data)
	}
	if err := ReplaceFile(filepath.Join(filepath.Dir(path), "gone", "game.kif"), nil); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
