// Package format reads the files that people bring.
// Each kind has one small reader, and they are tried in order.
package format

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"searchlab/game/gametree"
	"searchlab/game/graph"
	"searchlab/game/mazefile"
	"searchlab/game/run"
	"searchlab/game/textfile"
)

// A File is a file, and the answers to the questions that it leaves open.
type File struct {
	textfile.File
	Ways    string // one or two, if the user has said which way its arcs go
	Answers textfile.Answers

	From, To string // the ends, if the user gives them
}

// isTypedList reports whether the file's name says that it is a list of arcs, as the window's typed one does.
func (f File) isTypedList() bool { return f.Ext() == ".arcs" }

// A format reads a file only if all of it fits. It returns errUnfit for a file that is
// plainly something else, and any other error for one of its own kind with a fault in it.
type format struct {
	name string // as in "read as ...", or "" if the file says what it is
	read func(File) (run.Problem, error)
}

var errUnfit = errors.New("it is another kind of file")

func isQuestion(err error) bool {
	_, is := errors.AsType[*textfile.Question](err)
	return is
}

func formats() []format {
	return []format{
		{"", readDeclared},
		{"a picture of a maze", readPNG},
		{"a graph in JSON", readJSON},
		{"a sliding puzzle", readPuzzle},
		{"a matrix of costs, from each row to each column", readMatrix},
		{"a list of arcs from networkx", readEdgeList},
		{"a list of states and where each leads", readMarked},
		{"a list of states and their neighbours", readNeighbours},
		{"a list of arcs with costs", func(f File) (run.Problem, error) { return readArcs(f, true) }},
		{"a maze of thin walls, two cells to a room", readThinWalls},
		{"", readTextMaze},
		{"a list of arcs that each cost 1", func(f File) (run.Problem, error) { return readArcs(f, false) }},
	}
}

// Read opens a file in the first format that fits. If the file could mean several things, the error is
// a *textfile.Question. The problem's ReadAs names the format, unless that is plain from the file.
func Read(f File) (run.Problem, error) {
	if f.Ways != "" && f.Ways != textfile.OneWay && f.Ways != textfile.TwoWay {
		return run.Problem{}, fmt.Errorf("arcs go one way or two, not %q", f.Ways)
	}
	if strings.HasPrefix(strings.TrimSpace(f.Text), "```") { // as it is copied from a page
		f.Text = regexp.MustCompile("```[a-z]*").ReplaceAllString(f.Text, "")
	}
	if f.isTypedList() {
		f.Text = unmix(f.File)
	}

	for _, kind := range formats() {
		if p, err := kind.read(f); !errors.Is(err, errUnfit) {
			p.ReadAs = kind.name + p.ReadAs
			return p, err
		}
	}
	return run.Problem{}, explainMisfit(f)
}

// readDeclared reads the files that say what they are.
func readDeclared(f File) (p run.Problem, err error) {
	switch {
	case strings.HasPrefix(f.Text, pngPrefix):
		err = errUnfit
	case f.Ext() == ".py":
		err = f.Errorf(0, 0, "%w", textfile.ErrPython)
	case regexp.MustCompile(`(?i)^\s*searchlab\s+(assignment|answers)\b`).MatchString(f.Text):
		err = f.Errorf(0, 0, "this file is homework, and not a problem to search")
	case graph.IsDOT(f.File) && !isJSON(f.File):
		p.Graph, err = graph.ParseDOT(f.File, f.Answers)
	case regexp.MustCompile(`^\s*[hH] ?\(`).MatchString(f.Text):
		err = f.Errorf(0, 0, "%w", ErrEstimates)
	case gametree.Is(f.File):
		err = f.Errorf(0, 0, "this is a game tree: give it to searchlab move tree, or open it in the window")
	case f.Ext() == ".lay", f.Ext() == ".maze" && !looksThin(f), hasMazeHeader(f.Text):
		p.Maze, err = mazefile.Parse(f.File)
	default:
		err = errUnfit
	}
	return p, err
}
