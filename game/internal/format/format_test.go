package format

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"searchlab/game/mazefile"
	"searchlab/game/run"
	"searchlab/game/textfile"
)

// describe writes each state's successors, a maze's cells or a puzzle's ends.
func describe(p run.Problem) string {
	switch {
	case p.Maze != nil:
		_, text, _ := strings.Cut(mazefile.Own(p.Maze), "cells\n")
		if text = strings.ReplaceAll(strings.TrimSpace(text), "\n", "/"); p.Maze.Start >= 0 {
			text += " from " + p.Maze.Name(p.Maze.Start)
		}
		return text
	case p.Puzzle != nil:
		return p.Puzzle.Name(p.Puzzle.From) + " to " + p.Puzzle.Name(p.Puzzle.To)
	}
	var arcs []string
	for _, a := range p.Graph.Arcs {
		arcs = append(arcs, fmt.Sprint(p.Graph.Title(a.From), map[bool]string{false: ">", true: "-"}[a.Both], p.Graph.Title(a.To), ":", a.Cost))
	}
	return strings.Join(arcs, " ")
}

func samples() [][2]string {
	const roads, thin = "S>A:2 A>G:1.5", "#####/#.#x#/#.#.#/#...#/##### from 1,1"
	return [][2]string{
		{"S A 2\nA G 1.5\n", roads},
		{"# roads\nS   A\t2 # short\nA G 1.5\nEND OF INPUT\n", roads},
		{"S A\t2\nA G\t1.5", roads},
		{"S -> A 2\nA -> G 1.5", roads},
		{"3 2\nS A 2\nA G 1.5", roads},
		{"from,to,km,,\nS,A,2,,\n\"A\",\"G\",1.5,,\n,,,,\n", roads},
		{"sep=;\nVon;Nach;Weg\nS;A;2\nA;G;1,5\n", roads},
		{"S\tA\t2\nA\tG\t1,5\n", roads},
		{"S A 2,5\nA G 1,5\n", "S>A:2.5 A>G:1.5"},
		{"Old Mill, East Gate, 2\nEast Gate, Old Mill, 2\nEast Gate, New Quay, 3", "Old Mill-East Gate:2 East Gate>New Quay:3"},
		{"Start Mid 1\nMid End 2\nEnd Start 3", "Start>Mid:1 Mid>End:2 End>Start:3"},
		{"0 1 4\n1 2 3\n2 3 1", "0>1:4 1>2:3 2>3:1"},
		{"S A 1\nA G 1", "S>A:1 A>G:1"},
		{"3 2\n1 2 5\n2 3 1", "1>2:5 2>3:1"},
		{"id,source,target\n0,1,2\n1,2,3", "1>2:1 2>3:1"},
		{"Weight,Target,Type,Source\n2,A,road,S\n1.5,G,road,A", roads},
		{"city1,city2\nS,A\nA,G", "S>A:1 A>G:1"},
		{"S -> A: 2\nA -> G: 1.5", roads},
		{"S A 2;\nA G 1.5;\nEND\n# done", roads},
		{"('S', 'A', 2),\n('A', 'G', 1.5)", roads},
		{"S B 2\nB G 3", "S>B:2 B>G:3"},
		{"S A\nA G\nS C", "S>A:1 A>G:1 S>C:1"},
		{"source,target\nArad,Sibiu\nSibiu,Oradea", "Arad>Sibiu:1 Sibiu>Oradea:1"},
		{"A B\nB C\nB D", "A>B:1 B>C:1 B>D:1"},
		{"A X\nX X\nX B", "..#/#.#/#.x from 0,0"},
		{"1 2\n2 3\n3 4", "1>2:1 2>3:1 3>4:1"},
		{",S,A,G\nS,0,2,\nA,-1,0,1.5\nG,inf,,\n", roads},
		{"   S A G\nS 0 2 0\nA 0 0 1.5\nG 0 0 0", roads},
		{"to;S;A;G\nS;0;2;0\nA;0;0;1,5\nG;0;0;0", roads},
		{",S,G\nS,0,2\nG,2,0", "S-G:2"},
		{",0,1,2\n0,0,1,0\n1,0,0,1\n2,0,0,0", "0>1:1 1>2:1"},
		{`{"S": {"Z": 1, "A": 2}, "A": {}}`, "S>Z:1 S>A:2"},
		{`{"S": [["A", 2]], "A": {"G": {"weight": 1.5}}}`, roads},
		{`{"directed": false, "nodes": [{"id": 7}, {"id": 0}], "edges": [{"source": 0, "target": 7, "cost": 3}]}`, "0-7:3"},
		{`{"nodes": [{"name": "S"}, {"name": "G"}], "links": [{"source": 0, "target": 1, "value": 3}]}`, "S>G:3"},
		{"+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+", thin},
		{"A maze\no--o--o\n|s |g |\no  o  o\n|     |\no--o--o\n\n", thin},
		{"+  +--+\n|  |  |\n+  +  +\n|\n+--+--+", "#.###/#.#.#/#.#.#/#..x./##### from 1,1"},
		{"1 1 1\nS 0 G\n1 1 1", "###/..x/### from 0,1"},
		{"sep=;\nMy maze\n1;1;1\n\n\"S\";0.0;G\n1;1;1\n;;", "###/..x/### from 0,1"},
		{"```\nRoads\nfrom,to,km\nS,A,2\nA,G,1.5\nG,S,1\n```", roads + " G>S:1"},
		{"0 0 1\n1 0 1\n1 0 0", "..#/#.#/#.."},
		{"#####\n#S.D#\n#####", "#####/#..x#/##### from 1,1"},
		{"Maze number 1\n#####\n#A B#\n#####\nMade in 2020", "#####/#..x#/##### from 1,1"},
		{"# a puzzle\n3\n1 2 3\n4 5 6\n7 0 8", "1,2,3,4,5,6,7,0,8 to 1,2,3,4,5,6,7,8,0"},
		{"1,2,3,4,5,6,7,0,8\n0,1,2,3,4,5,6,7,8", "1,2,3,4,5,6,7,0,8 to 0,1,2,3,4,5,6,7,8"},
	}
}

