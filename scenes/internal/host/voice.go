package host

// VoiceOf returns the sound that a search's character makes when it speaks.
func VoiceOf(search string) Sound {
	switch search {
	case "dfs":
		return drillVoice
	case "bfs":
		return rippleVoice
	case "ucs":
		return miserVoice
	case "greedy":
		return dartVoice
	case "astar":
		return starVoice
	}
	return GhostSound
}

func (s Sound) voice() tune {
	switch s {
	case drillVoice: // a rattle that goes ever deeper
		return tune{seconds: 0.04, notes: []float64{-7, -8, -9, -10, -12, -14, -16}, timbre: buzzing}
	case rippleVoice: // three drips, evenly apart
		return tune{seconds: 0.1, notes: []float64{0, 2, 4}, slide: 10, timbre: pure}
	case miserVoice: // two coins, counted out
		return tune{seconds: 0.13, notes: []float64{17, 14}, gain: -0.25, timbre: metallic}
	case dartVoice: // one quick zip
		return tune{seconds: 0.18, notes: []float64{0}, slide: 30, timbre: reedy}
	}
	return tune{seconds: 0.09, notes: []float64{10, 17, 14, 22}, gain: -0.15, timbre: pure} // Star's chime
}
