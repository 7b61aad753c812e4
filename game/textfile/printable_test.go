package textfile

import (
	"encoding/json"
	"testing"
	"unicode"
)

func TestControlCharactersAreSpelledOutAndWritingIsKept(t *testing.T) {
	const writing = "Zoë\t→ 迷路\nשלום\u200f می\u200cروم 👩\u200d🎓 C:\\new"
	for text, want := range map[string]string{
		writing:                writing,
		"\x1b[2J\x1b]0;hi\a":   `\u001b[2J\u001b]0;hi\u0007`,
		"wrong\rright\b\x7f":   `wrong\u000dright\u0008\u007f`,
		"\u009b31m\u0085":      `\u009b31m\u0085`,
		"\u202eyp\u2066\u2028": `\u202eyp\u2066\u2028`,
		"a\r\nb":               "a\nb",
		"\x9b31m":              "\ufffd31m",
	} {
		if got := Printable(text); got != want {
			t.Errorf("Printable(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestJSONMeansTheSameOncePrintable(t *testing.T) {
	var characters []rune
	for r := range unicode.MaxRune + 1 {
		characters = append(characters, '\\', r)
	}
	text := string(characters)
	data, err := json.Marshal(text)
	if err != nil {
		t.Fatal(err)
	}

	var back string
	if err := json.Unmarshal([]byte(Printable(string(data))), &back); err != nil || back != text {
		t.Errorf("the text changed; error: %v", err)
	}
}
