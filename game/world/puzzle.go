package world

import (
	"context"
	"math/rand/v2"
	"time"

	"searchlab/game/cast"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/level"
)

// This file draws the boards from which a day's puzzle is chosen. Saved demos and links hold only
// the puzzle's name, so what it gives for a day must never change.

// mostBoards is far more than a day has been seen to need.
const mostBoards = 5000

// A recipe says what is on the boards of one kind of puzzle.
type recipe struct {
	kind                   *level.Kind
	width, height          int
	pellets, ghosts, walls int
}

// recipes lists the kinds that take turns. A guide has no obvious try to be measured against.
func recipes() []recipe {
	return []recipe{
		{kind: level.Tour(), width: 13, height: 9, pellets: 8},
		{kind: level.Saboteur(), width: 11, height: 7, pellets: 2, walls: 2},
		{kind: level.Chase(), width: 11, height: 7, pellets: 5, ghosts: 1},
	}
}

// choosePuzzle returns the first good puzzle among a day's boards. The clock plays no part in the choice.
func choosePuzzle(ctx context.Context, l *lab.Lab, day time.Time) (level.Level, error) {
	const secondsInADay = 24 * 60 * 60
	number := uint64(day.Unix() / secondsInADay)
	rng := rand.New(rand.NewPCG(number, 0xda11e5))
	recipe := inTurn(recipes(), number)
	who := inTurn(cast.All(), number)

	var spec config.Spec
	spec.Algo = who.Search
	spec.GhostAlgo = who.Search
	mindsWater := who.Search == "ucs" || who.Search == "astar"

	for range mostBoards {
		puzzle, err := level.New(l, recipe.kind.Name, recipe.board(rng, mindsWater), recipe.walls, spec)
		isGood := err == nil && isGoodPuzzle(ctx, l, puzzle)
		if isGood || ctx.Err() != nil {
			return puzzle, ctx.Err()
		}
	}
	return level.OfTheDay(l, day), nil
}

func inTurn[T any](list []T, day uint64) T { return list[day%uint64(len(list))] }

// board draws a maze with loops, and scatters things on it.
func (r recipe) board(rng *rand.Rand, withWater bool) *grid.Maze {
	board := grid.Braid(r.width, r.height, rng)
	openDoors(board, rng)
	floor := board.Find(grid.Pellet) // which a new maze is full of
	clear(board.Items)
	rng.Shuffle(len(floor), func(i, j int) { floor[i], floor[j] = floor[j], floor[i] })
	take := func(count int) []grid.Cell {
		taken := floor[:count]
		floor = floor[count:]
		return taken
	}

	board.Start = take(1)[0]
	for _, c := range take(r.pellets) {
		board.Put(c, grid.Pellet)
	}
	for _, c := range take(r.ghosts) {
		board.Put(c, grid.Ghost)
	}
	if withWater {
		const puddles = 3
		for _, c := range take(puddles) {
			board.Paint(c, grid.Deep)
		}
	}
	return board
}

// openDoors knocks through a few walls between two corridors, so that there are more ways to choose from.
func openDoors(board *grid.Maze, rng *rand.Rand) {
	const attempts = 8
	for range attempts {
		x := 1 + rng.IntN(board.W-2)
		y := 1 + rng.IntN(board.H-2)
		if liesBetweenRooms := (x+y)%2 == 1; liesBetweenRooms {
			board.Terrain[board.At(x, y)] = grid.Floor
		}
	}
}
