package terminal

import (
	"strings"
	"testing"
)

func TestACharacterMayArriveInPieces(t *testing.T) {
	var shown strings.Builder
	out := NewOutput(&shown)
	for _, piece := range []byte("é→🎓\u009b\n") {
		if _, err := out.Write([]byte{piece}); err != nil {
			t.Fatal(err)
		}
	}
	if want := "é→🎓\\u009b\n"; shown.String() != want {
		t.Errorf("got %q, want %q", &shown, want)
	}
}

func TestACellStaysInItsRowAndColumn(t *testing.T) {
	got := Table([][]string{{"a\nb\tc", "1"}, {"\f", "2"}}, 0)
	if want := "a b c   1\n\\u000c  2\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
