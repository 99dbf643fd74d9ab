package pages

import (
	"syscall"
	"unsafe"
)

// AdviseHuge spares a large table most of its page faults and TLB misses.
func AdviseHuge[T any](table []T) {
	first := unsafe.SliceData(table)
	memory := unsafe.Slice((*byte)(unsafe.Pointer(first)), cap(table)*int(unsafe.Sizeof(*first)))
	_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) // It is only advice.
}

// isGranted reports whether so many megabytes can be mapped, which ulimit or strict overcommit may forbid.
func isGranted(megabytes int) bool {
	memory, err := syscall.Mmap(-1, 0, megabytes<<20, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON)
	return err == nil && syscall.Munmap(memory) == nil
}
