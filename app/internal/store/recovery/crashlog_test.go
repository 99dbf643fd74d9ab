package recovery

import (
	"os"
	"os/exec"
	"runtime/debug"
	"strings"
	"testing"

	"tsugiban/app/internal/background/backgroundtest"
)

func TestCrashIsToldOfOnce(t *testing.T) {
	const variable = "CRASH_INTO"
	if folder := os.Getenv(variable); folder != "" {
		_, _ = LogCrashes(folder)
		go panic("the board fell over")
		select {}
	}
	folder := t.TempDir()
	t.Cleanup(func() { _ = debug.SetCrashOutput(nil, debug.CrashOptions{}) })
	crashing := exec.Command(os.Args[0], "-test.run", t.Name(), "-test.timeout", backgroundtest.Limit.String())
	crashing.Env = append(os.Environ(), variable+"="+folder)
	if crashing.Run() == nil {
		t.Fatal("it did not crash")
	}
	log, err := LogCrashes(folder)
	if trace, _ := os.ReadFile(log); err != nil || !strings.Contains(string(trace), "the board fell over") {
		t.Errorf("%q holds %q, %v", log, trace, err)
	}
	if again, err := LogCrashes(folder); again != "" || err != nil {
		t.Errorf("the start after that: %q, %v", again, err)
	}
}
