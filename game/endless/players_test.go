package endless

import (
	"math/rand/v2"
	"slices"
	"testing"

	"searchlab/game/grid"
)

// A strength is how well a scripted player plays. It uses only what the screen shows, through Steer and Drop.
type strength struct {
	name    string
	lag     int     // in ticks: it sees the ghosts where they were this long ago
	sight   int     // it minds a ghost that is within this many steps
	fumbles float64 // the share of cells at which it presses nothing
}

func strengths() []strength {
	return []strength{
		{name: "newcomer", lag: 24, sight: 4, fumbles: 0.2},
		{name: "regular", lag: 18, sight: 5, fumbles: 0.1},
		{name: "expert", lag: 6, sight: 5, fumbles: 0.01},
	}
}

// A wallUse is how a scripted player drops its walls.
type wallUse string

const (
	aimedWalls  wallUse = "aimed"  // on the plan of a ghost that is close, as a click does
	wallsBehind wallUse = "behind" // only as Space does
	noWalls     wallUse = "none"
)

type scriptedPlayer struct {
	strength
	walls wallUse

	game     *Game
	dice     *rand.Rand
	seen     [][]grid.Cell // the dangerous ghosts at each of the last few ticks, the oldest first
	decided  grid.Cell     // the cell for which it last chose a move
	handBusy int           // the ticks until it can drop another wall
}

// waveReached plays a whole run, and returns the wave in which it ended.
func waveReached(s strength, walls wallUse, seed uint64) int {
	const longestRun = 60 * 60 * Second
	p := scriptedPlayer{strength: s, walls: walls, game: New(seed), dice: rand.New(rand.NewPCG(seed, 0))}
	for tick := 0; p.game.Phase != Over && tick < longestRun; tick++ {
		p.act()
		p.game.Tick()
		p.game.TakeEvents()
	}
	return p.game.Wave
}

func (p *scriptedPlayer) act() {
	g := p.game
	if g.Phase == Ready {
		p.seen = nil
		g.Steer(grid.East)
	}
	if g.Phase != Running {
		return
	}

	p.watch()
	p.handBusy--
	const patience = Second / 4 // how often it thinks again while it stands
	stuck := g.Player.standing() && g.Since%patience == 0
	if g.Player.Cell() == p.decided && !stuck {
		return
	}
	p.decided = g.Player.Cell()
	if p.dice.Float64() < p.fumbles {
		return
	}

	if p.walls != noWalls && p.handBusy <= 0 && p.dropWall() {
		p.handBusy = Second/2 + 2*p.lag
	}
	if move := p.choose(); move != grid.Stay {
		g.Steer(move)
	}
}

func (p *scriptedPlayer) watch() {
	var dangerous []grid.Cell
	for _, ghost := range p.game.Ghosts {
		if ghost.Scared < Second {
			dangerous = append(dangerous, ghost.To)
		}
	}
	p.seen = append(p.seen, dangerous)
	p.seen = p.seen[max(len(p.seen)-p.lag, 0):]
}

// dropWall cuts the plan of a ghost that is close, and reports whether it has.
func (p *scriptedPlayer) dropWall() bool {
	const near, onItsHeels = 4, 2 // in cells between the two
	g := p.game
	for _, ghost := range g.Ghosts {
		between := slices.Index(ghost.Route, g.Player.Cell())
		if between < 0 || between > near || ghost.Thinking > 0 {
			continue
		}
		if p.walls == aimedWalls {
			return g.Drop(ghost.Route[0]) || g.Drop(ghost.To)
		}

		behind := g.Player.behind(g.Maze)
		follows := ghost.To == behind || slices.Contains(ghost.Route[:between], behind)
		if follows && between <= onItsHeels {
			return g.DropBehind()
		}
	}
	return false
}

