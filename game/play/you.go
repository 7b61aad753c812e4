package play

import (
	"fmt"

	"searchlab/ai/agent"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// You names the agent that a person steers.
const You = "you"

// Person returns the agent that [Play.Steer] drives. Only the window offers it, so it is not in [Agents].
func Person() Agent {
	return Agent{
		Info: words.Info{
			Name:  You,
			Title: "You",
			About: "Steer with the arrow keys or W, A, S, D. You have three lives.",
		},
		New:    func(*Play) Player { return &joystick{going: grid.Stay} },
		Says:   Sentences{Move: advisePerson},
		Traits: Traits{IsPerson: true, SpareLives: 2, NeedsNoMoveLimit: always},
	}
}

// Steer asks for a turn, or with Stay for a stop, of the agent or the ghost that a person is playing.
func (p *Play) Steer(d grid.Dir) {
	p.ghosts.wish = d
	if j, ok := p.player.(*joystick); ok && !p.Last().Caught {
		j.push(d, p.Last().State)
	}
}

// A joystick keeps going the same way, and holds a turn until it can be made.
type joystick struct {
	going   grid.Dir
	turns   []grid.Dir // asked for and not yet made
	touched bool       // a key has been pressed in this life
}

// push keeps both of two quick turns, as round the end of a wall. Otherwise the newer turn wins.
func (j *joystick) push(d grid.Dir, s arcade.State) {
	j.touched = true
	switch {
	case d == grid.Stay:
		j.going = grid.Stay
		j.turns = nil
	case j.canTurn(s) && j.turns[0] != d && j.turns[0] != j.going:
		j.turns = append(j.turns[:1], d)
	default:
		j.turns = append(j.turns[:0], d)
	}
}

// canTurn reports whether a turn is waiting, and no wall is in its way.
func (j *joystick) canTurn(s arcade.State) bool {
	return len(j.turns) > 0 && s.CanMove(j.turns[0])
}

// Act answers Thinking while it waits for a key. Ghosts do not wait for a person who stands at a wall.
func (j *joystick) Act(s arcade.State) (grid.Dir, agent.Status) {
	if j.canTurn(s) {
		j.going = j.turns[0]
		j.turns = j.turns[1:]
	}

	nothingMoves := !s.CanMove(j.going) && len(s.Ghosts) == 0
	if !j.touched || nothingMoves {
		return grid.Stay, agent.Thinking
	}
	return j.going, agent.Acting
}

func advisePerson(p *Play, turn int) string {
	now := &p.Turns[turn]
	scare := 0
	for _, g := range now.Ghosts {
		scare = max(scare, g.Scared)
	}
	waitsAtStart := now.Move == grid.Stay && now.Agent == now.Board.Start

	switch {
	case scare > 0:
		return fmt.Sprintf("The ghosts are scared for %s more. You get 200 points for each one that you eat.", words.Plural(scare, "move"))
	case waitsAtStart && now.Lives < p.Agent.SpareLives:
		return "You lost 500 points and a life. Press an arrow key to go on."
	}
	return "You have " + words.Plural(now.Pellets.Len(), "pellet") + " to go."
}

// explainLostLife tells of a catch that the game went on from, with so many lives to spare.
func explainLostLife(lives int) string {
	const caught = "A ghost caught you!"
	switch lives {
	case 0: // An agent has taken over since, and the spare lives went with the person.
		return caught
	case 1:
		return caught + " You have one life left."
	case 2:
		return caught + " You have two lives left."
	}
	return fmt.Sprintf("%s You have %d lives left.", caught, lives)
}