func TestEachKindOfFileHoweverItIsSaved(t *testing.T) {
	t.Parallel()
	for _, sample := range samples() {
		for _, text := range []string{sample[0], strings.ReplaceAll(sample[0], "\n", "\r\n") + "\r\n", "\n" + strings.ReplaceAll(sample[0], "\n", " \r")} {
			p, err := Read(File{File: textfile.File{Name: "a.txt", Text: text}, Ways: map[bool]string{true: "one"}[!strings.Contains(text, "directed")]})
			if err != nil {
				t.Errorf("%q: %v", text, err)
			} else if got := describe(p); got != sample[1] {
				t.Errorf("%q is read as %s: %s, want %s", text, p.ReadAs, got, sample[1])
			}
		}
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"S A 2\nA G 3":                      "Which way",
		"S B 2\nB G far":                    `a.txt:2: the cost of B to G is "far"`,
		"S A x\nA G 2\nS G 9":               "a.txt:1:",
		"S A 2\nA G\nS G 9":                 "a.txt:2: some arcs",
		"1,1,1\nS,,G\n1,1,1\n1,1,0":         "a.txt:2: this row of the maze",
		"S,A,#N/A\nA,G,1\nS,G,4":            "a.txt:1: the cost of S to A",
		"S A 2\nA G -1":                     "negative",
		"S\tA\t1,200\nA\tG\t2":              "decimal or thousands",
		"S 6\nA 4\nB 3":                     "it is a heuristic",
		",S,A,G\nS,0,2,0\nA,0,0,x\nG,0,0,0": "a.txt:3: the cost of A to G",
		",S,A,G\nS,0,2,0\nA,0,0,1":          "ends after 2 rows",
		"{\"S\": {\"A\": 2},\n\"A\": 3}":    "A should give",
		"{\"S\": [],\n]":                    "a.txt:2: this looks like a graph in JSON",
		"+--+--+\n|S |* |\n+--+--+":         "a.txt:2:5:",
		" ___\n|S G|\n|___|":                "underscores",
		"3\n1 2 3\n4 5 5\n7 8 0":            "appears twice",
		"Dear class,\nit is due on Friday.": "a list of arcs, a matrix",
		pngPrefix + "iVBORw0KGgo=":          "damaged",
	} {
		if p, err := Read(File{File: textfile.File{Name: "a.txt", Text: text}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: read as %s, %v; want %s", text, p.ReadAs, err, want)
		}
	}
}

func TestTwoWayAddsOnlyWhatIsMissing(t *testing.T) {
	p, err := Read(File{File: textfile.File{Text: "S A 2\nA S 5\nA G 1"}, Ways: "two"})
	if err != nil || describe(p) != "S>A:2 A>S:5 A-G:1" {
		t.Error(describe(p), err)
	}
}

func asPNG(picture image.Image) File {
	var file bytes.Buffer
	_ = png.Encode(&file, picture)
	return File{File: textfile.File{Name: "a.png", Text: pngPrefix + base64.StdEncoding.EncodeToString(file.Bytes())}}
}

func TestPictures(t *testing.T) {
	t.Parallel()
	rows := []string{"#.###", "#...#", "###.#"}
	for block := 1; block < 6; block++ {
		picture := image.NewNRGBA(image.Rect(0, 0, 5*block+7, 3*block+3)) // with a clear margin
		for y := range 3 * block {
			for x := range 5 * block {
				picture.Set(x+3, y+1, map[byte]color.Color{'#': color.Black, '.': color.White}[rows[y/block][x/block]])
			}
		}
		if p, err := Read(asPNG(picture)); err != nil || describe(p) != "#.###/#...#/###x# from 1,0" {
			t.Errorf("blocks of %d: %v", block, err)
		}
		picture.Set(4, 2, color.NRGBA{R: 255, A: 255})
		if _, err := Read(asPNG(picture)); err == nil || !strings.Contains(err.Error(), "4,2 is neither") {
			t.Errorf("a red pixel: %v", err)
		}
	}
	if _, err := Read(asPNG(image.NewGray(image.Rect(0, 0, 9000, 1)))); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Error(err)
	}
}

