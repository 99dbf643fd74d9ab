//go:build !windows

package usi

// systemCodePage returns 0: only Windows has one.
func systemCodePage() uint32 { return 0 }
