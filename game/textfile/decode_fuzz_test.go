package textfile

import (
	"testing"
	"unicode/utf8"
)

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xef\xbb\xbfS A\r\n"))
	f.Add([]byte("\xff\xfeS\x00\n\x00"))
	f.Add([]byte("Ia\xbai"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := Decode("a.txt", data); err == nil && !utf8.ValidString(file.Text) {
			t.Errorf("%q is read as %q", data, file.Text)
		}
	})
}
