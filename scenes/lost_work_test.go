//go:build !window

package scenes

import (
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/run"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/searchview"
)

func (u *user) drop(pathOrLink string) {
	u.hands.(*scripted).in.Dropped = []string{pathOrLink}
	u.pass()
	u.settle()
}

func TestASettingLeavesWithItsProblemAndComesBackWithIt(t *testing.T) {
	t.Parallel()
	u := newUser(t, config.Spec{Scene: "tictactoe", Players: config.Players{You: config.SecondSide}})
	u.see("Your move, as O")
	u.click("Quiz me", "Tree", "Type your own…")
	u.enter("[[3,12,8],[2,4,6],[14,5,2]]")
	u.press("End")
	u.see("MAX picks the first branch, worth 3")
	u.click("Undo")
	if !u.saved().MinFirst {
		t.Error("MIN does not move first again")
	}
}

func TestADemosSettingsAreOnlyLent(t *testing.T) {
	t.Parallel()
	u, settings := keptUser(t, config.Spec{Scene: "graph", Search: config.Search{Course: "cs50"}})
	u.drop(write(t, "a.demo", config.Demo(config.Spec{
		Scene:  "graph",
		Source: config.Source{Problem: "detour"},
		Search: config.Search{Algo: "dfs", Depth: 1, Course: "cs188"},
	})))
	u.click("Search: ", "BFS")
	u.app.Close()

	u = userWith(t, settings, config.Spec{})
	u.click("Graph: ", "Romania")
	if got := u.saved(); got.Algo != "bfs" || got.Depth != 0 || got.Course != "cs50" {
		t.Errorf("after the demo: %s", inJSON(got))
	}
	u.click("Undo")
	if got := u.saved(); got.Problem != "detour" || got.Depth != 1 || got.Course != "cs188" {
		t.Errorf("after Undo: %s", inJSON(got))
	}
}

func TestEachMoveIsExplainedByTheSearchThatMadeIt(t *testing.T) {
	t.Parallel()
	u, settings := keptUser(t, config.Spec{Scene: "connect4"})
	u.click("Level: ", "Easy")
	u.press("4")
	u.see("looked 1 move ahead")
	u.click("Level: ", "Hard")
	u.expectKept(settings)
	userWith(t, copyOf(t, settings), config.Spec{}).see("looked 1 move ahead")
}

func TestAWonGameAndItsTallyAreKept(t *testing.T) {
	t.Parallel()
	u, settings := keptUser(t, config.Spec{Scene: "connect4", Players: config.Players{You: config.BothSides}})
	u.press("1", "2", "1", "2", "1", "2", "1")
	u.expectKept(settings)
	u.click("New game")
	u.expectKept(settings)
	userWith(t, copyOf(t, settings), config.Spec{}).see(" 1 · draws 0")
}

func TestAQuizKeepsItsAnswersAndALeafItsName(t *testing.T) {
	t.Parallel()
	answers := &config.Working{Windows: true, Answers: []config.Answer{
		{Value: "3"},
		{Moves: []int{0}, Value: "≤3", Alpha: "-Inf", Beta: "3"},
		{Moves: []int{1, 1}, Cut: true},
	}}
	u, settings := keptUser(t, config.Spec{
		Scene:    "gametree",
		Source:   config.Source{Text: "[[a=3,12],[2,4]]"},
		Progress: config.Progress{Quiz: true},
	})
	if err := u.app.Show(config.Spec{
		Scene:    "gametree",
		Source:   config.Source{Text: "[[a=3,12],[2,4]]"},
		Progress: config.Progress{Quiz: true, Working: answers},
	}); err != nil {
		t.Fatal(err)
	}
	u.expectKept(settings)

	u.press("End")
	u.tap(u.findIn(u.area(), "12"))
	u.enter("13")
	u.press("End")
	u.tap(u.findIn(u.area(), "a").Add(canvas.Pt(0, -22)))
	u.see("Change the value")
	u.enter("5")
	got := u.saved()
	if !strings.Contains(strings.ReplaceAll(got.Text, " ", ""), "a=5,13") || inJSON(config.Spec{Progress: config.Progress{Working: got.Working}}) != inJSON(config.Spec{Progress: config.Progress{Working: answers}}) {
		t.Error(inJSON(got))
	}
}

func TestTypingAgainKeepsWhatWasDrawn(t *testing.T) {
	t.Parallel()
	u := newUser(t, config.Spec{Scene: "graph", View: config.View{Pane: "graph"}})
	u.click("Type")
	u.enter("S A 2")
	u.enter("A G 3")
	u.click("Draw it")
	graphNow := func() run.Problem { p, _ := lab.New().Open(u.saved()); return p }
	place := func(state int) canvas.Point {
		g := graphNow().Graph
		return searchview.PlaceGraph(g, searchview.Extent(g), u.area(), canvas.Camera{}).At(state)
	}
	u.click("Goal")
	u.tap(place(1))
	u.click("Draw")
	u.drag(place(2), place(0))
	u.press("Escape")

	drawn := graphNow().Graph
	if len(drawn.Arcs) != 3 || !drawn.States[1].Goal {
		t.Fatalf("the edits were not made: %s", drawn.DOT())
	}
	u.click("Type", "Draw it")
	if now := graphNow().Graph; now.DOT() != drawn.DOT() {
		t.Errorf("it was\n%s\nand is now\n%s", drawn.DOT(), now.DOT())
	}
}

func TestALinkHoldsTheLineOfAStep(t *testing.T) {
	t.Parallel()
	u, settings := keptUser(t, config.Spec{Scene: "graph", View: config.View{ByLine: true}})
	u.press(".", ".", ".")
	if u.saved().Line == 0 {
		t.Fatal("it is not in the middle of a step")
	}
	u.expectKept(settings)
}

func TestASwipeFromBesideTheBoardScrollsAndDrawsNothing(t *testing.T) {
	t.Parallel()
	u := newPhone(t, config.Spec{Scene: "maze"})
	stage := u.area()
	u.move(canvas.Pt(stage.Centre().X, stage.Bottom()-3))
	u.button(0, true)
	for y := stage.Bottom() - 20; y > stage.Y; y -= 20 {
		u.move(canvas.Pt(stage.Centre().X, y))
	}
	u.button(0, false)
	if u.saved().Text != "" || u.area().Y >= stage.Y {
		t.Errorf("the stage went from %v to %v, and the maze is %q", stage, u.area(), u.saved().Text)
	}
}
