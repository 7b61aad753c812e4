// Package classic holds the built-in families of problems, one to a file.
package classic

import (
	"fmt"
	"strconv"
	"strings"

	"searchlab/game/domain"
	"searchlab/game/puzzle"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/game/words"
)

// All lists them.
func All() []domain.Domain {
	return append([]domain.Domain{
		numberLine(),
		uniformTree(),
		pancakes(),
		jugs(),
		river(),
		hanoi(),
		slidingPuzzle(),
	}, generated()...)
}

func slidingPuzzle() domain.Domain {
	return domain.Domain{
		Info:       words.Info{Name: "puzzle", Title: "Puzzle", About: "9 or 16 sliding tiles, row by row, with 0 for the blank."},
		Parameters: "TILES", Example: "1,2,3,0,4,6,7,5,8",
		Open: func(tiles string, _ uint64) (run.Problem, error) {
			p, err := puzzle.Parse(tiles)
			return run.Problem{Puzzle: &p}, err
		},
	}
}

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

func fields(text string) []string {
	return strings.FieldsFunc(textfile.Clean(text), func(r rune) bool { return strings.ContainsRune(", xX×", r) })
}
