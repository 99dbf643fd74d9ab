//go:build unix

package usi

import (
	"os/exec"
	"syscall"
)

// startTied starts a program in a group of its own, and returns what kills that group.
func startTied(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, cmd.Start()
}