// choose heads for the nearest food that it can reach before the ghosts, or else for the safest cell.
func (p *scriptedPlayer) choose() grid.Dir {
	g := p.game
	here := g.Player.Cell()
	fromHere := stepsFrom(g.board, here)
	minded := slices.DeleteFunc(slices.Clone(p.seen[0]), func(c grid.Cell) bool { return fromHere[c] > p.sight })
	fromGhosts := stepsFrom(g.board, minded...)

	type trip struct {
		to    grid.Cell
		first grid.Dir
	}
	safest := trip{here, grid.Stay}
	visited := map[grid.Cell]bool{here: true}
	for queue := []trip{safest}; len(queue) > 0; queue = queue[1:] {
		now := queue[0]
		lead := fromGhosts[now.to] - fromHere[now.to]
		if now.to != here && g.Maze.Items[now.to] != grid.Empty && lead > 2 {
			return now.first
		}
		safer := fromGhosts[now.to] > fromGhosts[safest.to]
		if safest.to == here || safer {
			safest = now
		}

		for _, next := range exits(g.board, now.to) {
			if visited[next] || fromGhosts[next] <= fromHere[next] {
				continue
			}
			visited[next] = true
			first := now.first
			if now.to == here {
				first = g.board.Heading(here, next)
			}
			queue = append(queue, trip{next, first})
		}
	}
	return safest.first
}

// unreachable is more steps than any way takes.
const unreachable = 1000

// stepsFrom returns the fewest steps to each cell from any of some cells.
// It shares no code with the ghosts' searches.
func stepsFrom(m *grid.Maze, starts ...grid.Cell) []int {
	steps := slices.Repeat([]int{unreachable}, len(m.Terrain))
	for _, start := range starts {
		steps[start] = 0
	}
	for queue := slices.Clone(starts); len(queue) > 0; queue = queue[1:] {
		for move := grid.North; move <= grid.West; move++ {
			if next := m.Step(queue[0], move); next != grid.Nowhere && steps[next] == unreachable {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return steps
}

// wavesReached plays seeds 1 to runs, and returns the waves in which they ended, the lowest first.
func wavesReached(s strength, walls wallUse, runs int) (waves []int) {
	for seed := range uint64(runs) {
		waves = append(waves, waveReached(s, walls, seed+1))
	}
	slices.Sort(waves)
	return waves
}

func TestANewcomerClearsWaveOneAndNeedsWallsByWaveThree(t *testing.T) {
	const runs = 15
	newcomer := strengths()[0]
	without := wavesReached(newcomer, noWalls, runs)
	with := wavesReached(newcomer, aimedWalls, runs)

	if without[1] < 2 {
		t.Errorf("more than one run ended in wave 1: %v", without)
	}
	if without[runs/2] > 3 {
		t.Errorf("most runs cleared wave 3 with no wall: %v", without)
	}
	if with[runs/2] <= without[runs/2] {
		t.Errorf("walls did not help: %v with them, and %v without", with, without)
	}
}

func TestAnExpertGoesFurtherThanANewcomer(t *testing.T) {
	const runs = 5
	newcomer := wavesReached(strengths()[0], aimedWalls, runs)
	expert := wavesReached(strengths()[2], aimedWalls, runs)
	if expert[runs/2] <= newcomer[runs/2] {
		t.Errorf("the expert reached waves %v, and the newcomer %v", expert, newcomer)
	}
}

// BenchmarkPlayers reports how far each scripted player gets, with walls and without.
func BenchmarkPlayers(b *testing.B) {
	const runs = 51
	for _, s := range strengths() {
		for _, walls := range []wallUse{aimedWalls, wallsBehind, noWalls} {
			b.Run(s.name+"/"+string(walls), func(b *testing.B) {
				var waves []int
				for b.Loop() {
					waves = wavesReached(s, walls, runs)
				}

				lostInFirst, _ := slices.BinarySearch(waves, 2)
				lostByThird, _ := slices.BinarySearch(waves, 4)
				b.ReportMetric(float64(waves[runs/2]), "median-wave")
				b.ReportMetric(float64(runs-lostInFirst), "clear-wave-1")
				b.ReportMetric(float64(runs-lostByThird), "clear-wave-3")
			})
		}
	}
}
