package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
)

func TestSoundsAreAudibleUnclippedAndEndQuietly(t *testing.T) {
	for name, data := range map[string][]byte{"click": Click(), "warning": Warning()} {
		var peak, last float64
		for sample := range slices.Chunk(data, 2) {
			last = math.Abs(float64(int16(binary.LittleEndian.Uint16(sample)))) / math.MaxInt16
			peak = max(peak, last)
		}
		if peak < 0.25 || peak > 0.95 || last > 0.005 {
			t.Errorf("%s peaks at %.2f and ends at %.3f", name, peak, last)
		}
	}
}
