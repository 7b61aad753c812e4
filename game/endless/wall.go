package endless

import (
	"slices"

	"searchlab/game/cast"
	"searchlab/game/grid"
)

// WallCount is how many walls the player has.
const WallCount = 3

// A wall stands for a while, and is then away for a while before it can be dropped again.
const (
	StandTicks    = 4 * Second
	RechargeTicks = 4 * Second
)

// A Wall is one of the player's. Its zero value is in hand.
type Wall struct {
	At   grid.Cell
	Away int // the ticks until it is in hand again
}

// InHand reports whether the wall can be dropped.
func (w Wall) InHand() bool { return w.Away == 0 }

// Standing reports whether the wall is in the maze.
func (w Wall) Standing() bool { return w.Away > RechargeTicks }

// Age returns the ticks since the wall was dropped.
func (w Wall) Age() int { return StandTicks + RechargeTicks - w.Away }

// CanDrop reports whether the chase is on, a wall is in hand, and a cell is open with nobody in it.
func (g *Game) CanDrop(cell grid.Cell) bool {
	holdsGhost := slices.ContainsFunc(g.Ghosts, func(ghost Ghost) bool { return ghost.Cell() == cell })
	free := g.board.Open(cell) && cell != g.Player.Cell() && !holdsGhost
	return g.Phase == Running && free && slices.ContainsFunc(g.Walls[:], Wall.InHand)
}

// Drop puts a wall on a cell, and reports whether it could.
// Each ghost whose plan it cuts searches again, and stops for a beat.
func (g *Game) Drop(cell grid.Cell) bool {
	if !g.CanDrop(cell) {
		return false
	}

	inHand := slices.IndexFunc(g.Walls[:], Wall.InHand)
	g.Walls[inHand] = Wall{At: cell, Away: StandTicks + RechargeTicks}
	g.board.Terrain[cell] = grid.Wall
	g.report(Event{Kind: WallDropped, At: cell})

	if g.Player.To == cell {
		g.Player.turnBack()
		g.Player.wish = grid.Stay
	}
	for i := range g.Ghosts {
		g.obstruct(i, cell)
	}
	return true
}

// DropBehind is Drop on the cell behind the player.
func (g *Game) DropBehind() bool { return g.Drop(g.Player.behind(g.Maze)) }

// obstruct tells a ghost of a new wall.
func (g *Game) obstruct(i int, wall grid.Cell) {
	ghost := &g.Ghosts[i]
	bumped := ghost.To == wall
	if bumped {
		ghost.turnBack()
	}

	cut := bumped || slices.Contains(ghost.Route, wall)
	if cut && ghost.Scared == 0 {
		ghost.plan(g.board, g.Player.Cell())
		ghost.Thinking = BeatTicks
		g.report(Event{Kind: PlanCut, At: ghost.Cell(), Ghost: i})
	}
}

func (g *Game) ageWalls() {
	for i := range g.Walls {
		wall := &g.Walls[i]
		wall.Away = max(wall.Away-1, 0)
		if wall.Away == RechargeTicks {
			g.board.Terrain[wall.At] = g.Maze.Terrain[wall.At]
		}
	}
}

// Remark returns what a ghost has to say of the plan that it has just made after a cut.
func (g *Game) Remark(i int) string {
	ghost := g.Ghosts[i]
	plan := cast.Plan{Board: g.board, From: ghost.To, Route: ghost.Route, Hunting: true, Cut: true}
	return ghost.Character.Say(plan)
}
