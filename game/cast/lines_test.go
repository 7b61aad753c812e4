package cast_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"searchlab/game/arcade"
	"searchlab/game/cast"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/level"
	"searchlab/game/play"
	"searchlab/game/world"
)

const unreachable = 1 << 20

func apart(m *grid.Maze, a, b grid.Cell) int {
	dx := int(a)%m.W - int(b)%m.W
	dy := int(a)/m.W - int(b)/m.W
	return max(dx, -dx) + max(dy, -dy)
}

// stepsFrom is the oracle. It relaxes every pair of neighbours until nothing changes, as Bellman and Ford do.
func stepsFrom(p cast.Plan, passable ...grid.Terrain) []int {
	m := p.Board
	steps := slices.Repeat([]int{unreachable}, len(m.Terrain))
	steps[p.From] = 0
	for changed := true; changed; {
		changed = false
		for from := range grid.Cell(len(steps)) {
			x, y := m.XY(from)
			for _, to := range []grid.Cell{m.At(x-1, y), m.At(x+1, y), m.At(x, y-1), m.At(x, y+1)} {
				isOpen := to != grid.Nowhere && slices.Contains(passable, m.Terrain[to])
				isBarred := from == p.From && slices.Contains(p.Barred, to)
				if isOpen && !isBarred && steps[from]+1 < steps[to] {
					steps[to] = steps[from] + 1
					changed = true
				}
			}
		}
	}
	return steps
}

