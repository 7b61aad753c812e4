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
	rounds  int
	stride  int64
	highest int64        // of its trees' weights
	stalled int          // rounds since that rose
	uses    map[link]int // how often its trees had each link, the later ones counting for more
}

func newProver(distance matrix) *prover {
	n := len(distance)
	p := &prover{distance: distance, colours: checkerboard(distance), uses: map[link]int{}}
	for range n {
		p.weight = append(p.weight, make([]int64, n))
	}
	p.begin(branch{colour: anyColour, toll: make([]int64, n)})
	return p
}

// checkerboard colours the stops so that an even cost lies between two just when their colours differ.
// Then the colour of the last pellet decides whether a route's cost is odd or even.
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

// begin sets the weights to follow a branch's rules.
func (p *prover) begin(b branch) {
	last := len(p.distance) - 1
	for i, row := range p.distance {
		for j, d := range row {
			p.weight[i][j] = int64(d) * unit
		}
	}
	room := slices.Repeat([]int{2}, last+1)
	room[0], room[last] = 1, 1
	set := func(i, j int, w int64) { p.weight[i][j], p.weight[j][i] = w, w }
	for i, colour := range p.colours {
		if b.colour == 1-colour {
			set(i, last, heavy)
		}
	}
	for _, r := range b.rules {
		if !r.required {
			set(r.from, r.to, heavy)
			continue
		}
		set(r.from, r.to, p.weight[r.from][r.to]-heavy)
		for _, i := range [2]int{r.from, r.to} {
			room[i]--
			if room[i] == 0 {
				for j, w := range p.weight[i] {
					if w >= 0 {
						set(i, j, heavy)
					}
				}
			}
		}
	}

	p.branch = b
	p.ascent.toll = slices.Clone(b.toll)
	p.drift = make([]int64, last+1)
	p.rounds = 0
	p.stride = 1000
	p.highest = -heavy
	p.stalled = 0
	clear(p.uses)
	p.counts.Explored++
}

// lowest is a cost that no route can beat, given one that some route has.
func (p *prover) lowest(achieved int) int {
	if len(p.open) > 0 {
		achieved = min(achieved, p.open[len(p.open)-1].bound)
	}
	return min(achieved, p.bound)
}

// step takes one round of an ascent.
// If that comes upon a route that costs less than one achieved, it returns it.
func (p *prover) step(achieved int) (route []int) {
	toll := slices.Clone(p.ascent.toll)
	weight := p.ascent.step(int64(achieved)*unit, p.stride)
	bound := int(min((weight+unit-1)/unit, int64(achieved)))
	if p.colour != anyColour {
		bound += (bound + p.colour + len(p.colours) - 1) & 1
	}
	p.bound = max(p.bound, bound)
	for _, l := range p.tree {
		p.uses[link{min(l.from, l.to), max(l.from, l.to)}] += p.rounds + 1
	}
	p.rounds++
	patience, shortest := 5, int64(100)
	if p.counts.Explored <= 3 { // all other branches start from these tolls
		patience, shortest = 20, 10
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
	switch {
	case p.bound >= achieved:
	case p.isRoute:
		route = []int{0} // Prim's method met the stops in order
		for _, l := range p.tree {
			route = append(route, l.to)
		}
	case p.stride < shortest || p.rounds > 20*patience:
		p.split()
	default:
		return nil
	}
	if n := len(p.open) - 1; n >= 0 {
		p.begin(p.open[n])
		p.open = p.open[:n]
	}
	return route
}

// split branches first on the colour of the last pellet,
// and then on the link that the trees were least sure of.
func (p *prover) split() {
	halves := [2]branch{p.branch, p.branch}
	if p.colours != nil && p.colour == anyColour {
		halves[0].colour, halves[1].colour = 0, 1
	} else {
		total := p.rounds * (p.rounds + 1) / 2
		pick, most := link{}, -1
		for l, uses := range p.uses {
			doubt := min(uses, total-uses)
			if p.weight[l.from][l.to] >= 0 && cmp.Or(doubt-most, pick.from-l.from, pick.to-l.to) > 0 {
				pick, most = l, doubt
			}
		}
		for i := range halves {
			halves[i].rules = append(slices.Clip(p.rules), rule{pick, i == 1})
		}
	}
	at := len(p.open)
	for at > 0 && p.open[at-1].bound < p.bound {
		at--
	}
	p.open = slices.Insert(p.open, at, halves[:]...)
	p.counts.Expanded++
	p.counts.Generated += 2
}
