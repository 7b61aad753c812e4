package host

import (
	"math"
	"slices"
	"testing"

	"searchlab/game/cast"
)

func TestNoSoundClipsClicksOrIsSilent(t *testing.T) {
	const loudest, quietest, click = 0.5, 0.02, 0.001 // Two of the loudest at once do not clip.
	for s := range soundCount {
		samples := s.samples()
		var peak, energy float64
		for _, sample := range samples {
			peak = max(peak, math.Abs(sample))
			energy += sample * sample
		}

		loudness := math.Sqrt(energy / float64(len(samples)))
		if isGood := peak <= loudest && loudness >= quietest; !isGood {
			t.Fatalf("sound %d has a peak of %.3f and a loudness of %.3f", s, peak, loudness)
		}
		if math.Abs(samples[0]) > click || math.Abs(samples[len(samples)-1]) > click {
			t.Errorf("sound %d begins or ends with a click", s)
		}
	}
}

func TestEachCharacterHasItsOwnVoice(t *testing.T) {
	for _, who := range cast.All() {
		voice := VoiceOf(who.Search)
		if voice == VoiceOf("ids") {
			t.Errorf("%s sounds like a plain ghost", who.Title)
		}
		for other := range soundCount {
			if other != voice && slices.Equal(other.samples(), voice.samples()) {
				t.Errorf("%s sounds like sound %d", who.Title, other)
			}
		}
	}
}
