package frozen

import "slices"

// Each question is drawn again and again, until it is a good one.

// SearchQuestion returns a graph on which no other of the five searches has this one's order.
// That order has 6 or 7 states for BFS and UCS, and 5 or 6 for the others. Its h is consistent.
func SearchQuestion(d *Dice, search Search, rules Rules) Graph {
	for {
		g := randomGraph(d)
		if !slices.Contains(g.Reached(), false) && isGoodSearch(g, search, rules) {
			return g
		}
	}
}

func isGoodSearch(g Graph, search Search, rules Rules) bool {
	shortest := 5
	if search == BFS || search == UCS {
		shortest = 6
	}
	t := g.Trace(search, rules)
	if len(t.Order) < shortest || len(t.Order) > shortest+1 {
		return false
	}

	// The commonest mistakes must show: to give the path, and to stop when the goal joins the frontier.
	goalMustWait := search == UCS || search == AStar
	isEarly := func(order []int) bool { return goalMustWait && slices.Equal(order, t.Early) }
	if slices.Equal(t.Order, t.Path) || isEarly(t.Order) {
		return false
	}

	for _, other := range Searches() {
		if other == search {
			continue
		}
		order := g.Trace(other, rules).Order
		if slices.Equal(order, t.Order) || isEarly(order) {
			return false
		}
	}
	return true
}

// AdmissibleQuestion returns a graph whose h is admissible for one half of all dice.
// Either way one state's h is near its true cost, so the two halves look alike.
func AdmissibleQuestion(d *Dice) Graph {
	holds := d.oneIn(2)
	for {
		g, state := heuristicGraph(d)
		g.States[state].H = nearLimit(d, g.TrueCosts()[state], holds)
		if g.States[state].H > 0 {
			return g
		}
	}
}

// ConsistentQuestion returns a graph whose h is admissible, and is consistent for one half of all dice.
func ConsistentQuestion(d *Dice) Graph {
	holds := d.oneIn(2)
	for {
		g, state := heuristicGraph(d)
		limit := int64(NoPath)
		for _, arc := range g.Arcs {
			if arc.From == state {
				limit = min(limit, arc.Cost+g.States[arc.To].H)
			}
		}

		// Both halves take only a state that has room to break the limit, so that they look alike.
		hasRoom := limit+2 <= g.TrueCosts()[state]
		g.States[state].H = nearLimit(d, limit, holds)
		isConsistent := len(g.SteepArcs()) == 0
		if hasRoom && isConsistent == holds {
			return g
		}
	}
}

// nearLimit returns a number that keeps to a limit, or breaks it, by very little.
func nearLimit(d *Dice, limit int64, keeps bool) int64 {
	if keeps {
		return limit - d.between(0, 1)
	}
	return limit + d.between(1, 2)
}

// heuristicGraph returns a graph with no dead ends, and a state of it that is not the goal.
func heuristicGraph(d *Dice) (g Graph, state int) {
	for {
		g = randomGraph(d)
		if !slices.Contains(g.Reached(), false) && !slices.Contains(g.TrueCosts(), NoPath) {
			return g, d.below(len(g.States) - 1)
		}
	}
}

// randomGraph has 7 states and 10 arcs, of which no two cross. Its h is consistent.
func randomGraph(d *Dice) Graph {
	const arcs = 10
	g := Graph{States: randomStates(d)}
	goal := len(g.States) - 1

	links := [][2]int{
		{0, 1}, {0, 2}, {0, 3}, {1, 3}, {2, 3}, {1, 4}, {2, 5}, {3, 4}, {3, 5}, {4, 5}, {4, 6}, {5, 6},
	}
	for _, link := range d.shuffled(len(links))[:arcs] {
		arc := Arc{From: links[link][0], To: links[link][1], Cost: d.between(1, 9)}
		mayTurn := arc.From != g.Start && arc.To != goal
		if mayTurn && d.oneIn(4) {
			arc.From, arc.To = arc.To, arc.From
		}
		g.Arcs = append(g.Arcs, arc)
	}

	g.SortArcs()
	estimate(d, g)
	return g
}

// randomStates puts S first and G last, and shuffles the names between them.
func randomStates(d *Dice) []State {
	states := []State{
		{Name: "S"},
		{X: 110, Y: -80}, {X: 110, Y: 80}, {X: 220}, {X: 330, Y: -80}, {X: 330, Y: 80},
		{Name: "G", X: 440, Goal: true},
	}
	const letters = "ABCDE"
	for i, letter := range d.shuffled(len(letters)) {
		states[1+i].Name = letters[letter : letter+1]
	}
	return states
}

// estimate gives each state a share of its true cost, and then lowers h until it is consistent.
func estimate(d *Dice, g Graph) {
	for state, cost := range g.TrueCosts() {
		if cost == NoPath {
			g.States[state].H = d.between(1, 9)
		} else if cost > 0 {
			percent := d.between(40, 100)
			g.States[state].H = max(cost*percent/100, 1)
		}
	}

	for steep := g.SteepArcs(); len(steep) > 0; steep = g.SteepArcs() {
		arc := steep[0]
		g.States[arc.From].H = arc.Cost + g.States[arc.To].H
	}
}
