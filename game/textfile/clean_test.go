package textfile

import "testing"

func TestCleaning(t *testing.T) {
	t.Parallel()
	const typed = "\ufeffA\u00a0−2\u3000é\u200b\u202f\n\x1a"
	if got := Clean(typed); got != "A -2 é \n" {
		t.Errorf("Clean gives %q", got)
	}
	if got := CleanSpaces(typed); got != "\ufeffA −2\u3000é\u200b\u202f\n" {
		t.Errorf("CleanSpaces gives %q", got)
	}
}
