package usi

import "golang.org/x/sys/windows"

// systemCodePage returns the ANSI code page, in which C programs open files.
func systemCodePage() uint32 { return windows.GetACP() }
