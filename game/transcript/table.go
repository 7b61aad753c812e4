// Package transcript is a search by a program outside Searchlab: the problem as that program is told it,
// the calls that it makes, and their replay as a search of our own.
package transcript

import "slices"

// A State is what a program is told of one. Cells have y upwards, as Berkeley counts it.
type State struct {
	Name string   `json:"name"`
	At   *[2]int  `json:"at,omitempty"`
	Food [][2]int `json:"food,omitzero"` // nil unless a state holds the pellets left
	Goal bool     `json:"goal,omitempty"`
	H    float64  `json:"h,omitempty"`
}

// An Edge is an action. No other from the same state has its name.
type Edge struct {
	To     int     `json:"to"`
	Action string  `json:"action"`
	Cost   float64 `json:"cost"`
}

// A Page is more of a problem: the states that come after those already sent, and the edges of some.
type Page struct {
	States []State        `json:"states,omitempty"`
	Edges  map[int][]Edge `json:"edges,omitempty"`
}

// A Table is a problem whose states are numbered as they are reached, from the start at 0.
type Table struct {
	States []State
	Board  []string // of a maze: % for a wall, and . for a goal or a pellet
	// List works out a state's edges, and appends to States those that are new.
	List func(state int) []Edge

	edges map[int][]Edge
	sent  int
}

// Edges returns a state's edges. It calls List only once for each state.
func (t *Table) Edges(state int) []Edge {
	if t.edges == nil {
		t.edges = map[int][]Edge{}
	}
	if t.edges[state] == nil {
		t.edges[state] = append([]Edge{}, t.List(state)...)
	}
	return t.edges[state]
}

// Page returns the edges of a state, and of up to n near it that were not listed yet,
// which saves asking for each.
func (t *Table) Page(state, n int) Page {
	page := Page{Edges: map[int][]Edge{}}
	for near := []int{state}; len(near) > 0 && len(page.Edges) <= n; near = near[1:] {
		next := near[0]
		isFirst := len(page.Edges) == 0
		if isListed := t.edges[next] != nil; isListed && !isFirst {
			continue
		}

		page.Edges[next] = t.Edges(next)
		for _, e := range page.Edges[next] {
			near = append(near, e.To)
		}
	}
	page.States = t.Unsent()
	return page
}

// Whole returns a page with all the states that there are so far, and the edges of each.
func (t *Table) Whole() Page {
	page := Page{States: t.States, Edges: make(map[int][]Edge, len(t.States))}
	for state := range t.States {
		page.Edges[state] = t.Edges(state)
	}
	return page
}

// Unsent returns the states that no page has held yet.
func (t *Table) Unsent() []State {
	states := t.States[t.sent:]
	t.sent = len(t.States)
	return states
}

// Rewind makes the next page the first.
func (t *Table) Rewind() { t.sent = 0 }

// Follow returns the edges that some actions take from the start, as far as they are legal.
func (t *Table) Follow(actions []string) (path []Edge) {
	at := 0
	for _, action := range actions {
		i := slices.IndexFunc(t.Edges(at), func(e Edge) bool { return e.Action == action })
		if i < 0 {
			break
		}
		path = append(path, t.Edges(at)[i])
		at = path[len(path)-1].To
	}
	return path
}
