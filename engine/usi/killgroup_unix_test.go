//go:build unix

package usi

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// parentEngine starts a child that ignores its input and holds a named pipe open.
const parentEngine = `exec 3>"$0"; sleep 120 & exec 3>&-; read line; echo usiok; wait`

// TestHelperEngineOwner is the program that gets killed with an engine running.
func TestHelperEngineOwner(t *testing.T) {
	pipe := os.Getenv("TSUGIBAN_TEST_PIPE")
	if pipe == "" {
		t.Skip("another test runs it")
	}
	if _, err := Start(timeoutContext(t), "/bin/sh", "-c", parentEngine, pipe); err != nil {
		t.Fatal(err)
	}
	_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
}

func TestAnEnginesChildrenEndWithIt(t *testing.T) {
	for name, run := range map[string]func(t *testing.T, pipe string){
		"closed": func(t *testing.T, pipe string) {
			e, err := Start(timeoutContext(t), "/bin/sh", "-c", parentEngine, pipe)
			if err != nil {
				t.Fatal(err)
			}
			e.Close()
		},
		"its owner killed": func(t *testing.T, pipe string) {
			owner := exec.CommandContext(timeoutContext(t), os.Args[0], "-test.run=^TestHelperEngineOwner$")
			owner.Env = append(os.Environ(), "TSUGIBAN_TEST_PIPE="+pipe)
			if err := owner.Run(); err == nil || owner.ProcessState.Exited() {
				t.Fatalf("the owner was not killed: %v", err)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			pipe := filepath.Join(t.TempDir(), "pipe")
			if err := syscall.Mkfifo(pipe, 0o600); err != nil {
				t.Fatal(err)
			}
			released := make(chan error, 1)
			go func() {
				file, err := os.Open(pipe)
				if err == nil {
					defer file.Close()
					_, err = io.ReadAll(file)
				}
				released <- err
			}()
			run(t, pipe)
			select {
			case err := <-released:
				if err != nil {
					t.Fatal(err)
				}
			case <-time.After(30 * time.Second):
				t.Error("the engine's child lives on")
			}
		})
	}
}
