package match

import (
	"math"
	"testing"
)

func FuzzParseValue(f *testing.F) {
	for _, seed := range []string{"7", ">= -3", "≤ 1/3", "-∞", "0/0", "inf/inf"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if value, _, err := ParseValue(text); err == nil && math.IsNaN(value) {
			t.Errorf("%q is read as NaN", text)
		}
	})
}
