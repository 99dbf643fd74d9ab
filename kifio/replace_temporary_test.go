package kifio

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func TestReplaceFileRemovesAbandonedTemporaryFiles(t *testing.T) {
	ended := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^$")
	if err := ended.Start(); err != nil {
		t.Fatal(err)
	}
	// Windows keeps a process that has ended while a handle to it is open, as a virus scanner's may be.
	held, err := os.FindProcess(ended.Process.Pid)
	if err := errors.Join(err, ended.Wait()); err != nil {
		t.Fatal(err)
	}
	defer func() { _ = held.Release() }()
	folder, now, yesterday := t.TempDir(), time.Now(), time.Now().Add(-24*time.Hour)
	files := []struct {
		name    string
		written time.Time
		stays   bool
	}{
		{fmt.Sprintf(".tsugiban-%d-ABCDEFGHIJKL.tmp", ended.Process.Pid), now, false},
		{temporaryName(), now, true},
		{temporaryName(), yesterday, false},
		{".tsugiban-notes.tmp", yesterday, true},
	}
	for _, f := range files {
		path := filepath.Join(folder, f.name)
		if err := errors.Join(writeNamed(path, func(w io.Writer) error { _, err := io.WriteString(w, "half"); return err }, nil), os.Chtimes(path, f.written, f.written)); err != nil {
			t.Fatal(err)
		}
	}
	if err := ReplaceFile(filepath.Join(folder, "game.kif"), []byte("new")); err != nil {
		t.Fatal(err)
	}
	for _, f := range files {
		if _, err := os.Stat(filepath.Join(folder, f.name)); (err == nil) != f.stays {
			t.Errorf("%s of %v: got %v", f.name, f.written, err)
		}
	}
}
