package scenes

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
)

func (u *user) saveAs(path string) {
	u.t.Helper()
	u.see("In /")
	u.enter(path)
	u.see("Saved ")
}

func (u *user) openFile(path string) {
	u.press("Ctrl+O")
	u.see("In /")
	u.enter(path)
}

func TestAMazeIsLoadedSteppedEditedSavedAndReopened(t *testing.T) {
	parallel(t)
	path := write(t, "class.txt", "#########\r\n#A     B#\r\n#       #\r\n#########\r\n")
	u := newUser(t, config.Spec{Scene: "arcade"})
	u.openFile(path)
	u.see("Maze: class.txt")
	u.press("Home", ".", ".")
	u.see("picks (2, 1)")
	u.press(",")
	u.see("picks (1, 1)")
	u.press("End")
	u.see("path of 6 steps")
	u.tap(u.cell(4, 1))
	u.see("path of 8 steps") // with no key pressed
	u.tap(u.cell(4, 2))
	u.see("There is no path")
	u.press("Ctrl+Z")
	u.see("path of 8 steps")

	edited, copied := u.maze(), filepath.Join(filepath.Dir(path), "b.maze")
	u.click("File", "Save…")
	u.saveAs(copied)
	u.click("Maze: ", "Lagoon")
	u.see("Maze: Lagoon")
	u.openFile(copied)
	u.see("Maze: b.maze")
	if !u.maze().Equal(edited) {
		t.Error("the maze came back changed")
	}
}

func TestThePickerGoesToARootAndTakesAQuotedPath(t *testing.T) {
	parallel(t)
	path := write(t, "my maze.txt", "#####\n#A B#\n#####\n")
	u := newUser(t, config.Spec{Scene: "maze"})
	u.press("Ctrl+O")
	u.click("Go to", "/")
	u.see("bin/")
	u.enter(`"` + path + `"`)
	u.see("Maze: my maze.txt")
}

func TestABadFileLeavesTheWorkAlone(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "maze"})
	before := u.maze()
	u.openFile(write(t, "two.lay", "%%%%\n%PP%\n%%%%\n"))
	u.see("two.lay:2:3")
	if !u.maze().Equal(before) {
		t.Error("the maze changed")
	}
}

func TestATypedHeuristicIsAuditedAsItIsTyped(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "maze"})
	u.click("h: Manhattan", "Type your own")
	u.press("d", "x")
	u.see("The heuristic is admissible.")
	u.press("*", "9")
	u.see("is not admissible")
}

func TestAGraphIsDrawnSearchedSavedAndReopened(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "graph"})
	u.click("Graph: ", "New")
	corner := u.area().Centre().Sub(canvas.Pt(400, 100))
	s, a, g := corner, corner.Add(canvas.Pt(150, 160)), corner.Add(canvas.Pt(300, 0))
	u.tap(s)
	u.see("name")
	u.press("Tab")
	u.enter("4")
	u.see("h 4")
	u.drag(s, a)
	u.enter("2")
	u.tap(g)
	u.enter("G")
	u.press("Enter")
	u.drag(a, g)
	u.enter("-3")
	u.see("negative")
	u.click("Erase") // the card's
	u.drag(a, g)
	u.enter("3")
	u.drag(s, g)
	u.enter("9")
	u.click("Search: ", "UCS")
	u.press("End")
	u.see("path of 2 steps that costs 5")

	drawn, path := u.saved().Text, filepath.Join(t.TempDir(), "exam.dot")
	u.press("Ctrl+S")
	u.saveAs(path)
	u.click("Graph: ", "New")
	u.openFile(path)
	u.see("Graph: exam.dot")
	if u.saved().Text != drawn {
		t.Errorf("drew\n%s\nand got back\n%s", drawn, u.saved().Text)
	}
}

func TestTheQuizAndTheTraceCheckGiveReasons(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "tiny-graph"}, Search: config.Search{Algo: "ucs"}})
	u.click("Quiz me", "Which node is next?", "S d")
	u.see("No. The search picks the lowest value first. p has g = 1, and d has g = 3")
	u.click("S p")
	u.see("1 right, 1 wrong")
	u.click("End quiz", "Quiz me", "Check my trace")
	u.enter("S p d e")
	u.see("Step 4 is wrong")
}

func TestThePuzzleIsSlidHintedAndSolved(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Source: config.Source{Problem: "puzzle:1,2,3,4,0,6,7,5,8"}})
	u.click("Hint")
	u.see("Slide tile 5. With best play, 2 moves to go")
	u.press("Up", "Left")
	u.see("Solved, in 2 moves")
	u.click("Type a position")
	u.enter("213456780")
	u.see("cannot be solved")
	u.click("Type a position")
	u.enter("867254301")
	u.press("End")
	u.see("found a path of 31 steps")
}

