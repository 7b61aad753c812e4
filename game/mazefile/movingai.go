package mazefile

import (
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
	return slices.ContainsFunc(lines, func(line string) bool { return strings.EqualFold(strings.TrimSpace(line), "map") }) &&
		slices.ContainsFunc(lines, func(line string) bool { return keyword(line) == "height" })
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
	return header + rows(m, func(c grid.Cell) byte { return "...W@"[m.Terrain[c]] }), lost(m, "sea")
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

// ParseScenario reads a Moving AI .scen file.
func ParseScenario(f textfile.File) ([]Query, error) {
	var queries []Query
	for i, line := range f.Lines() {
		fields := strings.Fields(line)
		if len(fields) == 0 || keyword(line) == "version" || line[0] == '#' {
			continue
		}
		n := len(fields) - 7 // the map's name, before this, may hold spaces
		if n < 2 {
			return nil, f.Errorf(i+1, 0, "a query has 9 fields: bucket, map, width, height, start x and y, goal x and y, length")
		}
		q := Query{Line: i + 1, Map: path.Base(strings.ReplaceAll(strings.Join(fields[1:n], " "), `\`, "/")),
			From: fields[n+2] + "," + fields[n+3], To: fields[n+4] + "," + fields[n+5]}
		var err error
		if q.W, q.H, err = sides(fields[n], fields[n+1]); err != nil {
			return nil, f.Errorf(i+1, 0, "the map's size %w", err)
		}
		if q.Length, err = strconv.ParseFloat(fields[n+6], 64); err != nil || !(q.Length >= 0) {
			return nil, f.Errorf(i+1, 0, "the length %q is not a number such as 3.41", fields[n+6])
		}
		queries = append(queries, q)
	}
	if len(queries) == 0 {
		return nil, f.Errorf(0, 0, "the scenario has no queries")
	}
	return queries, nil
}
