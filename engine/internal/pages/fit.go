package pages

import (
	"sync"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

// memory returns the bytes that the computer has, or the container that the program runs in.
var memory = sync.OnceValues(memlimit.ApplyFallback(memlimit.FromCgroup, memlimit.FromSystem))

// Fit returns the megabytes that a table gets when so many are wanted: at most half the memory, and no more
// than the system grants. Go cannot recover from an allocation that fails, so the size must be right beforehand.
func Fit(megabytes int) int {
	if bytes, err := memory(); err == nil {
		megabytes = min(megabytes, int(bytes>>21))
	}
	// The rest of the program needs room beside the table.
	const rest = 128
	for megabytes > rest && !isGranted(megabytes+rest) {
		megabytes /= 2
	}
	return max(megabytes, 1)
}
