//go:build !windows

package kifio

import (
	"errors"
	"syscall"
)

func processHasExited(pid int) bool { return errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) }
