package tour

import (
	"cmp"
	"slices"

	"searchlab/ai/search"
)

// A branch is the routes that keep to some rules, and what is known of them.
type branch struct {
	rules  []rule
	colour int     // of the last pellet, or anyColour
	bound  int     // none of them costs less
	toll   []int64 // where its ascent starts
}

// A rule requires a link, or bars it.
type rule struct {
	link
	required bool
}

const anyColour = -1

// A prover is branch and bound. It takes the branch with the lowest bound, raises
// that by an ascent, and splits the branch in two if a better route may still be in it.
type prover struct {
	distance matrix
	colours  []int    // of the stops on a checkerboard; nil if deep water spoils its parity
	open     []branch // highest bound first
	counts   search.Counts

	branch // the one at work
	ascent
	rounds  int          // of its ascent, so far
	stride  int64        // see ascent.step
	highest int64        // of its trees' weights
	stalled int          // rounds since that rose
	uses    map[link]int // how often its trees had each link, the later ones counting for more
}

// newProver begins with one branch, which holds every route.
func newProver(distance matrix) *prover {
	n := len(distance)
	p := &prover{distance: distance, colours: checkerboard(distance), uses: map[link]int{}}
	for range n {
		p.weight = append(p.weight, make([]int64, n))
	}
	p.begin(branch{colour: anyColour, toll: make([]int64, n)})
	return p
}

// checkerboard gives each stop the colour 0 or 1, so that the distance between two is even just when
// their colours differ. Then the colour of the last pellet decides whether a route's cost is odd or even.
// It returns nil if that cannot be done.
func checkerboard(distance matrix) []int {
	colours := make([]int, len(distance)-1)
	for i := 1; i < len(colours); i++ {
		colours[i] = int(distance[0][i]+1) % 2
		for j := range i {
			if int(distance[i][j]+1)%2 != colours[i]^colours[j] {
				return nil
			}
		}
	}
	return colours
}

// begin sets to work on a branch.
func (p *prover) begin(b branch) {
	p.setWeights(b)
	p.branch = b
	p.ascent.toll = slices.Clone(b.toll)
	p.drift = make([]int64, len(p.distance))

	p.rounds = 0
	p.stride = fullStride
	p.highest = -heavy
	p.stalled = 0
	clear(p.uses)
	p.counts.Explored++
}

// setWeights makes the cheapest tree keep to a branch's rules.
// A barred link is heavy, and a required one is below 0.
func (p *prover) setWeights(b branch) {
	last := len(p.distance) - 1
	for i, row := range p.distance {
		for j, d := range row {
			p.weight[i][j] = int64(d) * unit
		}
	}
	for stop, colour := range p.colours {
		if b.colour != anyColour && b.colour != colour { // It may not be the last pellet.
			p.setWeight(stop, last, heavy)
		}
	}

	room := slices.Repeat([]int{2}, last+1) // how many more links each stop may be required to have
	room[0] = 1
	room[last] = 1
	for _, r := range b.rules {
		if !r.required {
			p.setWeight(r.from, r.to, heavy)
			continue
		}
		p.setWeight(r.from, r.to, p.weight[r.from][r.to]-heavy)
		for _, stop := range [2]int{r.from, r.to} {
			room[stop]--
			if room[stop] == 0 {
				p.barOtherLinks(stop)
			}
		}
	}
}

func (p *prover) setWeight(i, j int, weight int64) {
	p.weight[i][j] = weight
	p.weight[j][i] = weight
}

// barOtherLinks bars each link of a stop that is not required.
func (p *prover) barOtherLinks(stop int) {
	for other, weight := range p.weight[stop] {
		if weight >= 0 {
			p.setWeight(stop, other, heavy)
		}
	}
}

// lowest is a cost that no route can beat, given one that some route has.
func (p *prover) lowest(achieved int) int {
	if len(p.open) > 0 {
		achieved = min(achieved, p.open[len(p.open)-1].bound)
	}
	return min(achieved, p.bound)
}

