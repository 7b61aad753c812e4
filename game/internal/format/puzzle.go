package format

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"searchlab/game/puzzle"
	"searchlab/game/run"
)

// A tileRow is a line of a puzzle's file that holds tiles.
type tileRow struct {
	line    int
	tiles   []string
	heading heading // what the words since the last row call it
}

// A heading is what a title says of the tiles under it.
type heading uint8

const (
	noHeading heading = iota
	otherHeading
	startHeading
	goalHeading
)

// readPuzzle reads 9 or 16 tiles, perhaps under a title or their size,
// and perhaps as many again for the goal.
func readPuzzle(f File) (run.Problem, error) {
	const longestFile = 5000
	if len(f.Text) > longestFile || f.isTypedList() {
		return run.Problem{}, errUnfit
	}
	rows := tileRows(f)
	if len(rows) == 0 {
		return run.Problem{}, errUnfit
	}
	boards := splitBoards(withoutSize(rows))
	if !looksLikeTiles(tilesOf(boards[0])) {
		return run.Problem{}, errUnfit
	}

	var positions []puzzle.Puzzle
	for _, board := range boards {
		position, err := parseBoard(f, board)
		if err != nil && f.Ways != "" { // the user has said that these are arcs
			return run.Problem{}, errUnfit
		}
		if err != nil {
			return run.Problem{}, err
		}
		positions = append(positions, position)
	}

	first, last := boards[0][0], boards[len(boards)-1][0]
	p := positions[0]
	switch {
	case first.heading == goalHeading && last.heading == goalHeading:
		return run.Problem{}, f.Errorf(last.line, 0, "this sliding puzzle has a goal, but no tiles to start from")
	case len(boards) == 1:
		return run.Problem{Puzzle: &p}, nil
	case first.heading == goalHeading:
		p.From, p.To = positions[1].From, positions[0].From
		return run.Problem{Puzzle: &p, ReadAs: ", after its goal"}, nil
	case last.heading == otherHeading || last.heading == startHeading:
		return run.Problem{}, f.Errorf(last.line, 0,
			"these tiles could be the goal or a second puzzle: write Goal above them, or keep one puzzle in a file")
	}
	p.To = positions[1].From
	return run.Problem{Puzzle: &p, ReadAs: ", and then its goal"}, nil
}

// tileRows returns the lines of tiles, or nil if the file has more in it than those and a few titles.
func tileRows(f File) (rows []tileRow) {
	const mostTitles = 6
	columnNames := regexp.MustCompile(`(?i)^\W*(from|source|src|u|node1)\W+(to|target|dst|dest\w*|v|node2)\b`)

	titles := 0
	above := noHeading
	for i, line := range f.Lines() {
		line, comment, _ := strings.Cut(line, "#")
		if said := headingOf(comment); said > otherHeading && strings.TrimSpace(line) == "" {
			above = said
		}

		title, tiles := cutTitle(line)
		if title != "" {
			titles++
			above = max(above, headingOf(title))
		}
		headsArcs := title != "" && (f.Ways != "" || columnNames.MatchString(title))
		if titles > mostTitles || headsArcs {
			return nil
		}
		if len(tiles) > 0 {
			rows = append(rows, tileRow{line: i + 1, tiles: tiles, heading: above})
			above = noHeading
		}
	}
	return rows
}

// cutTitle splits a line such as "Goal: 1 2 3". Either part may be missing.
func cutTitle(line string) (title string, tiles []string) {
	isFrame := strings.Contains(line, "--") && strings.Trim(line, "+-| \t") == ""
	if isFrame {
		return "", nil
	}
	if tiles = puzzle.Words(line); allTiles(tiles) {
		return "", tiles
	}
	if end := strings.IndexAny(line, ":="); end > 0 && strings.ContainsFunc(line[:end], unicode.IsLetter) {
		if tiles = puzzle.Words(line[end+1:]); len(tiles) > 1 && allTiles(tiles) {
			return line[:end], tiles
		}
	}
	return line, nil
}

func allTiles(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool {
		return !puzzle.IsBlank(word) && strings.Trim(word, "0123456789") != ""
	})
}

