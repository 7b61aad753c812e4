package play

import (
	"searchlab/ai/adversarial"
	"searchlab/ai/agent"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// A Player plays the Arcade. If it is an io.Closer it is closed when its game
// is; if it has a method Err() error, that says why it is stuck.
type Player = agent.Agent[arcade.State, grid.Dir]

// An Agent is a kind of Player.
type Agent struct {
	words.Info
	// New makes a player for one game.
	New func(*Play) Player
}

// The agents that other code must tell apart.
const (
	Reflex   = "reflex"
	Replan   = "replan"
	PlanOnce = "plan-once"
	Survivor = "survivor"
	You      = "you"
)

// Agents lists those that are built in.
func Agents() []Agent {
	return []Agent{
		{words.Info{Name: Reflex, Title: "Reflex", About: "Steps towards the nearest pellet. It never searches, so it cannot go round a wall."}, newReflex},
		{words.Info{Name: Replan, Title: "Replan", About: "Plans a route to the nearest pellet, walks it, then thinks again."}, newReplanner},
		{words.Info{Name: PlanOnce, Title: "Plan once", About: "Plans the whole tour before its first move, then follows it blindly."}, newPlanOnce},
		{
			words.Info{Name: "alphabeta", Title: "Alpha-beta", About: "Looks a few moves ahead, and expects the ghosts to do their worst."},
			lookingAhead(adversarial.Min),
		},
		{
			words.Info{Name: "expectimax", Title: "Expectimax", About: "Looks a few moves ahead, and expects the ghosts to move at random."},
			lookingAhead(adversarial.Chance),
		},
		{
			words.Info{Name: Survivor, Title: "Survivor", About: "Imagines many futures of the ghosts, and eats only where it keeps a way out."},
			newSurvivor,
		},
	}
}

func newReflex(p *Play) Player {
	return agent.Reflex[arcade.State, grid.Dir](func(s arcade.State) (grid.Dir, bool) { return arcade.Reflex(s, p.dirs) })
}

func newReplanner(p *Play) Player {
	r := &agent.Replanner[arcade.State, grid.Dir]{}
	if p.Algorithm.Repairs {
		r.Formulate = p.repair
	} else {
		r.Formulate = p.planNearest()
	}
	// Ghosts change the world on every move. Without them, only an edit does.
	r.Holds = func(s arcade.State, plan []grid.Dir) bool {
		return len(s.Ghosts) == 0 && (!p.edited || leadsToFood(s, plan))
	}
	p.planning = &r.Planning
	return r
}

func leadsToFood(s arcade.State, plan []grid.Dir) bool {
	cells := s.Cells(plan)
	return len(cells) == len(plan) && s.Pellets.Has(cells[len(cells)-1])
}

func newPlanOnce(p *Play) Player {
	once := &agent.PlanOnce[arcade.State, grid.Dir]{}
	once.Formulate = p.planTour
	once.Holds = func(s arcade.State, plan []grid.Dir) bool { return s.CanMove(plan[0]) }
	p.planning = &once.Planning
	return once
}
