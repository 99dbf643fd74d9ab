//go:build !linux

package mate

func adviseHugePages([]entry) {}