// headingOf goes by the first word that names an end, unless that ends a sentence, as in "Reach the goal".
func headingOf(title string) heading {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) })
	for _, word := range words[:min(len(words), 2)] {
		switch word {
		case "goal", "target", "final", "end", "finish", "solved":
			return goalHeading
		case "start", "starting", "initial", "begin":
			return startHeading
		}
	}
	return otherHeading
}

func tilesOf(rows []tileRow) (tiles []string) {
	for _, r := range rows {
		tiles = append(tiles, r.tiles...)
	}
	return tiles
}

// withoutSize drops a first line that gives the size of the rest, such as 3, 3 3, 8 or 9.
func withoutSize(rows []tileRow) []tileRow {
	count := len(tilesOf(rows[1:]))
	for side := 2; side*side <= count; side++ {
		cells := side * side
		sizes := []string{fmt.Sprint(side), fmt.Sprint(side, side), fmt.Sprint(cells), fmt.Sprint(cells - 1)}
		isWhole := math.Abs(float64(count-cells)) <= 1 || count == 2*cells
		if isWhole && slices.Contains(sizes, strings.Join(rows[0].tiles, " ")) {
			rows[1].heading = max(rows[0].heading, rows[1].heading)
			return rows[1:]
		}
	}
	return rows
}

// splitBoards returns one board, or two if there are the tiles for two, one after the other or side by side.
func splitBoards(rows []tileRow) [][]tileRow {
	count := len(tilesOf(rows))
	side := map[int]int{18: 3, 32: 4}[count]
	if side == 0 {
		return [][]tileRow{rows}
	}
	isNarrower := func(r tileRow) bool { return len(r.tiles) != 2*side }
	sideBySide := !slices.ContainsFunc(rows, isNarrower)

	var first, second []tileRow
	for _, r := range rows {
		cut := min(len(r.tiles), side*side-len(tilesOf(first)))
		if sideBySide {
			cut = side
		}
		if cut > 0 {
			first = append(first, tileRow{line: r.line, tiles: r.tiles[:cut], heading: r.heading})
			r.heading = noHeading
		}
		if cut < len(r.tiles) {
			second = append(second, tileRow{line: r.line, tiles: r.tiles[cut:], heading: r.heading})
		}
	}
	return [][]tileRow{first, second}
}

// looksLikeTiles allows for one slip in a puzzle. A list of arcs or a maze repeats more of its numbers.
func looksLikeTiles(tiles []string) bool {
	const fewest = 4
	different := map[int]bool{}
	hasMarkedBlank := false
	for _, word := range tiles {
		tile, err := strconv.Atoi(word)
		hasMarkedBlank = hasMarkedBlank || err != nil
		if tile <= len(tiles) {
			different[tile] = true
		}
	}

	isWholeBoard := len(tiles) == 9 || len(tiles) == 16
	if isWholeBoard || hasMarkedBlank {
		return len(different) >= max(len(tiles)-1, fewest)
	}
	return len(different) == len(tiles) && len(tiles) >= fewest && different[0]
}

func parseBoard(f File, board []tileRow) (puzzle.Puzzle, error) {
	tiles := tilesOf(board)
	if n := int(math.Sqrt(float64(len(tiles)))); n > 4 && n*n == len(tiles) {
		return puzzle.Puzzle{}, f.Errorf(0, 0, "this is a sliding puzzle of %d by %d, over the limit of 4 by 4", n, n)
	}
	p, err := puzzle.Parse(strings.Join(tiles, " "))
	if err == nil {
		return p, checkSquare(f, board, p.Side)
	}

	line := board[0].line
	if bad, ok := errors.AsType[*puzzle.TileError](err); ok {
		for i := 1; len(tilesOf(board[:i])) <= bad.Cell; i++ {
			line = board[i].line
		}
	}
	return p, f.Errorf(line, 0, "this looks like a sliding puzzle, but %w", err)
}

// checkSquare refuses a board that is drawn in another shape, such as 2 by 8.
func checkSquare(f File, board []tileRow, side int) error {
	isSquareOrList := len(board) == 1 || len(board) == side || len(board) == side*side
	if isSquareOrList {
		return nil
	}
	return f.Errorf(board[0].line, 0, "this sliding puzzle has %d rows: write its tiles in %d rows, or on one line", len(board), side)
}
