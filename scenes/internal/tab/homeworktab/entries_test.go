package homeworktab

import "testing"

func TestATapEditsWhatWasTyped(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{withState("", "S"), "S"},
		{withState("S, A, ", "G"), "S, A, G"},
		{withoutLast("Arad, Rimnicu Vilcea"), "Arad"},
		{withoutLast("S A G "), "S A"},
		{withoutLast("S"), ""},
		{withLeafToggled("[3; 14]", "4"), "3, 14, 4"},
		{withLeafToggled("3 and −9.", "-9"), "3"},
		{withLeafToggled("l1 L2", "L1"), "L2"},
		{withLeafToggled("None", "-2"), "-2"},
		{withLeafToggled("3, 4", "none"), "none"},
		{withLeafToggled("none", "none"), ""},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
