package config

import (
	"testing"

	"searchlab/game/textfile"
)

func FuzzParseDemo(f *testing.F) {
	f.Add(`{"searchlab_demo": 1, "problem": "a/b.txt", "text": "AB", "hybrid": 3, "ghosts": 0}`)
	f.Add(`{"searchlab_demo": 3, "changes": [{"step": 2, "refilled": [4]}], "working": {"answers": [{}]}}`)
	f.Fuzz(func(t *testing.T, text string) {
		spec, _, err := ParseDemo(textfile.File{Text: text})
		if err != nil {
			return
		}
		saved := Demo(spec.Over(Spec{}))
		if again, _, err := ParseDemo(textfile.File{Text: saved}); err != nil || Demo(again) != saved {
			t.Errorf("%s comes back as %s: %v", saved, Demo(again), err)
		}
	})
}
