package play

import (
	"cmp"
	"fmt"
	"strings"

	"searchlab/ai/agent"
	"searchlab/game/words"
)

// Name titles the game by its agent and any search that it plans with: Replan · BFS.
func (p *Play) Name() string {
	if p.Agent.Plans() {
		return p.Agent.Title + " · " + p.Algorithm.Title
	}
	return p.Agent.Title
}

// Pseudocode returns the agent's rule, and the moment whose line is to be lit at a turn.
// The turn may be past the last.
func (p *Play) Pseudocode(turn int) (text, moment string) {
	text = strings.ReplaceAll(p.Agent.Pseudocode, "{search}", p.Algorithm.Title)
	switch {
	case turn == 0 || turn > p.Moves():
		return text, "think"
	case p.Agent.Moment != nil:
		return text, p.Agent.Moment(p, turn)
	case p.thinkingAt(turn) || p.Turns[turn].Thought != p.Turns[turn-1].Thought:
		return text, "think"
	}
	return text, "act"
}

func (p *Play) thinkingAt(turn int) bool { return turn == p.Moves() && p.Status == agent.Thinking }

// Explain says, in a sentence or two, what happened on a turn and why. The turn is from 0 to p.Moves().
func (p *Play) Explain(turn int) string {
	if turn == p.Moves() && p.Done() {
		return p.explainEnding()
	}
	if p.thinkingAt(turn) && p.Thought != nil {
		if progress := p.say(p.Agent.Says.Thinking); progress != "" {
			return progress
		}
	}

	now := &p.Turns[turn]
	switch {
	case now.Caught && now.Lives == 1:
		return "Caught! One life is left."
	case now.Caught:
		return "Caught! Two lives are left."
	case turn == 0:
		pellets := words.Plural(now.Pellets.Len(), "pellet")
		return fmt.Sprintf("%s to eat. %s: %s", pellets, p.Agent.Title, p.Agent.About)
	}

	why := ""
	if p.Agent.Says.Move != nil {
		why = p.Agent.Says.Move(p, turn)
	}
	return cmp.Or(why, fmt.Sprintf("It moved %s.", now.Move.Word()))
}

// say returns one of the agent's own sentences, or "" if it has none.
func (p *Play) say(sentence func(*Play) string) string {
	if sentence == nil {
		return ""
	}
	return sentence(p)
}

func (p *Play) explainEnding() string {
	end := p.Last()
	left := words.Plural(end.Pellets.Len(), "pellet")
	score := words.Count(end.Score)

	switch {
	case p.Err != nil:
		return words.Sentence(p.Err.Error()) + "."
	case end.emptied:
		return "You erased the last pellet, so there is nothing left to eat."
	case end.Won() && p.Moves() == 0:
		return "There are no pellets, so the board is already clear."
	case end.Won():
		cleared := fmt.Sprintf("Cleared in %s. Score %s.", words.Plural(end.Moves, "move"), score)
		return cmp.Or(p.say(p.Agent.Says.Won), cleared)
	case end.Caught && p.Agent.IgnoresGhosts:
		return fmt.Sprintf("Caught with %s left. This agent ignores ghosts.", left)
	case end.Caught:
		return fmt.Sprintf("Caught with %s left. Score %s.", left, score)
	case p.Status == agent.Broken:
		return "The plan is broken: a wall is in the way. " +
			"This agent plans only once, so it will not go round unless you ask."
	case p.Status == agent.GaveUp:
		return p.explainGivingUp()
	case len(end.Reachable()) == 0:
		return fmt.Sprintf("Stuck: walls seal off the last %s.", left)
	}
	return cmp.Or(p.say(p.Agent.Says.Stuck), fmt.Sprintf("Stuck: the agent cannot choose a move, with %s left.", left))
}

func (p *Play) explainGivingUp() string {
	t := p.Thought
	notClear := fmt.Sprintf("Gave up: the board is still not clear after %s.", words.Plural(p.Moves(), "move"))
	searchFailed := p.Agent.Plans() && p.hasUnusedThought() && !p.outOfMoves()

	switch {
	case p.outOfTime:
		return "Gave up: its time ran out."
	case !searchFailed:
		return notClear
	case t.MaxDepth > 0:
		return fmt.Sprintf("Gave up: %s found no plan within its budget and %s.",
			t.Algorithm.Long, words.Plural(t.MaxDepth, "move"))
	}
	return cmp.Or(p.say(p.Agent.Says.GaveUp), notClear)
}

// explainSearching is what any agent that plans can say while its search is at work.
func explainSearching(p *Play) string {
	t := p.Thought
	return fmt.Sprintf("Thinking: %s has expanded %s.", t.Algorithm.Long, words.Plural(t.Counts.Expanded, "node"))
}
