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
