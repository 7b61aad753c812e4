package play

import (
	"searchlab/ai/agent"
	"searchlab/game/config"
	"searchlab/game/grid"
)

// Switch goes on from a turn under other settings, with the plan forgotten. With an error it changes nothing.
func (p *Play) Switch(turn int, spec config.Spec) error {
	all, livesBefore := p.Turns, p.Agent.SpareLives
	p.Turns = all[:turn+1]
	if err := p.setPlayer(spec); err != nil {
		p.Turns = all
		return err
	}

	for i := range p.Turns { // A person who takes over has a person's lives, even after a rewind.
		p.Turns[i].Lives = max(p.Turns[i].Lives+p.Agent.SpareLives-livesBefore, 0)
	}
	p.Last().Plan = nil
	p.Mixed = turn > 0
	return nil
}

// Edit goes on from a turn on an edited board, with the agent's plan as it was.
// refilled lists the cells whose food the edit has put back.
// It reports false, and changes nothing, if the game would have to start over.
func (p *Play) Edit(turn int, board *grid.Maze, refilled []grid.Cell) bool {
	before := p.Turns[turn]
	state, fits := before.Edited(board, ghostCount(p.Spec), refilled)
	if !fits || turn == 0 || before.lost() {
		return false
	}

	wonByEating := before.Won() && !before.emptied
	p.Turns[turn].State = state
	p.Turns[turn].emptied = state.Won() && !wonByEating

	betweenMoves := turn == p.Moves() && (p.Status == agent.Acting || p.Agent.IsPerson)
	if betweenMoves && p.planning == nil { // It has no plan to mend, so the same player goes on.
		p.Mixed = true
		return true
	}
	return p.handOver(turn, before)
}

// handOver makes a new player for an edited board, and gives it what the old one knew at a turn.
func (p *Play) handOver(turn int, before Turn) bool {
	repairer := p.repairer
	if p.Switch(turn, p.Spec) != nil {
		return false
	}

	p.edited = true
	p.Thought = before.Thought
	p.Last().Plan = before.Plan
	if p.planning != nil {
		p.planning.Plan = before.Plan
		p.planning.Plans = before.Plans
	}
	if repairer != nil {
		repairer.stale = true
		p.repairer = repairer
	}
	return true
}