func TestEstimates(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"S 6\nOld Mill 4.5\nG 0\nEND OF INPUT":   "6 4.5 0 []",
		"state;h\r\ns;6\r\nOld Mill;4,5\r\n":     "6 4.5 0 []",
		"S: 6\nOld Mill = 4.5":                   "6 4.5 0 []",
		"node,h1,h2\nS,6,5\nOld Mill,4,3\nG,0,0": "0 0 0 [{h1 [6 4 0]} {h2 [5 3 0]}]",
		"S 6\nOld Mil 4":                         `h:2: the graph has no state "Old Mil"`,
		"S 6\nS 4":                               "h:2: S is listed twice",
		"S six\nG 0":                             `h:1: h of S is "six", not a number such as 2 or 1.5`,
	} {
		p, _ := Read(File{File: textfile.File{Text: "S,Old Mill,2\nOld Mill,G,5"}, Ways: "one"})
		g := p.Graph
		err := AddEstimates(g, textfile.File{Name: "h", Text: text})
		got := fmt.Sprint(g.States[0].H, g.States[1].H, g.States[2].H, g.Heuristics)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, sample := range samples() {
		f.Add(sample[0])
	}
	f.Add(asPNG(image.NewGray(image.Rect(0, 0, 3, 3))).Text)
	f.Fuzz(func(t *testing.T, text string) {
		file := textfile.File{Name: "a", Text: text}
		p, err := Read(File{File: file, Ways: "two"})
		if errors.Is(err, errUnfit) || err == nil && p.Maze == nil && p.Graph == nil && p.Puzzle == nil {
			t.Fatal(p, err)
		} else if err == nil {
			describe(p)
		}
		roads, _ := Read(File{File: textfile.File{Text: "S A 2\nA G 1"}, Ways: "one"})
		_ = AddEstimates(roads.Graph, file)
	})
}
