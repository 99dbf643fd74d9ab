//go:build unix

package usi

import (
	"os/exec"
	"syscall"
)

// startInKillGroup starts a program in its own process group, which is killed when
// this process ends or kill is called.
func startInKillGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	// The watchdog joins the group, and kills it at the end of its input. That
	// comes however this process ends, since nothing else holds the pipe.
	watchdog := exec.Command("/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0")
	watchdog.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: cmd.Process.Pid}
	if _, err := watchdog.StdinPipe(); err == nil {
		_ = watchdog.Start() // An engine that has gone already, or a system without a shell, needs no refusal.
	}
	return func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = watchdog.Wait()
	}, nil
}
