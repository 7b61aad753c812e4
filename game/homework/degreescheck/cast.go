package degreescheck

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"searchlab/game/config"
	"searchlab/game/graph"
)

// A Cast is a few people, the movies that they starred in, and the two people to connect.
// People and movies are numbered from 0.
type Cast struct {
	People         int
	Movies         [][]int // the stars of each, in rising order
	Source, Target int
}

// A Link is one step of a path: a movie, and the person whom it leads to.
type Link struct{ Movie, Person int }

// Costars is the Exhibit of a faulty shortest_path.
type Costars struct {
	Cast
	Theirs   []Link // nil unless the answer is a path from the source to the target
	Shortest []Link // nil if there is no path
	Asked    []int  // the person of each call in the Walkthrough, or -1 if it names nobody
}

// PersonID returns what the student's code knows a person by. As in the course, it is a string of digits.
func PersonID(person int) string { return strconv.Itoa(11 + person) }

// MovieID returns what the student's code knows a movie by. No person has the same ID.
func MovieID(movie int) string { return strconv.Itoa(901 + movie) }

// quoted writes an ID as Python does.
func quoted(id string) string { return "'" + id + "'" }

// pair writes the two parts of a link as Python does.
func (l Link) pair() []string { return []string{quoted(MovieID(l.Movie)), quoted(PersonID(l.Person))} }

func pairsOf(path []Link) [][]string {
	pairs := [][]string{}
	for _, link := range path {
		pairs = append(pairs, link.pair())
	}
	return pairs
}

// personCalled returns the person with an ID as Python writes it, or -1.
func (c Cast) personCalled(text string) int {
	for person := range c.People {
		if quoted(PersonID(person)) == text {
			return person
		}
	}
	return -1
}

// neighbors lists what neighbors_for_person gives, in the order in which the student's code gets it.
// As in the course, a person is their own neighbor.
func (c Cast) neighbors(person int) (links []Link) {
	for movie, stars := range c.Movies {
		if slices.Contains(stars, person) {
			for _, star := range stars {
				links = append(links, Link{movie, star})
			}
		}
	}
	return links
}

// shortestPaths holds a shortest path to each person who is connected to the source.
func (c Cast) shortestPaths() map[int][]Link {
	paths := map[int][]Link{c.Source: {}}
	for frontier := []int{c.Source}; len(frontier) > 0; frontier = frontier[1:] {
		for _, link := range c.neighbors(frontier[0]) {
			if _, reached := paths[link.Person]; !reached {
				paths[link.Person] = append(slices.Clone(paths[frontier[0]]), link)
				frontier = append(frontier, link.Person)
			}
		}
	}
	return paths
}

// shortest returns a shortest path to the target, or nil if there is none.
func (c Cast) shortest() []Link { return c.shortestPaths()[c.Target] }

func (c Cast) isConnected() bool { return c.shortest() != nil }

// follow reads an answer as a path from the source to the target.
// If it is none, fault is a sentence that says why.
func (c Cast) follow(pairs [][]string) (path []Link, fault string) {
	at := c.Source
	for i, pair := range pairs {
		links := c.neighbors(at)
		taken := slices.IndexFunc(links, func(link Link) bool { return slices.Equal(link.pair(), pair) })
		if taken < 0 {
			return nil, c.whyNoLink(at, i, pair)
		}
		path = append(path, links[taken])
		at = links[taken].Person
	}

	if at != c.Target {
		return nil, fmt.Sprintf("That path ends at person %s, who is not the target.", PersonID(at))
	}
	return path, ""
}

func (c Cast) whyNoLink(from, index int, pair []string) string {
	isMovie := false
	for movie := range c.Movies {
		isMovie = isMovie || (len(pair) == 2 && pair[0] == quoted(MovieID(movie)))
	}
	if !isMovie || c.personCalled(pair[1]) < 0 {
		return fmt.Sprintf("Item %d of that list is not a (movie_id, person_id) pair.", index+1)
	}

	to := c.personCalled(pair[1])
	return fmt.Sprintf("Pair %d goes from person %s to person %s, but they are not both in that movie.",
		index+1, PersonID(from), PersonID(to))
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
			g.States[person].X = 0 - math.Round(halfWidth*math.Cos(angle))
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

// Case opens the people as a graph, with our breadth-first search on it.
func (Costars) Case(dot string) config.Spec {
	spec := config.Spec{Scene: "graph"}
	spec.Problem = "counterexample.dot"
	spec.Text = dot
	spec.Algo = "bfs"
	spec.Pane = "graph"
	return spec
}
