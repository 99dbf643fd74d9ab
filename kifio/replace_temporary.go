package kifio

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"time"
)

// temporaryName includes the process id, so that a later process can tell that the
// file is abandoned.
func temporaryName() string { return fmt.Sprintf(".tsugiban-%d-%s.tmp", os.Getpid(), rand.Text()[:12]) }

var temporaryNameRE = regexp.MustCompile(`^\.tsugiban-(\d+)-[A-Z2-7]{12}\.tmp$`)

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
		match := temporaryNameRE.FindStringSubmatch(name)
		if match == nil {
			continue
		}
		path := filepath.Join(folder, name)
		pid, err := strconv.Atoi(match[1])
		if err == nil && processHasExited(pid) || isOld(path) {
			_ = os.Remove(path)
		}
	}
}

// isOld detects an abandoned file whose process id has been reused.
func isOld(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && time.Since(info.ModTime()) > time.Hour
}
