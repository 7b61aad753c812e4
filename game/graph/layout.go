package graph

import "math"

const (
	spacing     = 100 // how far apart Lay puts neighbours
	mostRelaxed = 130 // the states of the largest graph that is worth relaxing
)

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

	if len(g.States) <= mostRelaxed {
		g.relax(neighbours)
	}
	g.Map = false
}

// hops returns each state's distance from one, in arcs of either direction, and the order in which
// they were found. States that are cut off follow on after the farthest.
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
	const (
		settlingRounds   = 120
		separatingRounds = 40
		leastGap         = 0.7 * spacing
	)

	states := g.States
	distances := make([][]int, len(states))
	for i := range states {
		distances[i], _ = hops(neighbours, i)
		states[i].Y += 9 * math.Sin(float64(i)*2.4) // a nudge, or a straight line would stay straight
	}

	for range settlingRounds {
		for i := range states {
			g.settle(i, distances)
		}
	}
	for range separatingRounds {
		g.separate(leastGap)
	}

	for i := range states {
		states[i].X = math.Round(states[i].X)
		states[i].Y = math.Round(states[i].Y)
	}
}

// settle moves a state to the average of where each other state would have it. Near ones count for more.
func (g *Graph) settle(i int, distances [][]int) {
	const shrinking = 0.8 // as a power, it draws long paths shorter

	state := &g.States[i]
	var x, y, weights float64
	for j, other := range g.States {
		dx, dy := state.X-other.X, state.Y-other.Y
		apart := math.Hypot(dx, dy)
		if apart == 0 {
			continue
		}

		steps := min(distances[i][j], distances[j][i])
		want := math.Pow(float64(steps), shrinking) * spacing
		weight := 1 / (want * want)
		x += weight * (other.X + want*dx/apart)
		y += weight * (other.Y + want*dy/apart)
		weights += weight
	}

	if weights > 0 {
		state.X = x / weights
		state.Y = y / weights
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
				a.X += push * dx
				a.Y += push * dy
				b.X -= push * dx
				b.Y -= push * dy
			}
		}
	}
}
