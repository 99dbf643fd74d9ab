package mate

import (
	"syscall"
	"unsafe"
)

// adviseHugePages spares a large table most of its page faults and TLB misses.
func adviseHugePages(slots []entry) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(slots))), cap(slots)*entrySize)
	_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) // It is only advice.
}
