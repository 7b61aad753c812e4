// Package endless is the rules of Endless: a chase in real time, in which the player's weapon is a wall.
//
// Time passes only in [Game.Tick], and chance only shapes the mazes. So one seed and the same moves at
// the same ticks always give the same run.
package endless

import (
	"slices"

	"searchlab/game/arcade"
	"searchlab/game/cast"
	"searchlab/game/grid"
)

// Second is the number of ticks in one.
const Second = 60

// StartingLives is how many times the player can be caught in a run.
const StartingLives = 3

// What is eaten scores as it does in the Arcade.
const (
	PelletPoints = 10
	GhostPoints  = 200
	WavePoints   = 500
)

// ScareTicks is how long a capsule lasts: as many of the player's steps as in the Arcade.
const ScareTicks = arcade.ScareMoves * cellLength / playerSpeed

// RestTicks is how long all stands still after a catch, or at the end of a wave.
const RestTicks = 3 * Second / 2

// A Phase is what a run is doing.
type Phase int

const (
	Ready   Phase = iota // nothing moves until the player steers
	Running              // the chase is on
	Caught               // a life has just been lost
	Cleared              // the last pellet has just been eaten
	Over                 // no life is left
)

// A Game is one run. Its fields are for reading: only its methods change it.
type Game struct {
	Seed  uint64
	Wave  int // from 1
	Lives int
	Score int

	Phase Phase
	Since int // the ticks that this phase has lasted

	Maze   *grid.Maze // the wave's own walls, and what is left to eat
	Player Player
	Ghosts []Ghost
	Walls  [WallCount]Wall

	board   *grid.Maze // the Maze with the player's walls standing in it
	stocked int        // the pellets that the wave began with
	resumed bool       // everyone stands where a saved run left them, and not at home
	events  []Event
}

// New starts a run, with its first wave Ready.
func New(seed uint64) *Game {
	g := &Game{Seed: seed, Lives: StartingLives}
	g.beginWave(1)
	return g
}

// Tick lets a sixtieth of a second pass.
func (g *Game) Tick() {
	g.Since++
	rested := g.Since >= RestTicks

	switch {
	case g.Phase == Running:
		g.chase()
	case g.Phase == Cleared && rested:
		g.beginWave(g.Wave + 1)
	case g.Phase == Caught && rested && g.Lives == 0:
		g.enter(Over)
	case g.Phase == Caught && rested:
		g.takePlaces()
	}
}

// PelletsLeft returns how many the player must still eat to clear the wave.
func (g *Game) PelletsLeft() int { return len(g.Maze.Find(grid.Pellet)) }

// Begun reports whether any of the wave's pellets has been eaten.
func (g *Game) Begun() bool { return g.PelletsLeft() < g.stocked }

func (g *Game) enter(phase Phase) {
	g.Phase = phase
	g.Since = 0
	g.resumed = false
}

// beginWave makes a wave's maze, which stands the same way up as the last one.
func (g *Game) beginWave(wave int) {
	tall := g.Maze != nil && g.Tall()
	g.Wave = wave
	g.Maze = newMaze(g.Seed, wave)
	g.stocked = g.PelletsLeft()
	g.takePlaces()
	g.SetTall(tall)
}

// takePlaces sends everyone home, and gives the player all of the walls again.
func (g *Game) takePlaces() {
	g.Player = newPlayer(g.Maze.Start)
	g.Walls = [WallCount]Wall{}
	g.board = g.Maze.Clone()

	characters := cast.All()
	g.Ghosts = nil
	for i, who := range characters[:min(g.Wave, len(characters))] {
		ghost := newGhost(who, homeOf(g.Maze, i))
		ghost.Asleep = (i + 1) * wakingGap
		ghost.plan(g.board, g.Player.Cell())
		g.Ghosts = append(g.Ghosts, ghost)
	}
	g.enter(Ready)
}

// chase is one tick of a wave that is Running.
func (g *Game) chase() {
	g.ageWalls()
	g.Player.run(g.board)
	g.eat()
	if !slices.Contains(g.Maze.Items, grid.Pellet) {
		g.Score += WavePoints
		g.report(Event{Kind: WaveCleared, At: g.Player.Cell()})
		g.enter(Cleared)
		return
	}

	for i := 0; i < len(g.Ghosts) && g.Phase == Running; i++ {
		g.Ghosts[i].hunt(g.board, g.Player.Cell(), ghostSpeed(g.Wave))
		g.meet(i)
	}
}

func (g *Game) eat() {
	cell := g.Player.Cell()
	switch g.Maze.Items[cell] {
	case grid.Pellet:
		g.Score += PelletPoints
		g.report(Event{Kind: PelletEaten, At: cell})
	case grid.Capsule:
		for i := range g.Ghosts {
			g.Ghosts[i].scare(ScareTicks)
		}
		g.report(Event{Kind: CapsuleEaten, At: cell})
	}
	g.Maze.Items[cell] = grid.Empty
}

// meet settles what happens if a ghost is touching the player. One that is asleep does no harm.
func (g *Game) meet(i int) {
	ghost := &g.Ghosts[i]
	if !ghost.touches(g.Player.Walker, g.Maze) {
		return
	}

	switch {
	case ghost.Scared > 0:
		g.Score += GhostPoints
		g.report(Event{Kind: GhostEaten, At: ghost.Cell(), Ghost: i})
		*ghost = newGhost(ghost.Character, homeOf(g.Maze, i))
		ghost.Asleep = recoveryTicks
	case ghost.Asleep == 0:
		g.Lives--
		g.report(Event{Kind: PlayerCaught, At: g.Player.Cell(), Ghost: i})
		g.enter(Caught)
	}
}
