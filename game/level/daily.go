package level

import (
	"context"
	"math/rand/v2"
	"time"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
)

// OfTheDay returns the level that a bare date names: tours and saboteurs in turn.
// Saved demos and links hold only the date, so the result must never change.
func OfTheDay(l *lab.Lab, date time.Time) Level {
	const secondsInADay = 24 * 60 * 60
	day := uint64(time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC).Unix() / secondsInADay)

	kind, pellets := Tour(), 7
	obviousWalls := 0 // the obvious try is the nearest pellet first
	if day%2 == 1 {
		kind, pellets = Saboteur(), 4
		obviousWalls = 1 // and here just the best one wall
	}

	rng := rand.New(rand.NewPCG(day, 0xda11))
	for {
		m := grid.Braid(13, 9, rng)
		clear(m.Items)
		for len(m.Find(grid.Pellet)) < pellets {
			if c := grid.Cell(rng.IntN(len(m.Items))); m.Open(c) && c != m.Start {
				m.Items[c] = grid.Pellet
			}
		}

		breadthFirst := config.Spec{Search: config.Search{Algo: "bfs"}}
		v, _ := New(l, kind.Name, m, 2, breadthFirst) // it has a start and pellets
		obvious := v
		obvious.Kind, obvious.Walls = Saboteur(), obviousWalls
		obvious.Spec.Agent = play.Replan
		if v.Par(context.Background(), l).Score != obvious.Par(context.Background(), l).Score {
			return v
		}
	}
}
