package format

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"searchlab/game/run"
	"searchlab/game/textfile"
)

func readOneWay(text string, answers textfile.Answers) (run.Problem, error) {
	return Read(File{File: textfile.File{Name: "a.txt", Text: text}, Ways: "one", Answers: answers})
}

func TestSpellingsOfAGraph(t *testing.T) {
	t.Parallel()
	const nodes = `"nodes": [{"id": "S"}, {"id": "A"}, {"id": "G"}]`
	for want, texts := range map[string][]string{
		"S>A:2 A>G:1.5": {
			"from,to,distance (km),road\nS,A,2,N1\nA,G,1.5,N2",
			",source,target,minutes\n0,S,A,2\n1,A,G,1.5",
			"#,from,to,cost\n1,S,A,2\n2,A,G,1.5",
			"# to from cost\nA S 2\nG A 1.5",
			"Roads;;\n;;\nto_node;from_node;cost\nA;S;2\nG;A;1,5",
			"from\tto\ttime\tcost\nS\tA\t7\t2\nA\tG\t8\t1.5",
			"id,from,to,road,Weg\n1,S,A,N1,2\n2,A,G,,1.5",
			"S,A,2,N1\nA,G,1.5,N2",
			"S A 2 km\nA G 1.5 km", "S A 2 Miles\nA G 1.5 mile", "from,to,cost,size\nS,A,2,M\nA,G,1.5,S",
			"// Roads:\n{\"S\": {\"A\": 2}, // the start\n\"A\": {\"G\": 1.5}}",
			"S-A 2\nA-G 1,5", "S – A: 2\nA – G: 1.5", "S -- A 2\nA -- G 1.5", "S-A,2\nA-G,1.5",
			"S->A: 2\nA->G: 1.5", "Roads\nS → A (2)\nA → G (1.5)", "S -> A [2];\nA -> G = 1.5;",
			"S A (2)\nA G (1.5)",
			"S: A,2\nA: G,1.5\nG:", "S\nG\nS: (A, 2)\nA: (G, 1.5)", "S: A=2\nA: G=1.5\nG: -",
			"S A {'weight': 2}\nA G {'weight': 1.5, 'lit': True}",
			"graph = {\n'S': [('A', 2)], # start\n'A': {'G': 1.5},\n}",
			"Distances,,,\n,s,a,g\nS,0,2,0\nA,0,0,1.5\nG,0,0,0",
			"Ｓ\u00a0A 2\nＡ G 1.5\n\x1a",
			`{` + nodes + `, "links": [{"source": "S", "target": "A ", "km": 2}, {"source": "A", "target": "G", "km": 1.5}]}`,
		},
		"S>A:1 S>G:1 A>G:1": {
			"S A G\nA G", "S,A,G\nA,G,\nG,,", "S: A G\nA: G", "S: A, G\nA: G\nG:", "S -> A, G\nA -> G",
			"from,to,road\nS,A,N1\nS,G,N2\nA,G,N3",
		},
		"S>A:2 S>G:9 A>G:3": {"S A 2 G 9\nA G 3\nG", "S: A,2 G,9\nA: G,3", "S -> A (2), G (9)\nA -> G (3)"},
		"S>Old Mill:2 Old Mill>G:3": {
			"S,Old Mill,2\nold  MILL,G,3", "S -> Old Mill 2\nOld Mill -> G 3", "S: Old Mill 2\nOld Mill: G 3",
		},
		"S>Iași:2 Iași>G:3":               {"S,Ias\u0326i,2\nIași,G,3"},
		"S>Saint-Denis:2 Saint-Denis>G:3": {"S Saint-Denis 2\nSaint-Denis G 3", "S - Saint-Denis 2\nSaint-Denis - G 3"},
		"S>End Street:1 End Street>G:1":   {"from,to\nS,End Street\nEnd Street,G"},
		"S>Room #1:1 Room>G:1":            {"from,to\nS,Room #1\nRoom,G"},
		"Start>End:1 Start>A:1 A>End:1":   {"Start End\nStart A\nA End"},
		"S>A:1.414 A>G:2":                 {"S A 1.414\nA G 2", "S;A;1,4140\nA;G;2", "S;A;1,414\nA;G;2,0", "S;A;1.414\nA;G;2.0"},
		"S>A:1.2 A>G:950.5":               {"S A 1.200\nA G 950.5", "S;A;1,200\nA;G;950,5"},
		"S>A:1.2 A>G:950":                 {"S, A, 1.200\nA, G, 950", "S A 1.2000\nA G 950", "S;A;1,2000\nA;G;950", `{"S": {"A": 1.200}, "A": {"G": 950}}`},
		"S-A:2 A>G:3":                     {"S <-> A 2\nA -> G 3"},
		"1>2:5 2>3:4": {
			"1 -> 2 5\n2 -> 3 4", "1: (2, 5)\n2: (3, 4)", "{1: {2: 5}, 2: {3: 4}}",
			`{"nodes": [{"name": "1"}, {"name": "2"}, {"name": "3"}],
			  "links": [{"source": 0, "target": 1, "value": 5}, {"source": 1, "target": 2, "value": 4}]}`,
		},
		"1>2:1 1>3:1 2>3:1": {"1: 2 3\n2: 3"},
	} {
		for _, text := range texts {
			p, err := readOneWay(text, textfile.Answers{})
			if err != nil {
				t.Errorf("%q: %v", text, err)
			} else if got := describe(p); got != want {
				t.Errorf("%q is read as %s: %s, want %s", text, p.ReadAs, got, want)
			}
		}
	}
}

