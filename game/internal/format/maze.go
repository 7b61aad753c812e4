package format

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"searchlab/game/grid"
	"searchlab/game/mazefile"
	"searchlab/game/run"
)

// Almost any text could draw a maze, so this file tells a maze from a graph. Package mazefile reads it.

// readTextMaze gives way to a list of arcs, unless it has both its ends marked and one kind of wall.
func readTextMaze(f File) (run.Problem, error) {
	p, err := readMaze(f)
	isDoubtful := !isQuestion(err) && (err != nil || !hasEnds(p.Maze))
	if isDoubtful && looksLikeGraph(f) {
		return p, errUnfit
	}

	_, arcsErr := readArcs(f, false)
	isArcs := arcsErr == nil || isQuestion(arcsErr)
	mayBeArcs := !errors.Is(arcsErr, errUnfit)
	switch {
	case errors.Is(arcsErr, ErrEstimates), err != nil && mayBeArcs:
		return p, errUnfit
	case err != nil:
		return p, err
	case isArcs && (!hasEnds(p.Maze) || wallLetters(f.Text) > 1):
		return p, errUnfit
	case !hasEnds(p.Maze):
		p.ReadAs = "a text maze"
	}
	return p, nil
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

// readMaze reads a maze of 0 and 1, or else any that package mazefile knows.
func readMaze(f File) (p run.Problem, err error) {
	if strings.Contains(f.Text, "_") && strings.Contains(f.Text, "|") && !strings.ContainsAny(f.Text, "#%+█@*") {
		return p, f.Errorf(0, 0, "this maze draws its floors with underscores, which cannot be read: draw its walls with +---+ and |, or as # blocks")
	}
	if p.Maze, err = readDigitMaze(f); !errors.Is(err, errUnfit) {
		return p, err
	}
	p.Maze, err = mazefile.Parse(f.File)
	isBadTable := err != nil && isTable(f) && !strings.ContainsAny(f.Text, "#%")
	if isBadTable || errors.Is(err, mazefile.ErrNoMaze) {
		err = errUnfit
	}
	return p, err
}

// isMaze reports whether a file is a grid of 0s and 1s, or has rows of # that only look like comments.
func (t table) isMaze() bool {
	walls := regexp.MustCompile(`(?m)(^#[# .A-Za-z]?[# .ABSEGabseg]*#[ \t]*\n){3}`)
	return t.isDigits() || walls.MatchString(t.text[:min(len(t.text), tableSampleBytes)]+"\n")
}

// isDigits reports whether a table holds both 0s and 1s, and at most two letters for its ends.
func (t table) isDigits() bool {
	const mostRows = 200
	digits, ends := map[string]bool{}, map[string]bool{}
	for _, r := range t.head(mostRows) {
		for _, field := range r.fields {
			switch field := strings.TrimSuffix(field, ".0"); {
			case field == "0" || field == "1":
				digits[field] = true
			case field == "" || len(r.fields) == 1: // a gap or a title
			case ends[field] || len(field) > 1 || !strings.Contains("ABSEGFD", strings.ToUpper(field)):
				return false
			default:
				ends[field] = true
			}
		}
	}
	return len(digits) == 2 && len(ends) <= 2
}

// isTable reports whether a file has columns of words or numbers, which no maze has.
func isTable(f File) bool {
	t := newTable(f.File)
	head := t.head(3)
	isSingle := func(r row) bool { return len(r.fields) < 2 }
	return t.separator != ' ' && len(head) > 1 && !slices.ContainsFunc(head, isSingle)
}