func numbersIn(text string) (numbers []int) {
	for _, digits := range regexp.MustCompile(`\d+`).FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

// isTrue judges a line, given the cells that its speaker would like to reach.
func isTrue(line cast.Line, p cast.Plan, goals []grid.Cell) bool {
	m := p.Board
	fewest := stepsFrom(p, grid.Floor, grid.Shallow, grid.Deep)
	if line.Claim == cast.NoWay || line.Claim == cast.NoWayAhead {
		hasAWay := slices.ContainsFunc(goals, func(goal grid.Cell) bool { return fewest[goal] < unreachable })
		return !hasAWay && (line.Claim == cast.NoWayAhead) == (len(p.Barred) > 0)
	}

	var cost, wet int
	for _, cell := range p.Route {
		cost += map[grid.Terrain]int{grid.Floor: 1, grid.Shallow: 3, grid.Deep: 8}[m.Terrain[cell]]
		if m.Terrain[cell] != grid.Floor {
			wet++
		}
	}
	steps := len(p.Route)
	goal := p.Route[steps-1]
	isNearer := func(c grid.Cell) bool { return apart(m, c, goal) < apart(m, p.From, goal) }
	says := func(numbers ...int) bool {
		return slices.Contains(goals, goal) && slices.Equal(numbersIn(line.Text), numbers)
	}

	switch line.Claim {
	case cast.CutByAWall:
		return p.Cut && says(steps)
	case cast.CountsSteps:
		return says(steps)
	case cast.CountsCost:
		return says(cost)
	case cast.LongWay:
		return fewest[goal] < steps && says(steps, fewest[goal])
	case cast.Wades:
		return wet > 0 && says(wet, steps)
	case cast.PaysForWater:
		return wet > 0 && says(cost)
	case cast.RoundWater:
		return wet == 0 && fewest[goal] < steps && stepsFrom(p, grid.Floor)[goal] == steps && says(cost)
	case cast.LooksClosest:
		return isNearer(p.Route[0]) && says()
	case cast.AwayFirst:
		return !isNearer(p.Route[0]) && says(cost)
	case cast.InACup:
		for c := range grid.Cell(len(m.Terrain)) {
			if apart(m, c, p.From) == 1 && isNearer(c) && m.Terrain[c] != grid.Wall {
				return false
			}
		}
		return says()
	}
	return false
}

// isTheMove reports whether a plan is what its speaker has in mind at a turn, or goes on to walk.
func isTheMove(game *play.Play, turn int, p cast.Plan) bool {
	now := game.Turns[turn]
	if p.Hunting {
		for i, route := range now.Hunts {
			if now.Ghosts[i].At == p.From && slices.Equal(route, p.Route) {
				return true
			}
		}
		return false
	}

	for i, cell := range p.Route {
		if game.Turns[turn+1+i].Agent != cell {
			return false
		}
	}
	return p.From == now.Agent
}

// checkRemarks judges every remark of a game, and notes what was claimed.
func checkRemarks(t *testing.T, game *play.Play, heard map[cast.Claim]bool) {
	const longestLine, leastQuiet = 42, 6
	last := -leastQuiet
	for turn, now := range game.Turns {
		remark, spoken := cast.RemarkAt(game, turn)
		if !spoken {
			continue
		}
		if turn-last < leastQuiet && remark.Claim != cast.NoWay {
			t.Errorf("%q at turn %d comes too soon after turn %d", remark.Line, turn, last)
		}
		last = turn

		goals := slices.Collect(now.Pellets.All())
		if remark.Plan.Hunting {
			goals = []grid.Cell{now.Agent}
		}
		if !isTheMove(game, turn, remark.Plan) {
			t.Errorf("%q at turn %d is not about the speaker's route", remark.Line, turn)
		}

		judge := func(line cast.Line, p cast.Plan) {
			heard[line.Claim] = true
			if !isTrue(line, p, goals) || len(line.Text) > longestLine {
				t.Errorf("%s's %q is false or too long at turn %d: %+v", remark.Who.Title, line.Text, turn, p)
			}
		}
		judge(cast.Line{Claim: remark.Claim, Text: remark.Line}, remark.Plan)
		cut := remark.Plan
		cut.Cut = true
		judge(remark.Who.LineOn(cut), cut)
	}
}

func randomAttempt(rng *rand.Rand, v level.Level) (a level.Attempt) {
	for range v.Walls {
		if cell := grid.Cell(rng.IntN(len(v.Board.Terrain))); v.TakesWall(cell) {
			a.Walls = append(a.Walls, cell)
		}
	}

	at := v.Board.Start
	for range 60 {
		d := grid.Dir(rng.IntN(4))
		if next := v.Board.Step(at, d); next != grid.Nowhere {
			at = next
			a.Moves = append(a.Moves, d)
		}
	}
	return a
}

func randomLevel(t *testing.T, l *lab.Lab, rng *rand.Rand, kind, search string) level.Level {
	m := grid.New(11, 8)
	cells := rng.Perm(len(m.Terrain))
	m.Start = grid.Cell(cells[0])
	for i, item := range []grid.Item{grid.Pellet, grid.Pellet, grid.Pellet, grid.Ghost, grid.Capsule} {
		m.Items[cells[1+i]] = item
	}
	for _, cell := range cells[10:38] {
		m.Terrain[cell] = []grid.Terrain{grid.Wall, grid.Wall, grid.Wall, grid.Shallow, grid.Deep}[rng.IntN(5)]
	}

	var spec config.Spec
	spec.Algo = search
	spec.GhostAlgo = search
	v, err := level.New(l, kind, m, 3, spec)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestEveryKindOfLineIsTrueOfItsMove(t *testing.T) {
	l := lab.New()
	rng := rand.New(rand.NewPCG(24, 0))
	heard := map[cast.Claim]bool{}
	for range 30 {
		for _, who := range cast.All() {
			for _, kind := range []string{"chase", "saboteur"} {
				v := randomLevel(t, l, rng, kind, who.Search)
				checkRemarks(t, v.Try(t.Context(), l, randomAttempt(rng, v)).Play, heard)
			}
		}
	}

	// A hunter seldom has the player behind it with no way round, so this game begins in the middle.
	corridor := grid.New(6, 1)
	corridor.Start = 0
	behind := play.Turn{Hunts: [][]grid.Cell{nil}}
	behind.Board = corridor
	behind.Ghosts = []arcade.Ghost{{At: 3, Facing: grid.East}}
	checkRemarks(t, &play.Play{Turns: []play.Turn{behind}}, heard)

	for claim := cast.NoWay; claim <= cast.AwayFirst; claim++ {
		if !heard[claim] {
			t.Errorf("no line made claim %d, so it was not checked", claim)
		}
	}
}

func TestCharactersOpenTheirLevelsAndSpeakTruly(t *testing.T) {
	l := lab.New()
	rng := rand.New(rand.NewPCG(24, 1))
	atlas, err := world.Load(l)
	if err != nil {
		t.Fatal(err)
	}

	for _, w := range atlas {
		for _, stop := range w.Stops {
			t.Run(stop.Name, func(t *testing.T) {
				game := stop.Try(t.Context(), l, randomAttempt(rng, stop.Level)).Play
				checkRemarks(t, game, map[cast.Claim]bool{})
				if _, spoken := cast.RemarkAt(game, 0); spoken != (len(stop.Cast()) > 0) {
					t.Errorf("its cast is %v, but whether one speaks first is %v", stop.Cast(), spoken)
				}
			})
		}
	}
}

func TestAGhostThatKeepsItsRouteStaysQuiet(t *testing.T) {
	corridor := grid.New(30, 1)
	corridor.Items[0] = grid.Ghost
	corridor.Start = 5
	corridor.Items[29] = grid.Pellet
	l := lab.New()
	v, err := level.New(l, "chase", corridor, 0, config.Spec{})
	if err != nil {
		t.Fatal(err)
	}

	game := v.Try(t.Context(), l, level.Attempt{Moves: slices.Repeat([]grid.Dir{grid.East}, 20)}).Play
	if remark, _ := cast.RemarkAt(game, 0); remark.Line != "I reach you in exactly 5 steps." {
		t.Errorf("Star begins with %q", remark.Line)
	}
	for turn := 1; turn <= game.Moves(); turn++ {
		if remark, spoken := cast.RemarkAt(game, turn); spoken {
			t.Errorf("Star says %q at turn %d", remark.Line, turn)
		}
	}
}
