package endless

import (
	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/cast"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// BeatTicks is how long a ghost stops when a wall cuts its plan.
const BeatTicks = 3 * Second / 2

const (
	wakingGap     = Second     // between one ghost's start and the next one's
	recoveryTicks = 3 * Second // that a ghost sleeps at home after it is eaten
)

// ghostSpeed returns how fast the ghosts of a wave go on dry floor.
// Each of the first five waves brings a new character, and each one after those brings more speed.
func ghostSpeed(wave int) int {
	const (
		usualPercent   = 92 // of the player's speed
		percentPerWave = 7
		topPercent     = 200
	)
	laterWaves := max(wave-len(cast.All()), 0)
	return playerSpeed * min(usualPercent+laterWaves*percentPerWave, topPercent) / 100
}

// A Ghost hunts the player with its character's search.
type Ghost struct {
	Walker
	Character cast.Character

	Route    []grid.Cell // its plan: the cells after To. It is empty if the ghost is scared or has no way.
	Explored []grid.Cell // by its last search, in order
	NoWay    bool        // its last search found none, so it waits

	// These count down, in ticks.
	Asleep   int
	Thinking int // a wall has cut its plan
	Scared   int

	search *search.Search[grid.Cell] // nil until its first plan
}

func newGhost(who cast.Character, home grid.Cell) Ghost {
	return Ghost{Walker: standingAt(home), Character: who}
}

// plan searches for a way to the player from the cell that the ghost is entering.
func (g *Ghost) plan(board *grid.Maze, player grid.Cell) {
	problem := grid.NewRoute(board, grid.Order(false)).Between(g.To, player)
	if g.search == nil {
		algorithm, _ := words.Find(algo.All(), "search", g.Character.Search) // every character's is in that list
		g.search = search.New(problem, algorithm.Strategy(search.Conventions{}), search.Options[grid.Cell]{})
	}
	s := g.search
	s.Reset(problem, problem.Heuristic(grid.Manhattan))

	g.Explored = g.Explored[:0]
	for s.Step() {
		g.Explored = append(g.Explored, s.State(s.Now().Current))
	}

	path, _ := s.Solution()
	g.NoWay = path == nil
	g.Route = nil
	if !g.NoWay {
		g.Route = path[1:]
	}
}

// hunt is one tick of a ghost's life. Water slows it by just what its search is told that water costs.
func (g *Ghost) hunt(board *grid.Maze, player grid.Cell, speed int) {
	if g.Asleep > 0 && g.Scared == 0 && g.needsPlan(player) {
		g.plan(board, player) // so that the plan on show is the one that it will set out on
	}

	held := g.Asleep > 0 || g.Thinking > 0
	g.Asleep = max(g.Asleep-1, 0)
	g.Thinking = max(g.Thinking-1, 0)
	g.Scared = max(g.Scared-1, 0)
	if held {
		g.pace = 0
		return
	}

	speed /= max(board.Terrain[g.Cell()].Cost(), 1) // a wall has no cost, and one may stand on a ghost's home
	if g.Scared > 0 {
		g.walk(board, speed/2, func() grid.Dir { return g.flee(board, player) })
	} else {
		g.walk(board, speed, func() grid.Dir { return g.follow(board, player) })
	}
}

// follow returns the next move of the plan, and first plans again if need be.
func (g *Ghost) follow(board *grid.Maze, player grid.Cell) grid.Dir {
	if g.needsPlan(player) {
		g.plan(board, player)
	}
	if len(g.Route) == 0 {
		return grid.Stay
	}

	next := g.Route[0]
	g.Route = g.Route[1:]
	return board.Heading(g.From, next)
}

// needsPlan reports whether the plan is used up, or leads to where the player no longer is.
func (g *Ghost) needsPlan(player grid.Cell) bool {
	if len(g.Route) == 0 {
		return true
	}
	stale := g.Route[len(g.Route)-1] != player
	return stale && !g.Character.KeepsToItsPlan
}

func (g *Ghost) scare(ticks int) {
	g.Scared = ticks
	g.Thinking = 0
	g.Route = nil
	g.NoWay = false
}

// flee returns the move that ends farthest from the player, walls ignored. It turns back only in a dead end.
func (g *Ghost) flee(board *grid.Maze, player grid.Cell) grid.Dir {
	best, farthest := grid.Stay, -1
	for _, move := range grid.Order(false) {
		if !canStep(board, g.From, move) {
			continue
		}
		distance := 0
		if move != g.Facing.Opposite() {
			dx, dy := board.Offset(board.Step(g.From, move), player)
			distance = 1 + dx + dy
		}
		if distance > farthest {
			best, farthest = move, distance
		}
	}
	return best
}