func TestAHardPuzzleGetsAQuickHintFirst(t *testing.T) {
	parallel(t)
	const quickHint = "This may not be the shortest way."
	const takesMinutes = "puzzle:1,5,9,13,2,6,10,14,3,7,11,15,4,8,12,0"
	u := newUser(t, config.Spec{Source: config.Source{Problem: takesMinutes}})
	u.click("Hint")
	u.see(quickHint)
	u.click("Stop")
	u.find("Hint")
	u.see(quickHint)

	u.press("Down")
	u.see("You have made 1 move")
	u.press("h")
	u.see(quickHint)
}

func TestALongProofOffersAQuickSolution(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{
		Source: config.Source{Problem: "puzzle:1,5,9,13,2,6,10,14,3,7,11,15,4,8,12,0"},
		Search: config.Search{Heuristic: "manhattan"},
	})
	u.press("End")
	u.see("Searching: ")
	u.click("Quick solution")
	u.press("End")
	u.see("Solved, in 108 moves. This is a quick solution")
	u.click("Search again")
	u.see("Searching: ")
	u.click("Stop")
	u.see("Slide the tiles into order")
}

func TestEveryDemoReopensWhereItWasSaved(t *testing.T) {
	parallel(t)
	for _, spec := range []config.Spec{
		{
			Scene:    "arcade",
			Source:   config.Source{Problem: "haunt"},
			Players:  config.Players{Agent: "expectimax", GhostKind: "hunting", Seed: 3},
			Progress: config.Progress{Step: 5},
		},
		{
			Scene:    "maze",
			Source:   config.Source{Problem: "lagoon"},
			Search:   config.Search{Algo: "ucs", Course: "cs50"},
			Progress: config.Progress{Step: 40},
		},
		{Scene: "graph", Source: config.Source{Problem: "romania", To: "Iasi"}, Progress: config.Progress{Step: 4}},
		{
			Scene:    "puzzle",
			Source:   config.Source{Problem: "puzzle:8,6,7,2,5,4,3,0,1"},
			Progress: config.Progress{Step: 7},
		},
		{Scene: "tictactoe", Source: config.Source{Text: "15"}, Progress: config.Progress{Step: 6}},
		{
			Scene:    "gametree",
			Source:   config.Source{Text: "[[1,2],[0,7]]", MinFirst: true},
			Progress: config.Progress{Step: 3},
		},
		{
			Scene:    "connect4",
			Source:   config.Source{Text: "4455"},
			Search:   config.Search{Depth: 2},
			Players:  config.Players{You: config.BothSides},
			Progress: config.Progress{Step: 2},
		},
		{Scene: "lessons", Source: config.Source{Problem: "costs"}, Progress: config.Progress{Step: 2}},
	} {
		t.Run(spec.Scene, func(t *testing.T) {
			u := newUser(t, config.Spec{Source: config.Source{Problem: write(t, "a.demo", config.Demo(spec))}})
			u.until("the step", func() bool { return u.saved().Step == spec.Step })
			path := filepath.Join(t.TempDir(), "b.demo")
			u.click("File", "Save demo")
			u.saveAs(path)
			data, _ := os.ReadFile(path)
			for line := range strings.Lines(config.Demo(spec)) {
				if field := strings.TrimRight(line, ",\n"); !strings.Contains(string(data), field) && !strings.Contains(field, "searchlab_demo") {
					t.Errorf("the saved demo lacks %s:\n%s", field, data)
				}
			}
		})
	}
}

func TestBeamSearchOnPancakesIsQuizzedAndRaced(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "graph"})
	u.click("Graph: ", "Pancakes", "Change")
	u.enter("3,1,2")
	u.click("Search: ", "More", "Beam", "Options", "Width 2", "1")
	u.click("Quiz me", "Which node is next?", "2,1,3")
	u.see("1 right, 0 wrong")
	u.click("End quiz", "Race")
	u.press("End")
	u.see("Beam: cost 5, 3 explored. A*: cost 5")
}

func TestThePuzzleSavesNoLineOfASearchThatIsNotOnShow(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{
		Scene:    "puzzle",
		View:     config.View{Watch: true, ByLine: true},
		Progress: config.Progress{Step: 2, Line: 1},
	})
	if line := u.saved().Line; line != 1 {
		t.Fatalf("the search is saved at line %d", line)
	}
	u.click("Watch it search")
	if line := u.saved().Line; line != 0 {
		t.Errorf("the moves are saved at line %d", line)
	}
}
