package level

import (
	"testing"

	"searchlab/game/lab"
	"searchlab/game/textfile"
)

func FuzzParse(f *testing.F) {
	l := lab.New()
	for _, b := range lab.Builtins("levels") {
		f.Add(b.File.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		v, err := Parse(l, textfile.File{Text: text})
		if err != nil {
			return
		}
		if again, err := Parse(l, textfile.File{Text: v.Text()}); err != nil || again.Text() != v.Text() {
			t.Errorf("saved as %q, it does not open the same: %v", v.Text(), err)
		}
	})
}
