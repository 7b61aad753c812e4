package host

import (
	"bytes"
	"encoding/binary"
	"math"
	"time"

	"github.com/ebitengine/oto/v3"

	"searchlab/scenes/internal/host/alsa"
)

type Sound uint8

const (
	BiteSound Sound = iota
	otherBiteSound
	CapsuleSound
	GhostSound
	CaughtSound
	WinSound
	DropSound
	StarSound // and the next two, each higher
)

const sampleRate = 44100

// wave plays a few notes, given in semitones from A, each as a plucked tone.
func (s Sound) wave() []byte {
	tune := [...]struct {
		seconds float64
		notes   []float64
	}{
		BiteSound:      {0.05, []float64{3}},
		otherBiteSound: {0.05, []float64{7}},
		CapsuleSound:   {0.06, []float64{-2, 5, 10, 17}},
		GhostSound:     {0.05, []float64{19, 15, 22}},
		CaughtSound:    {0.16, []float64{-5, -9, -16}},
		WinSound:       {0.11, []float64{3, 10, 8, 12, 15}},
		DropSound:      {0.12, []float64{-14}},
		StarSound:      {0.14, []float64{12}},
		StarSound + 1:  {0.14, []float64{16}},
		StarSound + 2:  {0.12, []float64{19, 24}},
	}[s]
	var samples []byte
	for _, note := range tune.notes {
		for i := range int(tune.seconds * sampleRate) {
			t := float64(i) / sampleRate
			phase := 2 * math.Pi * 440 * math.Exp2(note/12) * t
			loudness := 0.18 * min(t/0.004, 1) * math.Pow(1-t/tune.seconds, 2)
			samples = binary.LittleEndian.AppendUint32(samples,
				math.Float32bits(float32(loudness*(math.Sin(phase)+0.3*math.Sin(3*phase)))))
		}
	}
	return samples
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
