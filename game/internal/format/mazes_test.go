package format

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"searchlab/game/textfile"
)

func TestMazesAndPuzzlesAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	const (
		thin    = "#####/#.#x#/#.#.#/#...#/##### from 1,1"
		oneMove = "1,2,3,4,5,6,7,0,8 to 1,2,3,4,5,6,7,8,0"
		toZero  = "1,2,3,4,5,6,7,0,8 to 0,1,2,3,4,5,6,7,8"
	)
	for text, want := range map[string]string{
		"+-------+\n| S | G |\n+   +   +\n|       |\n+-------+": thin,
		"┌───┬───┐\n│ S │ G │\n│   ╵   │\n│       │\n└───────┘": thin,
		"+--+--+\n|S |  |\n+  +  +\n|\n+--+--+":                 "#####/#.#.#/#.#.#/#..x./##### from 1,1",
		"+  +--+\n|S |  |\n+  +  +\n|\n+--+--+":                 "#.###/#.#.#/#.#.#/#..x./##### from 1,1",
		"+-----+\n|S # G|\n|     |\n+-----+":                    "#######/#..#.x#/#.....#/####### from 1,1",
		"0 0 3 0\n0 0 1 0 0\n1 0 0 0 1":                         "..#../#...#",
		"2 5\n00100\n10001":                                     "..#../#...#",
		"# - #\n# - -\n# # #":                                   "#.#/#../###",
		"XXXX\nS__G\nXXXX":                                      "####/...x/#### from 0,1",
		"%%%%%\n%P G%\n%%%%%":                                   "#####/#..x#/##### from 1,1",
		"%%%%%\n%P.G%\n%%%%%":                                   "#####/#.*g#/##### from 1,1",

		"Puzzle 1\n1 2 3\n4 5 6\n7 _ 8":                           oneMove,
		"+-+-+-+\n|1|2|3|\n|4|5|6|\n|7|x|8|\n+-+-+-+":             oneMove,
		"Start: 1 2 3 4 5 6 7 0 8\nGoal: 0 1 2 3 4 5 6 7 8":       toZero,
		"Goal\n0 1 2\n3 4 5\n6 7 8\nStart\n1 2 3\n4 5 6\n7 0 8":   toZero,
		"# goal\n0 1 2 3 4 5 6 7 8\n# start\n1 2 3 4 5 6 7 0 8":   toZero,
		"Start   Goal\n1 2 3   0 1 2\n4 5 6   3 4 5\n7 0 8 6 7 8": toZero,
	} {
		p, err := Read(File{File: textfile.File{Name: "a.txt", Text: text}})
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := describe(p); got != want {
			t.Errorf("%q is read as %s, want %s", text, got, want)
		}
	}
}

func TestDoubtfulMazesAndPuzzlesAreRefused(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"1 2 3\n4 5 6\n7 0 7":             "a.txt:3: this looks like a sliding puzzle, but tile 7 appears twice",
		"1 2 3\n4 _ 6":                    "9 or 16 tiles",
		"1 2 3 / 4 _ 6":                   "9 or 16 tiles",
		"0,#DIV/0!,1,0\nS,0,1,0\n1,0,0,G": "a.txt:1: this row of the maze",
		"S,0,1,0\n1,0,0,G\n0,none,0,0":    "a.txt:3: this row of the maze",
		"Goal\n123456780":                 "no tiles to start from",
		"0010\n0200\n0003\n1000":          "a.txt:2: this row of the maze",
		"0010\n0200\n0003":                "a.txt:2:2: '2' is not",
		"0010\n010\n0001":                 "a.txt:2: this row of the maze",
		"#####\n#S..#\n#. G#":             "could be the floor",

		"3 3\n1 2 5\n2 3 1\n1 3 9":                 "Which way",
		"Puzzle 1\n123456708\nPuzzle 2\n123456078": "a.txt:4: these tiles could be the goal",
	} {
		if _, err := Read(File{File: textfile.File{Name: "a.txt", Text: text}}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
}

func TestAMazeWithAPathOnlyOverOnesAsks(t *testing.T) {
	t.Parallel()
	for _, f := range []File{
		{File: textfile.File{Text: "S,1,0\n0,1,G"}},
		{File: textfile.File{Text: "110\n011"}, From: "0,0", To: "2,1"},
	} {
		_, err := Read(f)
		if question, ok := errors.AsType[*textfile.Question](err); !ok || question.Topic != textfile.Floor {
			t.Errorf("%q: %v", f.Text, err)
		}
		for floor, want := range map[string]string{"0": "#./.#", "1": "..#/#."} {
			f.Answers.Floor = floor
			if p, err := Read(f); err != nil || !strings.Contains(describe(p), want) {
				t.Errorf("%q with the floor %s: %v", f.Text, floor, err)
			}
		}
	}
}
