package play

import (
	"fmt"

	"searchlab/ai/agent"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/words"
)

// Explain says, in a sentence or two, what happened on a turn and why.
func (p *Play) Explain(turn int) string {
	t := &p.Turns[turn]
	switch latest := turn == p.Moves(); {
	case latest && p.Done():
		return p.ending()
	case latest && p.Status == agent.Thinking && p.Thought != nil && p.planning != nil:
		return p.progress()
	case t.Caught && t.Lives == 1:
		return "Caught! One life left."
	case t.Caught:
		return "Caught! Two lives left."
	case p.Agent.Name == You && turn > 0:
		return t.standing()
	case turn == 0:
		return fmt.Sprintf("%s to eat. %s: %s", words.Plural(t.Pellets.Len(), "pellet"), p.Agent.Title, p.Agent.About)
	case p.Agent.Name == Reflex && t.Pellets.Len() < p.Turns[turn-1].Pellets.Len():
		return fmt.Sprintf("It saw a pellet one step %s and ate it. No search was needed.", t.Move.Word())
	case p.Agent.Name == Reflex:
		return fmt.Sprintf("No pellet is adjacent, so it stepped %s: that shortens the Manhattan distance to the nearest one.", t.Move.Word())
	case t.Thought == nil:
		return fmt.Sprintf("It moved %s.", t.Move.Word())
	case t.Thought.Survival != nil:
		return explainSurvival(t.Thought.Survival)
	case t.Thought.Rounds > 0:
		return fmt.Sprintf("It looked %s ahead, at %s, with %s near enough to matter, and went %s.",
			words.Plural(t.Thought.Rounds, "move"), words.Plural(t.Thought.Counts.Explored, "position"),
			words.Plural(t.Thought.Ghosts, "ghost"), t.Move.Word())
	case p.Agent.Name == PlanOnce && !t.CanFollow(t.Plan):
		return "A wall now crosses its plan. It has not noticed: it thought once and is not looking."
	case p.Agent.Name == PlanOnce:
		claim, blind := p.claim(t.Thought), ""
		if t.Board != t.Thought.board {
			claim = words.Plural(t.Thought.Moves, "move") + ", made before your edit"
		}
		if len(t.Ghosts) > 0 {
			blind = " It ignores the ghosts."
		}
		return fmt.Sprintf("Following its plan of %s. %s to go.%s", claim, words.Count(len(t.Plan)), blind)
	}
	why := ""
	if t.Rethink {
		why = "Your edit broke its plan. "
	}
	if t.Thought.Repair {
		return explainRepair(t.Thought)
	}
	if t.Thought.Reused {
		return fmt.Sprintf("D* Lite kept the costs of its last plan, looked at %s, and found a pellet %s away.",
			words.Plural(len(t.Thought.Cells), "cell"), words.Plural(t.Thought.Moves, "step"))
	}
	return fmt.Sprintf("%s%s looked at %s and found a pellet %s away.", why,
		words.Sentence(t.Thought.Algorithm.Long), words.Plural(len(t.Thought.Cells), "cell"), words.Plural(t.Thought.Moves, "step"))
}

// standing is a word to a person in play.
func (t *Turn) standing() string {
	scare := 0
	for _, g := range t.Ghosts {
		scare = max(scare, g.Scared)
	}
	switch {
	case scare > 0:
		return fmt.Sprintf("The ghosts are scared for %s more. Each is worth 200.", words.Plural(scare, "move"))
	case t.Move == grid.Stay && t.Agent == t.Board.Start && t.Lives < 2:
		return "Being caught cost you 500 and a life. Press an arrow key to go on."
	}
	return words.Plural(t.Pellets.Len(), "pellet") + " to go."
}

// claim gives a tour's length and all that is proven of it.
func (p *Play) claim(t *Thought) string {
	text := words.Plural(t.Moves, "move")
	if t.Cost != t.Moves {
		text += " costing " + words.Count(t.Cost)
	}
	switch {
	case t.Optimal && p.Spec.KeepScared:
		return text + ", the best that keeps the ghosts scared"
	case t.Optimal && t.Formulation != "":
		return text + ", proven best by " + t.Formulation
	case t.Optimal || t.Cost == t.LowerBound:
		return text + ", the best there is"
	}
	return fmt.Sprintf("%s, at most %s above the best", text, words.Count(t.Cost-t.LowerBound))
}

