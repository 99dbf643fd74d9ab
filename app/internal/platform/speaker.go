package platform

import (
	"bytes"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"tsugiban/app/internal/platform/sound"
)

var soundQueue = sync.OnceValue(func() chan<- []byte {
	sounds := make(chan []byte, 1)
	go playSounds(sounds)
	return sounds
})

// PlaySound begins some samples of package sound, and returns at once. If the device is behind, they are dropped.
// It opens the device only for the first sound, and is silent without one.
func PlaySound(samples []byte) {
	select {
	case soundQueue() <- samples:
	default:
	}
}

func playSounds(sounds <-chan []byte) {
	const idle = 3 * time.Second
	options := &oto.NewContextOptions{SampleRate: sound.Rate, ChannelCount: 1, Format: oto.FormatSignedInt16LE}
	// On macOS the default buffer holds 280 ms of our samples, and elsewhere about 50 ms.
	if runtime.GOOS == "darwin" {
		options.BufferSize = 80 * time.Millisecond
	}
	device, ready, err := oto.NewContext(options)
	if err != nil {
		return
	}
	<-ready
	// An open device uses the processor even in silence, so it rests between sounds.
	rest := time.NewTimer(idle)
	var playing []*oto.Player // A player that is collected stops.
	for device.Err() == nil {
		select {
		case samples := <-sounds:
			_ = device.Resume() // Err has any fault.
			player := device.NewPlayer(bytes.NewReader(samples))
			player.Play()
			playing = append(slices.DeleteFunc(playing, func(p *oto.Player) bool { return !p.IsPlaying() }), player)
			rest.Reset(idle)
		case <-rest.C:
			_ = device.Suspend()
		}
	}
}
