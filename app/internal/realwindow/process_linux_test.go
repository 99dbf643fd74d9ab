package realwindow

import (
	"bytes"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"tsugiban/app/internal/background/backgroundtest"
)

// TestMain lets the programs under test hear SIGHUP under nohup. A child inherits
// an ignored signal, but not one that is caught and dropped.
func TestMain(m *testing.M) {
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	os.Exit(m.Run())
}

// command returns a command for this desktop. Its process ends with the test's,
// even if that panics or is killed.
func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env, cmd.Dir = d.env, d.folder
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	cmd.WaitDelay = time.Second
	return cmd
}

// build compiles a package into the desktop's folder, and returns the program's path.
func (d *desktop) build(pkg string) string {
	const firstBuild = 8 * time.Minute
	program := filepath.Join(d.folder, filepath.Base(pkg))
	cmd := d.command("go", "build", "-o", program, pkg)
	cmd.Env, cmd.Dir = nil, ""
	out, err := combinedOutput(cmd, firstBuild)
	if err != nil {
		d.t.Fatalf("%v: %s", err, out)
	}
	return program
}

// spawn starts a command that runs until the test ends, and returns a channel
// that is closed when it exits.
func (d *desktop) spawn(cmd *exec.Cmd) chan struct{} {
	if err := cmd.Start(); err != nil {
		d.t.Fatal(err)
	}
	exited := make(chan struct{})
	go func() { _ = cmd.Wait(); close(exited) }()
	d.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		defer killAfter(cmd, backgroundtest.Limit/4).Stop()
		backgroundtest.Receive(d.t, exited)
	})
	return exited
}

func (d *desktop) output(name string, args ...string) string {
	var out strings.Builder
	cmd := d.command(name, args...)
	cmd.Stdout = &out
	_ = run(cmd, backgroundtest.Limit)
	return out.String()
}

func combinedOutput(cmd *exec.Cmd, limit time.Duration) ([]byte, error) {
	var out bytes.Buffer
	cmd.Stdout, cmd.Stderr = &out, &out
	err := run(cmd, limit)
	return out.Bytes(), err
}

// run runs a command, and kills it at the limit.
func run(cmd *exec.Cmd, limit time.Duration) error {
	if err := cmd.Start(); err != nil {
		return err
	}
	defer killAfter(cmd, limit).Stop()
	return cmd.Wait()
}

func killAfter(cmd *exec.Cmd, limit time.Duration) *time.Timer {
	return time.AfterFunc(limit, func() { _ = cmd.Process.Kill() })
}
