package recovery

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"time"

	"tsugiban/kifio"
)

// LogCrashes sends any crash of this process to a file in the folder. If an earlier
// one left something there, it returns the log to which that has been moved.
//
// All running copies append to the same file, so a kill leaves no litter.
func LogCrashes(folder string) (earlier string, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	pending := filepath.Join(folder, "crash.pending")
	if trace, _ := os.ReadFile(pending); len(trace) > 0 {
		earlier = filepath.Join(folder, time.Now().Format("crash-2006-01-02-150405.000.log"))
		if kifio.ReplaceFile(earlier, trace) != nil || os.Truncate(pending, 0) != nil {
			earlier = pending
		}
	}
	file, err := os.OpenFile(pending, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return earlier, err
	}
	defer file.Close()
	return earlier, debug.SetCrashOutput(file, debug.CrashOptions{})
}

// CountEarlyCrashes returns how many runs in a row have crashed soon after their start,
// given whether the last one crashed at all. This run counts too, should it crash
// before settled is called. Both functions are slow.
func CountEarlyCrashes(folder string, crashed bool) (count int, settled func()) {
	path := filepath.Join(folder, "crash.count")
	if text, err := os.ReadFile(path); crashed && err == nil {
		count, _ = strconv.Atoi(string(text))
	}
	_ = kifio.ReplaceFile(path, []byte(strconv.Itoa(count+1))) // A folder that cannot be written keeps no crash either.
	return count, func() { _ = os.Remove(path) }
}
