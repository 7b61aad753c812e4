package markstab

import (
	"errors"
	"strings"
	"testing"
)

func TestARefusalSendsSomeoneOnWindowsToTheBrowser(t *testing.T) {
	text := strings.Join(refusal(errors.New("this system has no way"), false, "https://example.edu/ai/"), " ")
	for _, want := range []string{"because this system has no way.", "On Windows", "Open https://example.edu/ai/,"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
}