func TestAGuessNeverChangesAnAnswer(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"from;to;cost\nS;A;1.200\nA;G;950":         `a.txt:2: the cost of S to A is "1.200"`,
		"from;to;cost\nS;A;1,200\nA;G;950":         `a.txt:2: the cost of S to A is "1,200"`,
		"S;A;1,200\nA;G;2,500":                     "For thousands, write 1200. For a decimal, write 1,2000",
		"S;A;+120,000\nA;G;2":                      "thousands",
		"S;A;1,200\nA;G;2,5\nS;G;9.5":              "thousands",
		";S;A;G\nS;0;1,200;0\nA;0;0;3\nG;0;0;0":    "thousands",
		"S: A 1,200; G 9\nA: G 3; S 2":             "thousands",
		"S\tA\t1.200\nA\tG\t950":                   `a.txt:1: the cost of S to A is "1.200"`,
		"S A 950\nA G 1.200":                       `a.txt:2: the cost of A to G is "1.200"`,
		"S A 2 km\nA G 500 m":                      `a.txt:2: this cost is in "m", but an earlier one is in "km"`,
		"from,to,unit,cost\nS,A,h,2\nA,G,min,5":    "in one unit",
		"from,to,cost\nS,**A**,2\nA,G,3":           `"**A**" cannot name a state`,
		"S A 1.200\nA G 4,5":                       "thousands",
		"from,to,cost\nS,A,2,5\nA,G,1,5":           "line 2 does not fit",
		"from,to,cost,road\nS,A,,N1\nA,G,3,N2":     "a.txt:2: some arcs",
		"from,to,toll\nS,A,$2\nA,G,$3":             "a.txt:2: the cost",
		"from,to,cost,oneway\nS,A,2,no\nA,G,3,yes": `"oneway" cannot be read`,
		"from,to,cost,note\nS,A,2,\"x\nA,G,3,y":    "a.txt:2: a quotation mark",
		"weight,a,b\n5,1,2\n6,2,3":                 "a.txt:1: this header",
		"3 2\n1 2\n2 3":                            "a.txt:1: this line could be an arc",
		"A G\nS A 2\nS G 9":                        "a.txt:1: some arcs",
		"S A 2\nA G 3\nEnd G":                      "a.txt:3: some arcs",
		"S A 2\na G 3":                             "a.txt:2: a here and A on line 1",
		"S A 0.0000001\nA G 3":                     "rounds to 0",
		"S -> A 2\nA -> G":                         "a.txt:2: some arcs",
		"S -> A 2\nA G 3\nS -> G 9":                "line 2 does not fit",
		"S A 2\nA -> G 3\nS -> G 9":                "a.txt:1:",
		"S -> A -> G\nS -> G":                      "line 1 does not fit",
		"S: A 2, G\nA: G 3":                        "a.txt:1: some arcs",
		"S 4 A 2 G 9\nA 3 G 3\nG 0":                "line 1 does not fit",
		"S A 2 G\nA G 3\nB G 1":                    "line 1 does not fit",
		"0,S,A,2\n1,A,G,3\n2,S,G,9":                "need a header",
		",S,A,G":                                   "line 1 does not fit",
		"2,S,A\n3,A,G\n9,S,G":                      "line 1 does not fit",
		"S,A,road\nA,G,path":                       "line 1 does not fit",
		"S A {'weight': 2}\nA G {}":                "a.txt:2: the arc from A to G has no weight",
		",S,A,G\nS,0,0,9\nA,inf,0,3\nG,inf,inf,0":  "a.txt:2: a 0 here",
		",S,A,G\nS,0,2,9\nA,0,3\nG,0,0,0":          "line 3 does not fit",
		`{"S": {"A": 2}, "A": ["G"]}`:              "has no weight",
		`{"S": ["A", 2], "A": ["G", 3]}`:           "should give its successors",
		`{"S": {"A": 2, "A": 5}}`:                  "lists A twice",
		`{"S": 4, "A": 3}`:                         "it is a heuristic",
		`{"nodes": [{"id": "S"}], "links": [{"source": "S", "target": "B"}]}`: "not among the nodes",
		`{"nodes": [{"id": "S", "h": 1}, {"id": "A"}], "links": []}`:          "no h for A",
	} {
		p, err := readOneWay(text, textfile.Answers{})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "maze") {
			t.Errorf("%q: read as %s, %v; want %s", text, p.ReadAs, err, want)
		}
	}
}

