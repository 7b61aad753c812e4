package classic

import (
	"fmt"
	"strconv"
	"strings"

	"searchlab/game/textfile"
)

// wholeNumbers reads one number for each range.
func wholeNumbers(text, want string, ranges ...[2]int) ([]int, error) {
	words := fields(text)
	if len(words) != len(ranges) {
		return nil, misuse(want)
	}
	numbers := make([]int, len(words))
	for i, word := range words {
		n, err := strconv.Atoi(word)
		if err != nil || n < ranges[i][0] || n > ranges[i][1] {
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
