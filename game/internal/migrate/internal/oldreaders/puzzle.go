package oldreaders

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/puzzle"
	"searchlab/game/run"
)

// readPuzzle reads 9 or 16 tiles, perhaps after their size, and perhaps as many again for the goal.
func readPuzzle(f File) (run.Problem, error) {
	const mostBytes = 5000
	if len(f.Text) > mostBytes || f.Ext() == ".arcs" {
		return run.Problem{}, errUnfit
	}

	size, words := puzzleWords(f.Text)
	if slices.ContainsFunc(words, func(word string) bool { return strings.Trim(word, "0123456789") != "" }) {
		return run.Problem{}, errUnfit
	}
	if isLargerPuzzle(words) {
		return run.Problem{}, errRefused
	}
	side, fits := map[int]int{9: 3, 18: 3, 16: 4, 32: 4}[len(words)]
	cells := side * side
	sizes := []string{"", fmt.Sprint(side), fmt.Sprint(side, side), fmt.Sprint(cells), fmt.Sprint(cells - 1)}
	if !fits || !slices.Contains(sizes, size) {
		return run.Problem{}, errUnfit
	}

	p, err := parseTiles(side, words[:cells])
	if err != nil {
		isBinary := strings.Trim(strings.Join(words, ""), "01") == ""
		if size == "" || isBinary || newTable(f.File).isMaze() {
			return run.Problem{}, errUnfit
		}
		return run.Problem{}, err
	}

	if len(words) > cells {
		goal, err := parseTiles(side, words[cells:])
		if err != nil {
			return run.Problem{}, err
		}
		p.To = goal.From
	}
	return run.Problem{Puzzle: &p}, nil
}

// puzzleWords cuts a text into words. A first line of only one or two is the size.
func puzzleWords(text string) (size string, words []string) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" \t,;[]()\"\u00a0", r) }
	onFirstLine := 0
	for _, line := range splitLines(text) {
		line, _, _ = strings.Cut(line, "#")
		words = append(words, strings.FieldsFunc(line, isSeparator)...)
		onFirstLine = cmp.Or(onFirstLine, len(words))
	}

	if onFirstLine > 2 {
		return "", words
	}
	return strings.Join(words[:onFirstLine], " "), words[onFirstLine:]
}

// isLargerPuzzle reports whether words are the tiles of a puzzle of more than 4 a side.
func isLargerPuzzle(words []string) bool {
	side := int(math.Sqrt(float64(len(words))))
	different := len(slices.Compact(slices.Sorted(slices.Values(words))))
	return side > 4 && side*side == len(words) && different == len(words) && slices.Contains(words, "0")
}

// parseTiles reads each tile once, row by row, as a puzzle with the usual goal.
func parseTiles(side int, words []string) (puzzle.Puzzle, error) {
	p, seen := puzzle.Solved(side), 0
	p.From = 0
	for cell, word := range words {
		tile, err := strconv.Atoi(word)
		if err != nil || tile >= len(words) || seen>>tile&1 == 1 {
			return p, errRefused
		}
		p.From |= puzzle.Tiles(tile) << (4 * cell)
		seen |= 1 << tile
	}
	return p, nil
}
