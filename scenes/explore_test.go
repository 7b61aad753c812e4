//go:build !window

package scenes

import (
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/play"
	"searchlab/scenes/internal/canvas"
)

func searchOf(scene, problem, algorithm string) config.Spec {
	return config.Spec{Scene: scene, Source: config.Source{Problem: problem}, Search: config.Search{Algo: algorithm}}
}

func TestARaceLooksTheSameAfterARewindAsOnTheWayThere(t *testing.T) {
	t.Parallel()
	spec := searchOf("arcade", "hook", "")
	spec.Race = []string{play.Reflex, play.Replan}
	u, settings := keptUser(t, spec)
	u.press("Home")

	onShow := func() []string { return append(u.controls(), u.screen()...) }
	var onTheWay []string
	for !strings.Contains(u.page(), "stuck after") {
		onTheWay = onShow()
		u.press(".")
		u.rest()
	}
	u.press(",")
	u.rest()
	if gained := lacking(onShow(), onTheWay); len(gained) > 0 {
		t.Errorf("a step back has gained %q", gained)
	}
	u.expectKept(settings)

	u.press("End")
	u.see("Reflex: stuck after")
	u.expectKept(settings)
}

func TestAMazeIsKeptAtItsStartAndAtItsEnd(t *testing.T) {
	t.Parallel()
	u, settings := keptUser(t, config.Spec{})
	u.press("Ctrl+2", "Home")
	u.expectKept(settings)

	u.press("End")
	u.click("h: ", "Type your own…")
	u.expectKept(settings)
	userWith(t, copyOf(t, settings), config.Spec{}).see("The search found a path")

	u.press("Home")
	u.expectKept(settings)
}

func TestTheLegendNamesOnlyThePathsOnShow(t *testing.T) {
	t.Parallel()
	u := newUser(t, searchOf("graph", "romania", "astar"))
	u.see("current path frontier")
	u.expectAbsent("path found", "dropped path")

	u.press("End")
	u.see("path found")
	u.see("dropped path")
	u.expectAbsent("current path frontier")

	u.click("Options", "Show: ", "the graph")
	u.pass()
	u.expectAbsent("dropped path")
}

func TestASearchThatIgnoresCostsShowsNoG(t *testing.T) {
	t.Parallel()
	for algorithm, usesG := range map[string]bool{"dfs": false, "bfs": false, "ids": false, "ucs": true} {
		spec := searchOf("maze", "lagoon", algorithm)
		spec.Step = 9
		if page := newUser(t, spec).page(); strings.Contains(strings.ReplaceAll(page, ",", " "), " g ") != usesG {
			t.Errorf("%s shows: %s", algorithm, page)
		}
	}
}

func TestALessonsPanelHoldsBackLaterWords(t *testing.T) {
	t.Parallel()
	u := newUser(t, searchOf("lessons", "blind", ""))
	u.hands.(*scripted).size = canvas.Pt(1900, 1400) // so that the whole panel shows
	u.see("largest frontier")
	u.expectAbsent("generated", "dropped path", " g ")

	const writeAHeuristic = 2
	spec := searchOf("lessons", "astar", "")
	spec.Step = writeAHeuristic
	u = newUser(t, spec)
	u.see("The heuristic is not admissible")
	u.expectAbsent("consistent")
}

func TestTheMenuFollowsTheHeuristicThatAFifteenPuzzleGets(t *testing.T) {
	t.Parallel()
	u := newUser(t, searchOf("puzzle", "puzzle:14,13,15,7,11,12,9,5,6,0,2,1,4,8,3,10", ""))
	u.see("h: Patterns")
	u.press("Left")
	u.expectAbsent("h: Linear conflict")

	u.click("Scramble", "4 moves")
	u.see("h: Linear conflict")
}

func TestWatchingABlindSearchBuildsNoTables(t *testing.T) {
	t.Parallel()
	spec := searchOf("puzzle", "puzzle:14,13,15,7,11,12,9,5,6,0,2,1,4,8,3,10", "bfs")
	spec.Watch = true
	spec.MaxNodes = 100
	if u := newUser(t, spec); u.app.Busy() {
		t.Errorf("the window waits: %s", u.page())
	}
}

func TestAMazeTypedAsAGraphIsRefused(t *testing.T) {
	t.Parallel()
	u := newUser(t, config.Spec{Scene: "graph"})
	u.click("Type")
	u.enter("#S.#")
	u.enter("#.G#")
	u.click("Draw it")
	u.see("These lines are not arcs.")
}
