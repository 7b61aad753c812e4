package oldreaders

import (
	"slices"
	"strings"

	"searchlab/game/grid"
	"searchlab/game/mazefile"
	"searchlab/game/textfile"
)

// ReadMaze reads a maze in any format. The content decides which, and the name
// only where the content is silent. The maze may lack a start or a goal.
func ReadMaze(f textfile.File) (*grid.Maze, error) {
	if strings.Count(f.Unix(), "\n") > 4*grid.MaxSide {
		return nil, errRefused
	}
	lines := f.Lines()
	first := slices.IndexFunc(lines, func(line string) bool { return line != "" })
	if first < 0 {
		return nil, errRefused
	}
	switch {
	case keyword(lines[first]) == "searchlab" && strings.Contains(strings.ToLower(lines[first]), " maze "):
		return mazefile.Parse(f) // a format with a header leaves nothing to guess
	case hasMapHeader(lines), keyword(lines[first]) == "type" && f.Ext() == ".map":
		return mazefile.Parse(f)
	}
	p, err := newPicture(f, lines)
	if err != nil {
		return nil, err
	}
	textMarks := p.count['A']+p.count['B']+p.count['S']+p.count['E'] > 0
	if p.count['P'] > 0 && p.count['%'] > 0 && !textMarks || f.Ext() == ".lay" && (p.count['P'] > 0 || !textMarks) {
		return p.layout()
	}
	return p.textMaze()
}

// keyword returns the first word of a line, in lower case.
func keyword(line string) string {
	line = strings.TrimSpace(line)
	if end := strings.IndexAny(line, " \t:="); end >= 0 {
		line = line[:end]
	}
	return strings.ToLower(line[:min(len(line), 20)])
}

func hasMapHeader(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return strings.EqualFold(strings.TrimSpace(line), "map") }) &&
		slices.ContainsFunc(lines, func(line string) bool { return keyword(line) == "height" })
}
