package multiagentscheck

import (
	"math/rand/v2"
	"slices"

	"searchlab/game/gametree"
)

const (
	mostGhosts       = 3
	mostRounds       = 3
	gamesOfEachShape = 40
)

// treeGames lists the trials, which are the same each time. Those of one shape are together, smallest first.
func treeGames() (shapes [][]*treeGame) {
	random := rand.New(rand.NewPCG(188, 2))
	for depth := 1; depth <= mostRounds; depth++ {
		for agents := 2; agents <= mostGhosts+1; agents++ {
			var games []*treeGame
			for i := range gamesOfEachShape {
				grower := newTreeGrower(random, i, depth*agents)
				games = append(games, newTreeGame(grower.grow(0, grower.leaves), agents, depth))
			}
			slices.SortStableFunc(games, func(a, b *treeGame) int { return len(a.nodes) - len(b.nodes) })
			shapes = append(shapes, games)
		}
	}
	return shapes
}

// A treeGrower makes one random tree.
type treeGrower struct {
	random          *rand.Rand
	limit           int // in moves
	leaves          int // at most
	lowest, highest int // of the scores
	endsEarly       float64
}

// newTreeGrower varies the trees of one shape by their index. A narrow range of scores makes ties,
// and every score is far from the large numbers that students use for infinity.
func newTreeGrower(random *rand.Rand, index, limit int) treeGrower {
	const chanceOfAnEnding = 0.15
	ranges := [][2]int{{1, 9}, {0, 3}, {-9, 9}, {-20, -1}, {-99, 99}}
	scores := ranges[index%len(ranges)]

	g := treeGrower{random: random, limit: limit, leaves: 2 + index*2/3, lowest: scores[0], highest: scores[1]}
	if index%2 == 1 {
		g.endsEarly = chanceOfAnEnding
	}
	return g
}

// grow shares out some leaves below a node, so that a deep tree has choices at every level and stays small.
func (g treeGrower) grow(ply, leaves int) *gametree.Node {
	const mostActions = 3
	n := &gametree.Node{Value: float64(g.lowest + g.random.IntN(g.highest-g.lowest+1))}
	if ply == g.limit || (ply > 0 && g.random.Float64() < g.endsEarly) {
		return n
	}

	actions := min(2+g.random.IntN(mostActions-1), leaves)
	hasLeavesToSpare := leaves >= 1<<(g.limit-ply)
	isForced := !hasLeavesToSpare && g.random.IntN(2) == 0
	if ply > 0 && (isForced || g.random.IntN(8) == 0) {
		actions = 1
	}
	for i := range actions {
		n.Children = append(n.Children, g.grow(ply+1, (leaves+i)/actions))
	}
	return n
}
