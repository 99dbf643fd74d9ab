package kifio

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// A limit on file size fails the write half way, as a full disk does.
func TestWriteThatFailsHalfWayLeavesTheOldFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "game.kif")
	var limit syscall.Rlimit
	if err := errors.Join(os.WriteFile(path, []byte("old"), 0o600), syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit),
		syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 4 << 20, Max: limit.Max})); err != nil {
		t.Fatal(err)
	}
	err := ReplaceFile(path, make([]byte, 5<<20))
	_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)
	data, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(folder); !errors.Is(err, syscall.EFBIG) || string(data) != "old" || len(entries) != 1 {
		t.Errorf("got %v, %q and %v", err, data, entries)
	}
}
