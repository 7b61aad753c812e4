package puzzle

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// A TileError is a fault in one tile of a position.
type TileError struct {
	Cell  int
	Fault string
}

func (e *TileError) Error() string { return e.Fault }

// Words cuts a text at all that people put between tiles. Nine digits in a row are nine tiles.
func Words(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`,;/|[](){}"'`, r)
	})
	if len(words) == 1 && len(words[0]) == 9 && strings.Trim(words[0], "0123456789"+blanks) == "" {
		return strings.Split(words[0], "")
	}
	return words
}

// blanks are the marks that people write for the blank, besides 0.
const blanks = "_.-*xXbB"

// IsBlank reports whether a word is a mark for the blank, such as _.
func IsBlank(word string) bool {
	isMark := len(word) == 1 && strings.Contains(blanks, word)
	return isMark || word == "__" || word == "None"
}

// Parse reads 9 or 16 tiles, row by row, as a puzzle with the usual goal.
func Parse(text string) (Puzzle, error) {
	words := Words(text)
	side := map[int]int{9: 3, 16: 4}[len(words)]
	if side == 0 {
		return Puzzle{}, fmt.Errorf("a puzzle has 9 or 16 tiles, with 0 for the blank, and this has %d", len(words))
	}

	p := Solved(side)
	p.From = 0
	seen := make([]bool, len(words))
	for cell, word := range words {
		if IsBlank(word) {
			word = "0"
		}
		tile, err := strconv.Atoi(word)
		if err != nil || tile < 0 || tile >= len(words) {
			return p, &TileError{cell, fmt.Sprintf("%q is not a tile from 0 to %d", word, len(words)-1)}
		}
		if seen[tile] {
			return p, &TileError{cell, fmt.Sprintf("tile %d appears twice", tile)}
		}
		seen[tile] = true
		p.From |= Tiles(tile) << (4 * cell)
	}
	return p, nil
}
