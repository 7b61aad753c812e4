package endless

import (
	"errors"
	"fmt"
	"slices"

	"searchlab/game/config"
	"searchlab/game/grid"
)

// These are far beyond any real run. They keep a run that was written by hand from overflowing a number.
const (
	highestWave  = 10_000
	highestScore = 1_000_000_000
)

// Save returns what Restore needs, beside the seed, to bring the run back. It is nil once the run is lost.
// A rest after a catch or a cleared wave is saved as already over.
func (g *Game) Save() *config.Run {
	if g.Lives == 0 {
		return nil
	}
	run := &config.Run{Wave: g.Wave, Lives: g.Lives, Score: g.Score, Tall: g.Tall()}
	if g.Phase == Cleared {
		run.Wave++
		return run
	}

	run.Left = slices.Concat(g.Maze.Find(grid.Pellet), g.Maze.Find(grid.Capsule))
	if g.Phase == Running || g.resumed {
		run.Places = []grid.Cell{g.Player.Cell()}
		for _, ghost := range g.Ghosts {
			run.Places = append(run.Places, ghost.Cell())
			run.Scared = append(run.Scared, ghost.Scared)
		}
	}
	return run
}

// Restore returns a saved run, Ready to go on, with all of its walls in hand.
func Restore(seed uint64, run config.Run) (*Game, error) {
	switch {
	case run.Wave < 1 || run.Wave > highestWave:
		return nil, fmt.Errorf("the saved run is at wave %d, but waves go from 1 to %d", run.Wave, highestWave)
	case run.Lives < 1 || run.Lives > StartingLives:
		return nil, fmt.Errorf("the saved run has %d lives, but a run has 1 to %d", run.Lives, StartingLives)
	case run.Score < 0 || run.Score > highestScore:
		return nil, fmt.Errorf("the saved run has a score of %d, which no run can reach", run.Score)
	}

	g := &Game{Seed: seed, Lives: run.Lives, Score: run.Score}
	g.beginWave(run.Wave)
	g.SetTall(run.Tall)
	for _, cell := range slices.Concat(run.Left, run.Places) {
		inMaze := cell >= 0 && int(cell) < len(g.Maze.Terrain)
		if !inMaze || !g.Maze.Open(cell) {
			return nil, fmt.Errorf("the saved run names cell %d, which is not an open cell of its maze", cell)
		}
	}

	for cell := range grid.Cell(len(g.Maze.Items)) {
		if len(run.Left) > 0 && !slices.Contains(run.Left, cell) {
			g.Maze.Items[cell] = grid.Empty
		}
	}
	if err := g.restorePlaces(run); err != nil {
		return nil, err
	}
	return g, nil
}

func (g *Game) restorePlaces(run config.Run) error {
	if len(run.Places) == 0 {
		return nil
	}
	if len(run.Places) != 1+len(g.Ghosts) || len(run.Scared) != len(g.Ghosts) {
		return errors.New("the saved run does not have the number of ghosts that its wave has")
	}

	g.resumed = true
	g.Player = newPlayer(run.Places[0])
	for i := range g.Ghosts {
		ghost := &g.Ghosts[i]
		ghost.Walker = standingAt(run.Places[1+i])
		ghost.Asleep = wakingGap
		ghost.plan(g.board, g.Player.Cell())
		if run.Scared[i] > 0 {
			ghost.scare(min(run.Scared[i], ScareTicks))
		}
	}
	return nil
}
