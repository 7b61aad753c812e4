package degreescheck

import (
	"math"
	"slices"

	"searchlab/game/config"
	"searchlab/game/graph"
)

// Costars is the Exhibit of a faulty shortest_path.
type Costars struct {
	Cast
	Theirs   []Link // nil unless the answer is a path from the source to the target
	Shortest []Link // nil if there is no path
	Asked    []int  // the person of each call in the Walkthrough, or -1 if it names nobody
}

func (r castRun) costars() Costars {
	exhibit := Costars{Cast: r.Cast, Shortest: r.shortest()}
	exhibit.Theirs, _ = r.follow(r.Items) // an answer that is no path is not drawn
	for _, call := range r.Calls {
		exhibit.Asked = append(exhibit.Asked, r.personCalled(call.Person))
	}
	return exhibit
}

// Case opens the people as a graph, with our breadth-first search on it.
func (Costars) Case(dot string) config.Spec {
	spec := config.Spec{Scene: "graph"}
	spec.Problem = "counterexample.dot"
	spec.Text = dot
	spec.Algo = "bfs"
	spec.Pane = "graph"
	return spec
}

// Graph has a state for each person, and an arc for each two who share a movie. The source is on the left and
// the target on the right. A shortest path runs above them, and the other people stand below.
func (c Cast) Graph() *graph.Graph {
	g := &graph.Graph{Start: c.Source}
	for person := range c.People {
		g.States = append(g.States, graph.State{Name: PersonID(person), Goal: person == c.Target})
	}
	for movie, stars := range c.Movies {
		for i, from := range stars {
			for _, to := range stars[i+1:] {
				g.Arcs = append(g.Arcs, graph.Arc{From: from, To: to, Cost: 1, Both: true})
				g.Actions = append(g.Actions, "movie "+MovieID(movie))
			}
		}
	}

	const halfWidth, halfHeight = 170, 80
	g.States[c.Source].X = -halfWidth
	g.States[c.Target].X = halfWidth
	placeOnArch := func(people []int, height float64) {
		for i, person := range people {
			angle := math.Pi * float64(i+1) / float64(len(people)+1)
			g.States[person].X = 0 - math.Round(halfWidth*math.Cos(angle)) // which is never -0
			g.States[person].Y = math.Round(height * math.Sin(angle))
		}
	}
	onPath, others := c.between()
	placeOnArch(onPath, -halfHeight)
	placeOnArch(others, halfHeight)
	return g
}

// between lists all but the source and the target, with the nearest to the source first.
func (c Cast) between() (onPath, others []int) {
	paths := c.shortestPaths()
	for _, link := range paths[c.Target] {
		if link.Person != c.Target {
			onPath = append(onPath, link.Person)
		}
	}
	for person := range c.People {
		if person != c.Source && person != c.Target && !slices.Contains(onPath, person) {
			others = append(others, person)
		}
	}

	distance := func(person int) int {
		if path, reached := paths[person]; reached {
			return len(path)
		}
		return c.People
	}
	slices.SortStableFunc(others, func(a, b int) int { return distance(a) - distance(b) })
	return onPath, others
}
