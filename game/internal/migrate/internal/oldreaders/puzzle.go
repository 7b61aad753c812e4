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
	if len(f.Text) > 5000 || f.Ext() == ".arcs" {
		return run.Problem{}, errUnfit
	}
	var words []string
	sizeWords := 0
	for _, line := range f.Lines() {
		line, _, _ = strings.Cut(line, "#")
		words = append(words, strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,;[]()\"\u00a0", r) })...)
		sizeWords = cmp.Or(sizeWords, len(words))
	}
	size := ""
	if sizeWords <= 2 {
		size, words = strings.Join(words[:sizeWords], " "), words[sizeWords:]
	}
	if slices.ContainsFunc(words, func(word string) bool { return strings.Trim(word, "0123456789") != "" }) {
		return run.Problem{}, errUnfit
	}
	different := len(slices.Compact(slices.Sorted(slices.Values(words))))
	if n := int(math.Sqrt(float64(len(words)))); n > 4 && n*n == len(words) && different == n*n && slices.Contains(words, "0") {
		return run.Problem{}, errRefused
	}
	side, fits := map[int]int{9: 3, 18: 3, 16: 4, 32: 4}[len(words)]
	sizes := []string{"", fmt.Sprint(side), fmt.Sprint(side, side), fmt.Sprint(side * side), fmt.Sprint(side*side - 1)}
	if !fits || !slices.Contains(sizes, size) {
		return run.Problem{}, errUnfit
	}
	p, err := parseTiles(side, words[:side*side])
	if err != nil && (size == "" || newTable(f.File).isMaze() || strings.Trim(strings.Join(words, ""), "01") == "") {
		return run.Problem{}, errUnfit
	}
	if goal := words[side*side:]; err == nil && len(goal) > 0 {
		var to puzzle.Puzzle
		to, err = parseTiles(side, goal)
		p.To = to.From
	}
	if err != nil {
		return run.Problem{}, errRefused
	}
	return run.Problem{Puzzle: &p}, nil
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
