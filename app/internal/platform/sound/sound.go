// Package sound makes the program's two sounds, as mono 16-bit samples.
package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"sync"
)

// Rate is the number of samples a second.
const Rate = 44100

// Click is a piece put down on wood: a moment of noise, and a few resonances that die away.
var Click = sync.OnceValue(func() []byte {
	noise := rand.New(rand.NewPCG(1, 1))
	return synthesise(0.12, func(t float64) float64 {
		return 0.3*(2*noise.Float64()-1)*math.Exp(-t/0.0015) +
			0.28*tone(1150, t)*math.Exp(-t/0.009) + 0.16*tone(2480, t)*math.Exp(-t/0.005) + 0.2*tone(340, t)*math.Exp(-t/0.016)
	})
})

// Warning is the clock's short beep.
var Warning = sync.OnceValue(func() []byte {
	const length, fade = 0.1, 0.008
	return synthesise(length, func(t float64) float64 { return 0.3 * tone(880, t) * min(1, t/fade, (length-t)/fade) })
})

func tone(hertz, t float64) float64 { return math.Sin(2 * math.Pi * hertz * t) }

// synthesise samples a wave between -1 and 1 for so many seconds.
func synthesise(length float64, wave func(t float64) float64) (samples []byte) {
	for i := range int(length * Rate) {
		samples = binary.LittleEndian.AppendUint16(samples, uint16(int16(wave(float64(i)/Rate)*math.MaxInt16)))
	}
	return samples
}
