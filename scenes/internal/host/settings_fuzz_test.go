package host

import (
	"encoding/json"
	"testing"
)

func FuzzSettings(f *testing.F) {
	f.Add(`{"version": 1, "work": {"maze": {"text": "A B", "hybrid": 3}}, "passed": {"a": true}}`)
	f.Add(`{"version": 2, "deck": "searchlab lesson 3\n## A\nb", "work": {"graph": {"earlier": [{"text": "S G"}]}}}`)
	f.Add(`{"version": 3, "decks": {"a": ""}, "levels": {"a": {"moves": "E"}}, "stars": null}`)
	f.Fuzz(func(t *testing.T, text string) {
		s := defaultSettings()
		if s.read([]byte(text)) != nil || !s.inRange() {
			return
		}

		saved, err := json.Marshal(mergeSettings(defaultSettings(), s, s.WithoutWork()))
		if err != nil {
			t.Fatal(err)
		}
		again := defaultSettings()
		if err := again.read(saved); err != nil {
			t.Errorf("%s cannot be read again: %v", saved, err)
		}
	})
}
