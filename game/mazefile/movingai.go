package mazefile

import (
	"errors"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"searchlab/game/grid"
	"searchlab/game/textfile"
)

func hasMapHeader(lines []string) bool {
	isMap := func(line string) bool { return strings.EqualFold(strings.TrimSpace(line), "map") }
	isHeight := func(line string) bool { return keyword(line) == "height" }
	return slices.ContainsFunc(lines, isMap) && slices.ContainsFunc(lines, isHeight)
}

// parseMap reads a Moving AI .map file.
func parseMap(f textfile.File, lines []string) (*grid.Maze, error) {
	size := map[string]int{}
	for i, line := range lines {
		switch key := keyword(line); key {
		case "height", "width":
			n, err := side(strings.Trim(strings.TrimSpace(line)[len(key):], " \t:="))
			if err != nil {
				return nil, f.Errorf(i+1, 0, "the %s %w", key, err)
			}
			size[key] = n
		case "map":
			if len(size) == 2 {
				m := grid.New(size["width"], size["height"])
				return m, readRows(f, lines, i+1, m, mapMark)
			}
		}
	}
	return nil, f.Errorf(0, 0, "a .map file starts with the lines height N, width N and map")
}

func mapMark(m *grid.Maze, c grid.Cell, mark rune) error {
	switch unicode.ToUpper(mark) {
	case '.', 'G', 'S':
	case '@', 'O', 'T':
		m.Terrain[c] = grid.Wall
	case 'W':
		m.Terrain[c] = grid.Sea
	default:
		return fmt.Errorf("%q is not a map mark: use . G S for open, @ O T for blocked or W for water", mark)
	}
	return nil
}

func writeMap(m *grid.Maze) (string, []string) {
	header := fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap\n", m.H, m.W)
	return header + rows(m, func(c grid.Cell) byte { return "...W@"[m.Terrain[c]] }), lost(m, theSea)
}

// A Query is one line of a Moving AI scenario.
type Query struct {
	Line     int
	Map      string // the map's base name
	W, H     int    // its size
	From, To string // cells, as x,y
	Length   float64
}

// NeedsDiagonals reports whether the query's length has a fraction, which four-way moves never give.
func (q Query) NeedsDiagonals() bool {
	const rounding = 1e-4
	return math.Abs(q.Length-math.Round(q.Length)) > rounding
}

// ParseScenario reads a Moving AI .scen file. It has at least one query.
func ParseScenario(f textfile.File) ([]Query, error) {
	var queries []Query
	for i, line := range f.Lines() {
		fields := strings.Fields(line)
		if len(fields) == 0 || keyword(line) == "version" || line[0] == '#' {
			continue
		}

		q, err := parseQuery(fields)
		if err != nil {
			return nil, f.Errorf(i+1, 0, "%w", err)
		}
		q.Line = i + 1
		queries = append(queries, q)
	}

	if len(queries) == 0 {
		return nil, f.Errorf(0, 0, "the scenario has no queries")
	}
	return queries, nil
}

// parseQuery counts the fields from the end, since the map's name may hold spaces.
func parseQuery(fields []string) (Query, error) {
	const (
		width = iota
		height
		fromX
		fromY
		toX
		toY
		length
		count
	)

	nameEnd := len(fields) - count
	if nameEnd < 2 {
		return Query{}, errors.New("a query has 9 fields: bucket, map, width, height, start x and y, goal x and y, length")
	}
	name := strings.Join(fields[1:nameEnd], " ")
	numbers := fields[nameEnd:]

	q := Query{
		Map:  path.Base(strings.ReplaceAll(name, `\`, "/")),
		From: numbers[fromX] + "," + numbers[fromY],
		To:   numbers[toX] + "," + numbers[toY],
	}
	var err error
	if q.W, q.H, err = sides(numbers[width], numbers[height]); err != nil {
		return q, fmt.Errorf("the map's size %w", err)
	}
	q.Length, err = strconv.ParseFloat(numbers[length], 64)
	if err != nil || math.IsNaN(q.Length) || q.Length < 0 {
		return q, fmt.Errorf("the length %q is not a number such as 3.41", numbers[length])
	}
	return q, nil
}
