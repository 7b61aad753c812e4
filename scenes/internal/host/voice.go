package host

// VoiceOf returns the sound that a search's character makes when it speaks.
func VoiceOf(search string) Sound { return GhostSound }
