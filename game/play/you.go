package play

import (
	"searchlab/ai/agent"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// Person describes the agent that [Play.Steer] drives. Only the window offers it.
func Person() Agent {
	return Agent{words.Info{Name: You, Title: "You", About: "Steer with the arrow keys or W, A, S, D. You have three lives."},
		func(*Play) Player { return &joystick{going: grid.Stay} }}
}

// A joystick keeps going the same way, and holds a turn until it can be made.
type joystick struct {
	going grid.Dir
	turns []grid.Dir // asked for and not yet made
	armed bool       // a key has been pressed in this life
}

// Steer asks for a turn, or with Stay for a stop, if a person is playing.
func (p *Play) Steer(d grid.Dir) {
	p.ghosts.wish = d
	j, ok := p.player.(*joystick)
	if !ok || p.Last().Caught {
		return
	}
	j.armed = true
	// Two quick turns are both kept, as round the end of a wall. Otherwise the newer one wins.
	if d == grid.Stay {
		j.going, j.turns = d, nil
	} else if len(j.turns) > 0 && j.turns[0] != d && j.turns[0] != j.going && p.Last().CanMove(j.turns[0]) {
		j.turns = append(j.turns[:1], d)
	} else {
		j.turns = append(j.turns[:0], d)
	}
}

func (j *joystick) Act(s arcade.State) (grid.Dir, agent.Status) {
	if len(j.turns) > 0 && s.CanMove(j.turns[0]) {
		j.going, j.turns = j.turns[0], j.turns[1:]
	}
	if !j.armed || !s.CanMove(j.going) && len(s.Ghosts) == 0 {
		return grid.Stay, agent.Thinking
	}
	return j.going, agent.Acting
}

// respawn spends a life.
func (p *Play) respawn() {
	t := *p.Last()
	t.State, t.Lives, t.Hunts, t.Move = t.Respawn(), t.Lives-1, nil, grid.Stay
	p.Turns, p.player = append(p.Turns, t), p.Agent.New(p)
}
