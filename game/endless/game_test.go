package endless

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"searchlab/game/cast"
	"searchlab/game/config"
	"searchlab/game/grid"
)

// gameOn starts a chase in a maze that is drawn with # for a wall, ~ for water, . for a pellet,
// o for a capsule, P for the player, and G for a ghost that hunts with a search.
func gameOn(search string, rows ...string) *Game {
	m := grid.New(len(rows[0]), len(rows))
	g := &Game{Wave: 1, Lives: StartingLives, Phase: Running, Maze: m}
	who, _ := cast.Of(search)
	for i, sign := range strings.Join(rows, "") {
		m.Terrain[i] = map[rune]grid.Terrain{'#': grid.Wall, '~': grid.Shallow}[sign]
		m.Items[i] = map[rune]grid.Item{'.': grid.Pellet, 'o': grid.Capsule}[sign]
		switch sign {
		case 'P':
			g.Player = newPlayer(grid.Cell(i))
		case 'G':
			g.Ghosts = append(g.Ghosts, newGhost(who, grid.Cell(i)))
		}
	}
	g.board = m.Clone()
	return g
}

func ring(search string) *Game {
	return gameOn(search,
		"G       P",
		" ####### ",
		"    .    ")
}

func (g *Game) wait(ticks int) {
	for range ticks {
		g.Tick()
	}
}

// stepTicks is how long the player takes over one dry cell.
const stepTicks = cellLength / playerSpeed

func TestEveryMazeHasTwoWaysToEveryCell(t *testing.T) {
	for seed := range uint64(30) {
		m := newMaze(seed, 2)
		if !m.Wet() || m.Equal(newMaze(seed, 3)) || !m.Equal(newMaze(seed, 2)) {
			t.Errorf("seed %d: a maze should be wet, new for each wave, and the same each time", seed)
		}

		for _, blocked := range m.Find(grid.Pellet) {
			m.Terrain[blocked] = grid.Wall
			steps := stepsFrom(m, m.Start)
			for _, pellet := range m.Find(grid.Pellet) {
				if pellet != blocked && steps[pellet] == unreachable {
					t.Fatalf("seed %d: a wall at %s shuts off %s", seed, m.Name(blocked), m.Name(pellet))
				}
			}
			m.Terrain[blocked] = grid.Floor
		}
	}
}

func TestWavesAddCharactersAndThenSpeed(t *testing.T) {
	g := New(1)
	for wave, ghosts := range []int{1, 2, 3, 4, 5, 5, 5} {
		faster := ghostSpeed(g.Wave) > ghostSpeed(max(g.Wave-1, 1))
		if g.Wave != wave+1 || len(g.Ghosts) != ghosts || faster != (g.Wave > 5) {
			t.Fatalf("wave %d has %d ghosts, and faster is %v", g.Wave, len(g.Ghosts), faster)
		}
		clear(g.Maze.Items)
		g.Steer(grid.East)
		g.wait(1 + RestTicks)
	}
	if g.Score != 7*500 {
		t.Errorf("seven waves scored %d", g.Score)
	}
}

func TestATurnIsTakenEarlyOrALittleLate(t *testing.T) {
	const corner = 2 * stepTicks
	for ticks, turns := range map[int]bool{1: true, corner: true, corner + 3: true, corner + stepTicks: false} {
		g := gameOn("",
			"P    .",
			"## ###")
		g.Steer(grid.East)
		g.wait(ticks)
		g.Steer(grid.South)
		g.wait(3 * stepTicks)
		if turned := g.Player.Cell() == g.Maze.At(2, 1); turned != turns {
			t.Errorf("pressed after %d ticks, the player is at %s", ticks, g.Maze.Name(g.Player.Cell()))
		}
	}
}

func TestRippleWadesAndMiserGoesRound(t *testing.T) {
	for search, steps := range map[string]int{"bfs": 4, "greedy": 4, "ucs": 8, "astar": 8} {
		g := gameOn(search,
			"G~~~P",
			" ### ",
			"  .  ")
		ghost := &g.Ghosts[0]
		ghost.plan(g.board, g.Player.Cell())
		if len(ghost.Route) != steps {
			t.Errorf("%s plans %d steps, want %d", search, len(ghost.Route), steps)
		}
	}
}

func TestEveryCharacterCatchesAPlayerWhoStandsStill(t *testing.T) {
	for _, who := range cast.All() {
		for seed := range uint64(10) {
			g := New(seed)
			g.Ghosts[0] = newGhost(who, g.Ghosts[0].From)
			g.enter(Running)
			g.wait(40 * Second)
			if g.Lives != StartingLives-1 || g.Phase != Ready {
				t.Errorf("%s, seed %d: %d lives are left", who.Title, seed, g.Lives)
			}
		}
	}
}

func TestAWallStopsOnlyAGhostWhosePlanItCuts(t *testing.T) {
	g := ring("bfs")
	ghost := &g.Ghosts[0]
	g.Tick()
	g.Drop(g.Maze.At(4, 2))
	if ghost.Thinking > 0 {
		t.Error("a wall off its plan stopped the ghost")
	}

	g = ring("bfs")
	ghost = &g.Ghosts[0]
	g.Tick()
	g.Drop(g.Maze.At(4, 0))
	stopped := ghost.Stride()
	g.wait(BeatTicks)
	if ghost.Stride() != stopped || !slices.Contains(ghost.Route, g.Maze.At(4, 2)) {
		t.Errorf("the ghost should stand for a beat and plan the long way, but plans %v", ghost.Route)
	}
	g.Tick()
	if ghost.Stride() == stopped {
		t.Error("the ghost did not go on")
	}
}

