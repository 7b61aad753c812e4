package graph

import "math"

// spacing is how far apart Lay puts neighbours.
const spacing = 100

// Lay gives every state a position: in columns by steps from the start, and
// then, for a small graph, relaxed until distances on the page match those
// along the arcs.
func (g *Graph) Lay() {
	if len(g.States) == 0 {
		return
	}
	neighbours := make([][]int, len(g.States))
	for _, a := range g.Arcs {
		neighbours[a.From] = append(neighbours[a.From], a.To)
		neighbours[a.To] = append(neighbours[a.To], a.From)
	}
	column, order := hops(neighbours, max(g.Start, 0))
	heights, placed := map[int]int{}, map[int]int{}
	for _, c := range column {
		heights[c]++
	}
	for _, i := range order {
		c := column[i]
		row := float64(placed[c]) - float64(heights[c]-1)/2
		g.States[i].X, g.States[i].Y = float64(c)*spacing, row*spacing
		placed[c]++
	}
	if len(g.States) <= 130 {
		g.relax(neighbours)
	}
	g.Map = false
}

// hops returns each state's distance from one, in arcs of either direction, and the order in which they were found.
// States that are cut off follow on after the farthest.
func hops(neighbours [][]int, from int) (distance, order []int) {
	distance, seen := make([]int, len(neighbours)), make([]bool, len(neighbours))
	reach := func(state, steps int) {
		distance[state], seen[state] = steps, true
		order = append(order, state)
	}
	reach(from, 0)
	for head, unseen := 0, 0; head < len(neighbours); head++ {
		if head == len(order) {
			for seen[unseen] {
				unseen++
			}
			reach(unseen, distance[order[head-1]]+1)
		}
		for _, next := range neighbours[order[head]] {
			if !seen[next] {
				reach(next, distance[order[head]]+1)
			}
		}
	}
	return distance, order
}

// relax is stress majorization (Gansner, Koren and North, 2004), one state at a time.
func (g *Graph) relax(neighbours [][]int) {
	states := g.States
	distances := make([][]int, len(states))
	for i := range states {
		distances[i], _ = hops(neighbours, i)
		states[i].Y += 9 * math.Sin(float64(i)*2.4) // a straight line would stay straight
	}
	for range 120 {
		for i := range states {
			var x, y, weights float64
			for j, other := range states {
				dx, dy := states[i].X-other.X, states[i].Y-other.Y
				if apart := math.Hypot(dx, dy); apart > 0 {
					want := math.Pow(float64(min(distances[i][j], distances[j][i])), 0.8) * spacing
					w := 1 / (want * want)
					x, y, weights = x+w*(other.X+want*dx/apart), y+w*(other.Y+want*dy/apart), weights+w
				}
			}
			if weights > 0 {
				states[i].X, states[i].Y = x/weights, y/weights
			}
		}
	}
	for range 40 {
		g.separate(0.7 * spacing)
	}
	for i := range states {
		states[i].X, states[i].Y = math.Round(states[i].X), math.Round(states[i].Y)
	}
}

// separate pushes apart any two states that are nearer than a gap.
func (g *Graph) separate(gap float64) {
	for i := range g.States {
		for j := range i {
			a, b := &g.States[i], &g.States[j]
			dx, dy := a.X-b.X, a.Y-b.Y
			if apart := math.Hypot(dx, dy); apart > 0 && apart < gap {
				push := (gap - apart) / apart / 2
				a.X, a.Y, b.X, b.Y = a.X+push*dx, a.Y+push*dy, b.X-push*dx, b.Y-push*dy
			}
		}
	}
}
