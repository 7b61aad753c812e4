package boards

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/config"
)

// digits has one character for each move.
const digits = "123456789abcdefghijklmnopqrstuvwxyz"

// Replay reads the moves played so far, and returns them counted from 0.
// They are numbers from 1 between commas, or else a digit each, and after 9 a letter.
func (g Game) Replay(text string, spec config.Spec) (moves []int, err error) {
	p := g.Start(spec)
	for _, word := range g.splitMoves(text) {
		move := readMove(word)
		if p.Over() || !slices.Contains(p.Moves(nil), move) {
			return nil, fmt.Errorf("move %d of %.20q is not a %s that can be played", len(moves)+1, text, g.Noun)
		}
		p = p.After(move)
		moves = append(moves, move)
	}
	return moves, nil
}

// splitMoves cuts a text into a word for each move. A column of Connect Four is always one digit.
func (g Game) splitMoves(text string) []string {
	separates := func(r rune) bool { return strings.ContainsRune(" ,-.\n", r) }
	fields := strings.FieldsFunc(strings.ToLower(text), separates)
	if strings.Contains(text, ",") && !g.IsConnectFour {
		return fields
	}
	return strings.Split(strings.Join(fields, ""), "")
}

// readMove returns the move that a word names, or -1.
func readMove(word string) int {
	number, err := strconv.Atoi(word)
	if err != nil && len(word) == 1 {
		return strings.Index(digits, word)
	}
	return number - 1
}

// Text writes moves as Replay reads them.
func Text(moves []int) (text string) {
	for _, move := range moves {
		text += digits[move : move+1]
	}
	return text
}
