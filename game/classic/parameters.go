package classic

import (
	"fmt"
	"strconv"
	"strings"

	"searchlab/game/textfile"
)

// A span is the whole numbers from least to most.
type span struct{ least, most int }

// wholeNumbers reads one number in each span. want says what to write, for the error.
func wholeNumbers(text, want string, spans ...span) ([]int, error) {
	words := fields(text)
	if len(words) != len(spans) {
		return nil, misuse(want)
	}

	numbers := make([]int, len(words))
	for i, word := range words {
		n, err := strconv.Atoi(word)
		if err != nil || n < spans[i].least || n > spans[i].most {
			return nil, misuse(want)
		}
		numbers[i] = n
	}
	return numbers, nil
}

func misuse(want string) error { return fmt.Errorf("after the colon, write %s", want) }

// fields splits parameters such as 3,2 or 41x21.
func fields(text string) []string {
	separates := func(r rune) bool { return strings.ContainsRune(", xX×", r) }
	return strings.FieldsFunc(textfile.Clean(text), separates)
}
