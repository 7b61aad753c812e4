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
	case f.Ext() == ".lay", f.Ext() == ".maze" && !looksThin(f),
		regexp.MustCompile(`(?i)^\s*(searchlab\s+maze|type\s+octile)\b`).MatchString(f.Text[:min(len(f.Text), 200)]):
		p.Maze, err = ReadMaze(f.File)
	default:
		err = errUnfit
	}
	return p, err
}

// readTextMaze gives way to a list of arcs, unless it has both its ends marked and one kind of wall.
func readTextMaze(f File) (run.Problem, error) {
	p, err := readMaze(f)
	_, arcsErr := readArcs(f, false)
	switch isArcs := arcsErr == nil || errors.Is(arcsErr, errWhichWay); {
	case errors.Is(arcsErr, errEstimates),
		err != nil && !errors.Is(arcsErr, errUnfit),
		isArcs && (!hasEnds(p.Maze) || wallLetters(f.Text) > 1):
		return p, errUnfit
	}
	return p, err
}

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
	return m.Start != grid.Nowhere && (slices.Contains(m.Items, grid.Goal) || slices.Contains(m.Items, grid.Pellet))
}

func readMaze(f File) (p run.Problem, err error) {
	if strings.Contains(f.Text, "_") && strings.Contains(f.Text, "|") && !strings.ContainsAny(f.Text, "#%+█@*") {
		return p, errRefused
	}
	drawing, err := closeUpDigits(f)
	if err != nil {
		return p, err
	}
	p.Maze, err = ReadMaze(drawing.File)
	if err != nil && drawing == f && isTable(f) && !strings.ContainsAny(f.Text, "#%") {
		err = errRefused
	} else if errors.Is(err, errNoMaze) {
		err = errUnfit
	}
	return p, err
}

func isTree(f textfile.File) bool {
	opening := regexp.MustCompile(`(?is)^(\s*#[^\n]*\n)*\s*(searchlab\s+tree\b|([\pL\d_']+\s*=\s*)?(max|min|chance)\s*[(\[])`)
	return f.Ext() == ".tree" || opening.MatchString(f.Text[:min(len(f.Text), 4000)])
}
