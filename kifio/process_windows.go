package kifio

import (
	"errors"
	"syscall"
)

// processHasExited asks the process itself, since one that has ended can still be opened
// while any program holds a handle to it.
func processHasExited(pid int) bool {
	process, err := syscall.OpenProcess(syscall.SYNCHRONIZE, false, uint32(pid))
	if err != nil {
		return !errors.Is(err, syscall.ERROR_ACCESS_DENIED)
	}
	defer func() { _ = syscall.CloseHandle(process) }()
	state, _ := syscall.WaitForSingleObject(process, 0)
	return state == syscall.WAIT_OBJECT_0
}
