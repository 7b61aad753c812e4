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
	if strings.Count(unix(f.Text), "\n") > 4*grid.MaxSide {
		return nil, errRefused
	}

	lines := splitLines(f.Text)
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
	hasTextEnds := p.hasAny("ABSE")
	isLayout := p.has('P') && p.has('%') && !hasTextEnds
	isNamedLayout := f.Ext() == ".lay" && (p.has('P') || !hasTextEnds)
	if isLayout || isNamedLayout {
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
	isMap := func(line string) bool { return strings.EqualFold(strings.TrimSpace(line), "map") }
	isHeight := func(line string) bool { return keyword(line) == "height" }
	return slices.ContainsFunc(lines, isMap) && slices.ContainsFunc(lines, isHeight)
}
