package kifio

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"
	"time"
)

// temporaryName holds the process's id, by which a later one tells that the file is abandoned.
func temporaryName() string { return fmt.Sprintf(".tsugiban-%d-%s.tmp", os.Getpid(), rand.Text()[:12]) }

// temporaryShape also matches the names of earlier versions, which have no id.
var temporaryShape = regexp.MustCompile(`^\.tsugiban-(?:(\d+)-)?[A-Z2-7]{12}\.tmp$`)

// removeAbandoned removes the temporary files in a folder that nobody is writing.
// What it cannot remove is no reason to fail a save.
func removeAbandoned(folder string) {
	f, err := os.Open(folder)
	if err != nil {
		return
	}
	defer f.Close()
	names, _ := f.Readdirnames(0)
	for _, name := range names {
		match := temporaryShape.FindStringSubmatch(name)
		if match == nil {
			continue
		}
		path := filepath.Join(folder, name)
		pid, err := strconv.Atoi(match[1])
		if err == nil && hasEnded(pid) || isOld(path) {
			_ = os.Remove(path)
		}
	}
}

// isOld serves where there is no id, or another process has it by now.
func isOld(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && time.Since(info.ModTime()) > time.Hour
}

func hasEnded(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil { // Only Windows looks for the process here.
		return !errors.Is(err, fs.ErrPermission)
	}
	defer func() { _ = process.Release() }()
	return errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
