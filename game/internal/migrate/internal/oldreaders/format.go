package oldreaders

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/textfile"
)

// A File is a file, and the answer to the one question that a file can leave open.
type File struct {
	textfile.File
	Ways string // one or two, if the user has said which way its arcs go
}

// A format reads a file only if all of it fits. It returns errUnfit for a file that is
// plainly something else, and any other error for one of its own kind with a fault in it.
type format func(File) (run.Problem, error)

func formats() []format {
	withCosts := func(f File) (run.Problem, error) { return readArcs(f, true) }
	withoutCosts := func(f File) (run.Problem, error) { return readArcs(f, false) }
	return []format{
		readDeclared, readPNG, readJSON, readPuzzle, readMatrix,
		withCosts, readThinWalls, readTextMaze, withoutCosts,
	}
}

// Read finds the first format that fits.
func Read(f File) (run.Problem, error) {
	if f.Ways != "" && f.Ways != "one" && f.Ways != "two" {
		return run.Problem{}, errRefused
	}
	if strings.HasPrefix(strings.TrimSpace(f.Text), "```") { // as it is copied from a page
		f.Text = regexp.MustCompile("```[a-z]*").ReplaceAllString(f.Text, "")
	}

	for _, read := range formats() {
		if p, err := read(f); !errors.Is(err, errUnfit) {
			return p, err
		}
	}
	return run.Problem{}, errRefused
}

// readDeclared reads the files that say what they are.
func readDeclared(f File) (p run.Problem, err error) {
	switch {
	case strings.HasPrefix(f.Text, pngPrefix):
		err = errUnfit
	case f.Ext() == ".py":
		err = errRefused
	case isDOT(f.File):
		p.Graph, err = parseDOT(f.File)
	case isTree(f.File):
		err = errRefused
	case f.Ext() == ".lay", f.Ext() == ".maze" && !looksThin(f), hasMazeHeader(f.Text):
		p.Maze, err = ReadMaze(f.File)
	default:
		err = errUnfit
	}
	return p, err
}

// readTextMaze gives way to a list of arcs, unless it has both its ends marked and one kind of wall.
func readTextMaze(f File) (run.Problem, error) {
	m, err := readDrawing(f)
	if err != nil {
		return run.Problem{}, errUnfit
	}

	_, err = readArcs(f, false)
	isArcs := err == nil || errors.Is(err, errWhichWay)
	isDoubtful := !hasEnds(m) || wallLetters(f.Text) > 1
	if errors.Is(err, errEstimates) || (isArcs && isDoubtful) {
		return run.Problem{}, errUnfit
	}
	return run.Problem{Maze: m}, nil
}

// wallLetters counts the different letters that could be walls.
func wallLetters(text string) int {
	letters := map[rune]bool{}
	for _, r := range strings.ToUpper(text) {
		if unicode.IsLetter(r) && !strings.ContainsRune("ABS", r) {
			letters[r] = true
		}
	}
	return len(letters)
}

func hasEnds(m *grid.Maze) bool {
	hasGoal := slices.Contains(m.Items, grid.Goal) || slices.Contains(m.Items, grid.Pellet)
	return m.Start != grid.Nowhere && hasGoal
}

// hasMazeHeader reports whether a text begins as our own mazes do, or as a Moving AI map.
func hasMazeHeader(text string) bool {
	const sampleBytes = 200
	header := regexp.MustCompile(`(?i)^\s*(searchlab\s+maze|type\s+octile)\b`)
	return header.MatchString(text[:min(len(text), sampleBytes)])
}

func readDrawing(f File) (*grid.Maze, error) {
	hasUnderscoreWalls := strings.Contains(f.Text, "_") && strings.Contains(f.Text, "|")
	if hasUnderscoreWalls && !strings.ContainsAny(f.Text, "#%+█@*") {
		return nil, errRefused
	}

	closedUp, err := closeUpDigits(f)
	if err != nil {
		return nil, err
	}
	return ReadMaze(closedUp.File)
}

// isTree reports whether a file is meant to be a tree.
func isTree(f textfile.File) bool {
	const (
		comments    = `(\s*#[^\n]*\n)*\s*`
		root        = `([\pL\d_']+\s*=\s*)?(max|min|chance)\s*[(\[]`
		sampleBytes = 4000
	)
	opening := regexp.MustCompile(`(?is)^` + comments + `(searchlab\s+tree\b|` + root + `)`)
	return f.Ext() == ".tree" || opening.MatchString(f.Text[:min(len(f.Text), sampleBytes)])
}