// step takes one round of an ascent, and goes on to the next branch if that settles or splits this one.
// If it comes upon a route that costs less than one achieved, it returns it.
func (p *prover) step(achieved int) (route []int) {
	toll := slices.Clone(p.ascent.toll)
	weight := p.ascent.step(int64(achieved)*unit, p.stride)
	p.bound = max(p.bound, p.leastCost(weight, achieved))
	p.rounds++
	for _, l := range p.tree {
		p.uses[link{min(l.from, l.to), max(l.from, l.to)}] += p.rounds
	}
	canRise := p.adjustStride(weight, toll)

	switch {
	case p.bound >= achieved: // The branch holds no better route.
	case p.isRoute:
		route = p.treeAsRoute()
	case !canRise:
		p.split()
	default:
		return nil
	}

	if last := len(p.open) - 1; last >= 0 {
		p.begin(p.open[last])
		p.open = p.open[:last]
	}
	return route
}

// leastCost rounds a tree's weight up to a cost that a route of this branch could have.
func (p *prover) leastCost(weight int64, achieved int) int {
	cost := int(min((weight+unit-1)/unit, int64(achieved)))
	if p.colour == anyColour {
		return cost
	}

	pellets := len(p.colours) - 1
	wrongParity := (cost + p.colour + pellets) & 1
	return cost + wrongParity
}

// adjustStride keeps the tolls that gave the highest weight, and halves the stride when that stops rising.
// It reports whether the ascent is worth another round.
func (p *prover) adjustStride(weight int64, toll []int64) (canRise bool) {
	const firstBranches = 3 // All the others start from their tolls, so these get more care.
	const mostWaits = 20    // An ascent ends after so many times its patience.
	patience, shortestStride := 5, int64(fullStride/10)
	if p.counts.Explored <= firstBranches {
		patience, shortestStride = 20, fullStride/100
	}

	p.stalled++
	if weight > p.highest {
		p.highest = weight
		p.branch.toll = toll
		p.stalled = 0
	} else if p.stalled >= patience {
		p.stride /= 2
		p.stalled = 0
	}
	return p.stride >= shortestStride && p.rounds <= mostWaits*patience
}

// treeAsRoute lists the stops of a tree that has no branch. Prim's method met them in order.
func (p *prover) treeAsRoute() []int {
	route := []int{0}
	for _, l := range p.tree {
		route = append(route, l.to)
	}
	return route
}

// split puts two halves of the branch on the open list. They differ in the colour
// of the last pellet or, once that is fixed, in whether they use one link.
func (p *prover) split() {
	halves := [2]branch{p.branch, p.branch}
	if p.colours != nil && p.colour == anyColour {
		halves[0].colour = 0
		halves[1].colour = 1
	} else {
		doubtful := p.mostDoubtfulLink()
		halves[0].rules = append(slices.Clip(p.rules), rule{link: doubtful, required: false})
		halves[1].rules = append(slices.Clip(p.rules), rule{link: doubtful, required: true})
	}

	at := len(p.open)
	for at > 0 && p.open[at-1].bound < p.bound {
		at--
	}
	p.open = slices.Insert(p.open, at, halves[:]...)
	p.counts.Expanded++
	p.counts.Generated += len(halves)
}

// mostDoubtfulLink returns the link that was nearest to being in half of the ascent's trees.
// Of equal ones it takes the lowest, since a map has no order.
func (p *prover) mostDoubtfulLink() (pick link) {
	always := p.rounds * (p.rounds + 1) / 2 // the uses of a link that every tree had
	most := -1
	for l, uses := range p.uses {
		doubt := min(uses, always-uses)
		isRequired := p.weight[l.from][l.to] < 0
		if !isRequired && cmp.Or(doubt-most, pick.from-l.from, pick.to-l.to) > 0 {
			pick, most = l, doubt
		}
	}
	return pick
}
