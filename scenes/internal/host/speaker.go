package host

import (
	"bytes"
	"encoding/binary"
	"math"
	"time"

	"github.com/ebitengine/oto/v3"

	"searchlab/scenes/internal/host/alsa"
)

// wave returns a sound as the device takes it.
func (s Sound) wave() (wave []byte) {
	for _, sample := range s.samples() {
		wave = binary.LittleEndian.AppendUint32(wave, math.Float32bits(float32(sample)))
	}
	return wave
}

// speak plays what it is sent. It opens the device at the first sound, and with no device stays silent.
func speak(sounds <-chan Sound) {
	s, open := <-sounds
	if !open {
		return
	}
	alsa.Hush()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sampleRate,
		ChannelCount: 1,
		Format:       oto.FormatFloat32LE,
		BufferSize:   40 * time.Millisecond,
	})
	if err != nil {
		return
	}
	<-ready

	var playing [8]*oto.Player // a player that is not held on to may be collected mid-note
	for i := 0; open && device.Err() == nil; i++ {
		playing[i%len(playing)] = device.NewPlayer(bytes.NewReader(s.wave()))
		playing[i%len(playing)].Play()
		s, open = <-sounds
	}
}

// A Speaker plays sounds. A nil one is silent.
type Speaker chan Sound

// NewSpeaker returns one that plays until it is closed.
func NewSpeaker() Speaker {
	s := make(Speaker, 2)
	go speak(s)
	return s
}

// Play never waits.
func (speaker Speaker) Play(s Sound) {
	select {
	case speaker <- s:
	default:
	}
}