func TestAGhostWithNoWayWaitsUntilAWallLifts(t *testing.T) {
	g := ring("astar")
	ghost := &g.Ghosts[0]
	g.Drop(g.Maze.At(4, 0))
	g.Drop(g.Maze.At(4, 2))
	g.wait(StandTicks - 1)
	if !ghost.NoWay || ghost.Stride() > 0 {
		t.Error("the ghost did not wait")
	}
	g.Tick()
	if ghost.NoWay || ghost.Stride() == 0 {
		t.Error("the ghost did not go on")
	}
}

func TestThreeWallsRecharge(t *testing.T) {
	g := gameOn("", "P     .")
	if g.Drop(g.Player.Cell()) || g.Drop(grid.Nowhere) || g.DropBehind() {
		t.Error("a wall fell on the player, or on no cell")
	}
	if !g.Drop(1) || g.Drop(1) || !g.Drop(2) || !g.Drop(3) {
		t.Error("each of three cells should take one wall")
	}

	g.wait(StandTicks + RechargeTicks - 1)
	if g.Drop(4) {
		t.Error("there was a fourth wall")
	}
	g.Tick()
	if !g.Drop(1) {
		t.Error("no wall came back")
	}
}

func TestAWallBehindIsNeverInThePlayersWay(t *testing.T) {
	for move, want := range map[grid.Dir]grid.Cell{grid.East: 1, grid.West: 3} {
		g := gameOn("", "P     .")
		g.Steer(grid.East)
		g.wait(2*stepTicks + 1)
		g.Steer(move)
		if !g.DropBehind() || g.Walls[0].At != want {
			t.Errorf("running %s from cell 2, the wall fell on cell %d", move.Word(), g.Walls[0].At)
		}
	}
}

func TestACapsuleLetsThePlayerEatAGhost(t *testing.T) {
	g := New(1)
	clear(g.Maze.Items)
	g.Maze.Items[g.Maze.At(1, 1)] = grid.Pellet
	g.Maze.Items[g.Maze.Start] = grid.Capsule
	home := g.Ghosts[0].From
	g.Ghosts[0].Walker = standingAt(g.Maze.Start)
	g.enter(Running)

	g.Tick()
	ghost := g.Ghosts[0]
	if g.Score != 200 || g.Lives != StartingLives || ghost.Cell() != home || ghost.Scared > 0 {
		t.Errorf("the score is %d with %d lives, and the ghost is at %d", g.Score, g.Lives, ghost.Cell())
	}
}

func TestNobodyIsEverInAWall(t *testing.T) {
	for seed := range uint64(10) {
		g, _ := Restore(seed, config.Run{Wave: 6, Lives: 3})
		dice := rand.New(rand.NewPCG(seed, 0))
		for g.Phase != Over {
			g.Steer(grid.Dir(dice.IntN(4)))
			g.Drop(g.Ghosts[dice.IntN(len(g.Ghosts))].To)
			g.Drop(g.Player.To)
			g.SetTall(dice.IntN(2) == 0)
			g.wait(dice.IntN(20))

			inWall := func(ghost Ghost) bool { return !g.board.Open(ghost.To) && ghost.Stride() > 0 }
			if !g.board.Open(g.Player.To) || slices.ContainsFunc(g.Ghosts, inWall) {
				t.Fatalf("seed %d: someone is walking into a wall", seed)
			}
		}
	}
}

func TestTheSameMovesGiveTheSameRun(t *testing.T) {
	play := func() *config.Run {
		g, _ := Restore(7, config.Run{Wave: 5, Lives: 3})
		for _, move := range []grid.Dir{grid.South, grid.West, grid.North, grid.East} {
			g.Steer(move)
			g.wait(Second)
			g.DropBehind()
		}
		return g.Save()
	}
	if first, second := play(), play(); first.Score == 0 || !reflect.DeepEqual(first, second) {
		t.Errorf("one run is %+v, and the other %+v", first, second)
	}
}

// A saved run holds only its seed, so that seed must go on making the same maze.
func TestASeedKeepsItsMaze(t *testing.T) {
	want := []string{
		"###################",
		"#                 #",
		"# # ### # # ### # #",
		"# #  ~~~# #~~~  # #",
		"# ##### # # ##### #",
		"#   #         #   #",
		"### # ### ### # ###",
		"#       # #       #",
		"# ##### # # ##### #",
		"#                 #",
		"# ##### ### ##### #",
		"#                 #",
		"###################",
	}

	m := newMaze(1, 2)
	for cell, sign := range strings.Join(want, "") {
		if m.Terrain[cell] != map[rune]grid.Terrain{'#': grid.Wall, '~': grid.Shallow}[sign] {
			t.Fatalf("the maze has changed at %s", m.Name(grid.Cell(cell)))
		}
	}
}

func TestABadSavedRunIsRefused(t *testing.T) {
	start := New(1).Maze.Start
	for _, run := range []config.Run{
		{Wave: 0, Lives: 3},
		{Wave: 1, Lives: 4},
		{Wave: 1, Lives: 3, Score: -1},
		{Wave: 1, Lives: 3, Left: []grid.Cell{9999}},
		{Wave: 1, Lives: 3, Places: []grid.Cell{0, -5}, Scared: []int{0}},
		{Wave: 1, Lives: 3, Places: []grid.Cell{start}},
	} {
		if _, err := Restore(1, run); err == nil {
			t.Errorf("%+v was restored", run)
		}
	}
}
