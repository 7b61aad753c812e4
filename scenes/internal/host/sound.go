package host

import "math"

// A Sound is one of the game's few. Each is made from its notes when it is played.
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
	secondStarSound
	thirdStarSound
	drillVoice
	rippleVoice
	miserVoice
	dartVoice
	starVoice
	soundCount
)

const sampleRate = 44100

// A tune is a few plucked notes, one after another.
type tune struct {
	seconds float64   // of each note
	notes   []float64 // in semitones from A
	slide   float64   // how many semitones each note rises by its end
	gain    float64   // added to the usual loudness, as a part of it
	timbre  func(phase float64) float64
}

func (s Sound) tune() tune {
	switch s {
	case BiteSound:
		return tune{seconds: 0.05, notes: []float64{3}, timbre: reedy}
	case otherBiteSound:
		return tune{seconds: 0.05, notes: []float64{7}, timbre: reedy}
	case CapsuleSound:
		return tune{seconds: 0.06, notes: []float64{-2, 5, 10, 17}, timbre: reedy}
	case GhostSound:
		return tune{seconds: 0.05, notes: []float64{19, 15, 22}, timbre: reedy}
	case CaughtSound:
		return tune{seconds: 0.16, notes: []float64{-5, -9, -16}, timbre: reedy}
	case WinSound:
		return tune{seconds: 0.11, notes: []float64{3, 10, 8, 12, 15}, timbre: reedy}
	case DropSound: // A thump is a low note that falls. Its overtones let a phone's speaker play it.
		return tune{seconds: 0.17, notes: []float64{-12}, slide: -26, gain: 0.9, timbre: reedy}
	case StarSound:
		return tune{seconds: 0.14, notes: []float64{12}, timbre: reedy}
	case secondStarSound:
		return tune{seconds: 0.14, notes: []float64{16}, timbre: reedy}
	case thirdStarSound:
		return tune{seconds: 0.12, notes: []float64{19, 24}, timbre: reedy}
	}
	return s.voice()
}

func pure(phase float64) float64 { return math.Sin(phase) }

func reedy(phase float64) float64 { return math.Sin(phase) + 0.3*math.Sin(3*phase) }

func buzzing(phase float64) float64 { return 0.8 * math.Sin(phase+2*math.Sin(phase)) }

// metallic has an overtone that is no multiple of its note, as a coin or a bell has.
func metallic(phase float64) float64 { return 0.7*math.Sin(phase) + 0.35*math.Sin(2.76*phase) }

// samples renders a sound, between -1 and 1. Each note begins and ends in silence, so that none clicks.
func (s Sound) samples() (samples []float64) {
	const pitchOfA, usualLoudness, attackSeconds = 440, 0.18, 0.004
	tune := s.tune()
	for _, note := range tune.notes {
		phase := 0.0
		for i := range int(tune.seconds * sampleRate) {
			t := float64(i) / sampleRate
			gone := t / tune.seconds
			envelope := min(t/attackSeconds, 1) * (1 - gone) * (1 - gone)
			samples = append(samples, usualLoudness*(1+tune.gain)*envelope*tune.timbre(phase))

			pitch := pitchOfA * math.Exp2((note+tune.slide*gone)/12)
			phase += 2 * math.Pi * pitch / sampleRate
		}
	}
	return samples
}
