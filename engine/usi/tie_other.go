//go:build unix && !linux

package usi

import "syscall"

// dieWithParent has no means here: after a crash the engine sees its input end.
func dieWithParent(*syscall.SysProcAttr) {}