func TestEachChoiceAnswersItsQuestion(t *testing.T) {
	t.Parallel()
	const either = "S>A:2 A>G:3, S>A:7 A>G:8, S>A:1 A>G:1"
	for text, want := range map[string]string{
		"from,to,km,minutes\nS,A,2,7\nA,G,3,8": either,
		"from,to,km,km\nS,A,2,7\nA,G,3,8":      either,
		"S A 2 7\nA G 3 8":                     either,
		"1: 2 5\n2: 3 4":                       "1>2:5 2>3:4, 1>2:1 1>5:1 2>3:1 2>4:1",
		`{"S": {"A": {"km": 2, "time": 7}}, "A": {"G": {"km": 3, "time": 8}}}`: either,
	} {
		_, err := readOneWay(text, textfile.Answers{})
		question, asks := errors.AsType[*textfile.Question](err)
		if !asks {
			t.Errorf("%q: %v, want a question", text, err)
			continue
		}

		var readings []string
		for _, choice := range question.Choices {
			p, err := readOneWay(text, textfile.Answers{Cost: choice.Answer})
			if err != nil {
				t.Fatalf("%q with %s: %v", text, choice.Answer, err)
			}
			readings = append(readings, describe(p))
		}
		if got := strings.Join(readings, ", "); got != want {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}

func TestEachExampleWorks(t *testing.T) {
	t.Parallel()
	for _, s := range []shape{arcList, arrowList, neighbourList, edgeList, costMatrix, jsonGraph} {
		p, err := readOneWay(s.example, textfile.Answers{})
		if err != nil || p.Graph.Start < 0 || len(p.Graph.Goals()) != 1 || strings.Count(s.example, "\n") != 2 {
			t.Errorf("%s: %v", s.name, err)
		}
	}
}

func TestSpellingsOfATableOfH(t *testing.T) {
	t.Parallel()
	const whole = "4 3 0"
	for text, want := range map[string]string{
		estimateTable.example:                     whole,
		`{"S": 4, "A": 3}`:                        whole,
		"h = {'S': 4, 'A': 3, 'G': 0}":            whole,
		"h(S) = 4\nh(A) = 3":                      whole,
		"h(S)=4, A=3; h(G)=0":                     whole,
		"state, h\nS, 4\nA, 3":                    whole,
		"S 4, A 3, G 0":                           whole,
		"h,state\n4,S\n3,A\n0,G":                  whole,
		"state,h,remark\nS,4,note: far\nA,3,\nG,": whole,
		"Guesses,,\n,node,h\n0,S,4\n1,A,3":        whole,
		"Distance to G\nＳ\t4\na\t3":               whole,
		"A 3":                                     "0 3 0",
		"S 4\nG 0":                                "h: there is no h for A",
		`{"S": 4, "G": 0}`:                        "h: there is no h for A",
		"state,h\nS,4\nA,\nG,0":                   "h:3: A has no h",
		"S,4,5\nA,3,2":                            "h:1: this looks like a table of h",
		"S, 1.414\nA, 950":                        "1.414 950 0",
		"S;1,200\nA;3":                            `h:1: h of S is "1,200"`,
		"S 1.200\nA 950":                          `h:1: h of S is "1.200"`,
		"S;1.200\nA;3":                            `h:1: h of S is "1.200"`,
	} {
		p, _ := readOneWay(arcList.example, textfile.Answers{})
		states := p.Graph.States
		err := AddEstimates(p.Graph, textfile.File{Name: "h", Text: text})
		got := fmt.Sprint(states[0].H, states[1].H, states[2].H)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}