func (p *Play) progress() string {
	t := p.Thought
	if t.Formulation != "" && t.Cost > 0 {
		return fmt.Sprintf("It has a tour that costs %s, and none can cost under %s. Closing the gap by %s.",
			words.Count(t.Cost), words.Count(t.LowerBound), t.Formulation)
	} else if t.Run == nil {
		return fmt.Sprintf("Thinking: %s has expanded %s.", t.Algorithm.Long, words.Plural(t.Counts.Expanded, "node"))
	}
	return fmt.Sprintf("Thinking about the whole tour: %s has expanded %s, each a cell and the pellets left.",
		t.Algorithm.Long, words.Plural(t.Counts.Expanded, "node"))
}

func (p *Play) ending() string {
	t := p.Last()
	left := words.Plural(t.Pellets.Len(), "pellet")
	switch {
	case p.Err != nil:
		return words.Sentence(p.Err.Error()) + "."
	case t.emptied:
		return "You erased the last pellet, so there is nothing left to eat."
	case t.Won() && p.Moves() == 0:
		return "There are no pellets, so the board is already clear."
	case t.Won() && p.Agent.Name == PlanOnce && !p.Mixed:
		return fmt.Sprintf("Cleared in %s. Score %s.", p.claim(p.Thought), words.Count(t.Score))
	case t.Won():
		return fmt.Sprintf("Cleared in %s. Score %s.", words.Plural(t.Moves, "move"), words.Count(t.Score))
	case t.Caught && (p.Agent.Name == PlanOnce || p.Agent.Name == Reflex):
		return fmt.Sprintf("Caught with %s left. This agent ignores ghosts.", left)
	case t.Caught:
		return fmt.Sprintf("Caught with %s left. Score %s.", left, words.Count(t.Score))
	case p.Status == agent.Broken:
		return "The plan is broken: a wall is in the way. This agent plans only once, so it will not go round unless you ask."
	case p.Status == agent.GaveUp:
		return p.whyGaveUp()
	case len(t.Reachable()) == 0:
		return fmt.Sprintf("Stuck: walls seal off the last %s.", left)
	case p.Agent.Name == Reflex:
		nearest, _ := t.NearestPellet(t.Agent)
		return fmt.Sprintf("Stuck: every step towards the nearest pellet, at %s, is a wall. "+
			"Going round means first moving away, and a reflex never looks that far ahead.",
			t.Board.Name(nearest))
	case p.Agent.Name == PlanOnce && p.Thought != nil && p.Thought.Moves > 0:
		return fmt.Sprintf("Its plan is used up, with %s left that it did not know it could reach.", left)
	case p.Agent.Name == PlanOnce && p.Spec.KeepScared:
		return fmt.Sprintf("Stuck: no tour starts with a capsule and ends before the scare of %d moves runs out.",
			arcade.ScareMoves)
	}
	return fmt.Sprintf("Stuck: it has no move to offer, with %s left.", left)
}

func (p *Play) whyGaveUp() string {
	t := p.Thought
	switch {
	case p.late:
		return "Gave up: its time ran out."
	case t == nil || t.Rounds > 0 || t == p.Last().Thought:
		return fmt.Sprintf("Gave up: the board is still not clear after %s.", words.Plural(p.Moves(), "move"))
	case t.MaxDepth > 0:
		return fmt.Sprintf("Gave up: %s found no plan within its budget and %s.", t.Algorithm.Long, words.Plural(t.MaxDepth, "move"))
	case p.Agent.Name == PlanOnce:
		space := arcade.Spaces(p.Last().State)[1]
		return fmt.Sprintf("Gave up: %s used its budget of %s. The state space is cells × pellet sets: %s = %s states.",
			t.Algorithm.Long, words.Plural(t.MaxNodes, "node"), space.Formula, words.Huge(space.Size))
	}
	return fmt.Sprintf("Gave up: %s generated %s without finding a pellet.%s",
		t.Algorithm.Long, words.Plural(t.Counts.Generated, "node"), run.RepeatsRemark(t.Method))
}
