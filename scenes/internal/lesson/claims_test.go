package lesson

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"searchlab/game/graph"
	"searchlab/game/grid"
	"searchlab/game/lab"
)

// A number that is typed into a page, and is not a fact in braces, is held against the engine here.

func TestTypedNumbersAgreeWithTheEngine(t *testing.T) {
	t.Parallel()
	pages := builtinPages(t)
	for _, claim := range []struct{ page, says, query string }{
		{"Some leaves do not matter", "gives MAX %s", "value text=[[4,8,5]]"},
		{"Some leaves do not matter", "at most %s there", "value text=[[9,3]]"},
		{"Alpha-beta pruning", "That %s is α", "value text=[[4,8,5]]"},
		{"Alpha-beta pruning", "That %s is β", "value text=[[9,3]]"},
		{"If there is time: chance", "× 0 = %s.", "value"},
		{"Chance", "MIN node has the value %s", "value text=max(min(3,9))"},
		{"Taking turns", "second branch has the value %s", "value text=[[9,3,7]]"},
		{"Taking turns", "third branch has the value %s", "value text=[[2,4,6]]"},
		{"One more layer", "left branch has the value %s", "value text=[[[3,9],[6,2]]]"},
		{"A bound is not a value", "true value is %s", "value text=[[5,1]]"},
		{"Start over, a little deeper", "= %s nodes. The search", "explored"},
		{"How much work does UCS do?", "at most %s ÷", "cost"},
		{"What a node holds", "+ 2 = %s.", "cost"},
		{"What a state must hold", "%s × 9", "cells"},
		{"What a state must hold", "× %s = 603", "pellets"},
	} {
		isClaimed := func(page Page) bool {
			if page.Title != claim.page {
				return false
			}
			value, err := engine{ctx: t.Context(), lab: lab.New()}.fact(page.Spec, strings.Fields(claim.query))
			return err == nil && strings.Contains(page.Source, fmt.Sprintf(claim.says, value))
		}
		if !slices.ContainsFunc(pages, isClaimed) {
			t.Errorf("%s does not say %q with the engine's %s", claim.page, claim.says, claim.query)
		}
	}
}

// forEachClaim fails unless a pattern is in the built-in pages, and each match is true.
func forEachClaim(t *testing.T, pattern string, isTrue func(page Page, groups []string) bool) {
	t.Helper()
	claim, checked := regexp.MustCompile(pattern), 0
	for _, page := range builtinPages(t) {
		for _, found := range claim.FindAllStringSubmatch(page.Source, -1) {
			if !isTrue(page, found[1:]) {
				t.Errorf("%s says %q, which is not true of its scene", page.Title, found[0])
			}
			checked++
		}
	}
	if checked == 0 {
		t.Errorf("no page matches %s", pattern)
	}
}

// A pageGraph is the graph in a page's scene.
type pageGraph struct{ *graph.Graph }

func graphOn(t *testing.T, page Page) pageGraph {
	t.Helper()
	p, err := lab.New().Open(page.Spec)
	if err != nil || p.Graph == nil {
		t.Fatalf("%s shows no graph: %v", page.Title, err)
	}
	return pageGraph{p.Graph}
}

func (g pageGraph) state(name string) int {
	return slices.IndexFunc(g.States, func(s graph.State) bool { return s.Name == name })
}

func (g pageGraph) h(name string) float64 { return g.H("", g.state(name)) }

func (g pageGraph) hasArc(from, to string, cost float64) bool {
	return slices.ContainsFunc(g.Arcs, func(a graph.Arc) bool {
		return a.From == g.state(from) && a.To == g.state(to) && a.Cost == cost
	})
}

func TestEachTypedEstimateIsThatOfThePagesGraph(t *testing.T) {
	t.Parallel()
	forEachClaim(t, `\b([A-Z]|Arad) has h = (\d+)`, func(page Page, said []string) bool {
		return graphOn(t, page).h(said[0]) == number(said[1])
	})

	const arc = `[Ff]rom ([A-Z]) to ([A-Z])(?:,|\. There) h drops `
	const cost = `.*? costs (?:only )?(\d+)`
	forEachClaim(t, arc+`from (\d+) to (\d+)`+cost, func(page Page, said []string) bool {
		g, from, to := graphOn(t, page), said[0], said[1]
		return g.h(from) == number(said[2]) && g.h(to) == number(said[3]) && g.hasArc(from, to, number(said[4]))
	})
	forEachClaim(t, arc+`by (?:\d+ − \d+ = )?(\d+)`+cost, func(page Page, said []string) bool {
		g, from, to := graphOn(t, page), said[0], said[1]
		return g.h(from)-g.h(to) == number(said[2]) && g.hasArc(from, to, number(said[3]))
	})
}

func TestEachTypedSizeOfATreeIsThatOfThePagesTree(t *testing.T) {
	t.Parallel()
	forEachClaim(t, `b = (\d+) and [ms] = (\d+)`, func(page Page, said []string) bool {
		return strings.Contains(page.Source, "problem=uniform-tree:"+said[0]+","+said[1])
	})
}

func TestEachTypedDistanceToTheGoalIsThatOfThePagesMaze(t *testing.T) {
	t.Parallel()
	forEachClaim(t, `goal is (\d+) columns and (\d+) rows from the start`, func(page Page, said []string) bool {
		p, err := lab.New().Open(page.Spec)
		if err != nil {
			t.Fatal(err)
		}
		startX, startY := p.Maze.XY(p.Maze.Start)
		goalX, goalY := p.Maze.XY(p.Maze.Find(grid.Goal)[0])
		return fmt.Sprint(goalX-startX) == said[0] && fmt.Sprint(startY-goalY) == said[1]
	})
}
