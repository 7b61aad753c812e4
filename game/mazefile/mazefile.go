// Package mazefile reads and writes mazes: Berkeley layouts, CS50 and other
// text mazes, Moving AI maps and scenarios, and Searchlab's own format.
package mazefile

import (
	"slices"
	"strings"

	"searchlab/game/grid"
	"searchlab/game/textfile"
)

// Parse reads a maze in any format. The content decides which, and the name
// only where the content is silent. The maze may lack a start or a goal.
func Parse(f textfile.File) (*grid.Maze, error) {
	if strings.Count(f.Unix(), "\n") > 4*grid.MaxSide {
		return nil, f.Errorf(0, 0, "the maze has more rows than the limit of %d cells a side", grid.MaxSide)
	}

	lines := f.Lines()
	first := slices.IndexFunc(lines, func(line string) bool { return line != "" })
	if first < 0 {
		return nil, f.Errorf(0, 0, "the file is empty")
	}

	top := lines[first]
	switch {
	case keyword(top) == "searchlab" && strings.Contains(strings.ToLower(top), " maze "):
		return parseOwn(f, lines, first)
	case hasMapHeader(lines), keyword(top) == "type" && f.Ext() == ".map":
		return parseMap(f, lines)
	}

	p, err := newPicture(f, lines)
	if err != nil {
		return nil, err
	}
	hasTextEnds := p.hasAny("ABSE")
	isLayout := p.has('P') && p.has('%') && !hasTextEnds && !p.leadsToG()
	isNamedLayout := f.Ext() == ".lay" && (p.has('P') || !hasTextEnds)
	if isLayout || isNamedLayout {
		return p.layout()
	}
	return p.textMaze()
}

// keyword returns the first word of a line, in lower case.
func keyword(line string) string {
	const longest = 20 // bytes, which spares a long row of a maze from being copied

	line = strings.TrimSpace(line)
	if end := strings.IndexAny(line, " \t:="); end >= 0 {
		line = line[:end]
	}
	return strings.ToLower(line[:min(len(line), longest)])
}
