package cli

import (
	"slices"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/run"
)

type solveReply struct {
	Algo         string    `json:"algo"`
	Heuristic    string    `json:"heuristic,omitempty"`
	Course       string    `json:"course"`
	Status       string    `json:"status"`
	Cost         *float64  `json:"cost"` // null unless solved, as is steps
	Steps        *int      `json:"steps"`
	Rooms        *int      `json:"rooms,omitempty"` // moves from room to room, in a maze of thin walls
	Path         []string  `json:"path"`
	Actions      []string  `json:"actions"`
	Explored     int       `json:"explored"`
	Expanded     int       `json:"expanded"`
	Generated    int       `json:"generated"`
	PeakFrontier int       `json:"peak_frontier"`
	Optimal      bool      `json:"optimal"`
	Seconds      float64   `json:"seconds"`
	Reason       string    `json:"reason"`
	Order        *[]string `json:"order,omitempty"`
	Goal         string    `json:"goal,omitempty"` // of a sliding puzzle
}

// replyToRun fills all of a reply but its Seconds, Reason and Order.
func replyToRun(r *run.Run) solveReply {
	counts := r.Counts()
	reply := solveReply{
		Algo:         r.Algorithm.Name,
		Course:       r.Course.String(),
		Status:       r.Status().String(),
		Path:         r.Labels(r.Goal()),
		Actions:      r.Actions(r.Goal()),
		Explored:     counts.Explored,
		Expanded:     counts.Expanded,
		Generated:    counts.Generated,
		PeakFrontier: counts.PeakFrontier,
		Optimal:      r.Optimal(),
	}

	switch r.Status() {
	case search.Solved:
		reply.Cost = new(r.Cost())
		reply.Steps = new(r.Moves())
		if r.Problem.Rooms {
			reply.Rooms = new(movesBetweenRooms(r))
		}
	case search.Running:
		reply.Status = search.GaveUp.String()
	}
	if r.Strategy.Informed {
		reply.Heuristic = r.Heuristic.Name
	}
	if tiles := r.Problem.Puzzle; tiles != nil {
		reply.Goal = tiles.Name(tiles.To)
	}
	return reply
}

// movesBetweenRooms counts the moves of a solution in a maze of thin walls, where a doorway is no cell.
func movesBetweenRooms(r *run.Run) int {
	isDoorway := func(c grid.Cell) bool {
		x, y := r.Problem.Maze.XY(c)
		return x%2 == 0 || y%2 == 0
	}
	rooms := slices.DeleteFunc(r.Cells(r.Goal()), isDoorway)
	return max(len(rooms)-1, 0)
}
