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

// Pseudocode returns the agent's rule, and the moment whose lines are to be lit at a turn.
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
	case now.Caught:
		return explainLostLife(now.Lives)
	case turn == 0:
		pellets := words.Plural(now.Pellets.Len(), "pellet")
		return fmt.Sprintf("The board has %s. %s: %s", pellets, p.Agent.Title, p.Agent.About)
	}

	why := ""
	if p.Agent.Says.Move != nil {
		why = p.Agent.Says.Move(p, turn)
	}
	return cmp.Or(why, fmt.Sprintf("%s moved %s.", p.subject(), now.Move.Word()))
}

// say returns one of the agent's own sentences, or "" if it has none.
func (p *Play) say(sentence func(*Play) string) string {
	if sentence == nil {
		return ""
	}
	return sentence(p)
}

// subject names whoever plays, at the start of a sentence.
func (p *Play) subject() string {
	if p.Agent.IsPerson {
		return "You"
	}
	return "The agent"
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
		cleared := fmt.Sprintf("%s cleared the board in %s. The score is %s.",
			p.subject(), words.Plural(end.Moves, "move"), score)
		return cmp.Or(p.say(p.Agent.Says.Won), cleared)
	case end.Caught && p.Agent.IgnoresGhosts:
		return fmt.Sprintf("A ghost caught the agent with %s left. This agent ignores ghosts.", left)
	case end.Caught:
		return fmt.Sprintf("A ghost ended the game with %s left. The score is %s.", left, score)
	case p.Status == agent.Broken:
		return "A wall blocks the plan. " +
			"This agent plans only once, so it stops until you ask it to plan again."
	case p.Status == agent.GaveUp:
		return p.explainGivingUp()
	case len(end.Reachable()) == 0:
		return fmt.Sprintf("The agent is stuck, because walls block every path to the last %s.", left)
	}
	noMove := fmt.Sprintf("The agent is stuck with %s left, because it cannot choose a move.", left)
	return cmp.Or(p.say(p.Agent.Says.Stuck), noMove)
}

func (p *Play) explainGivingUp() string {
	t := p.Thought
	notClear := fmt.Sprintf("The agent gave up, because the board is still not clear after %s.", words.Plural(p.Moves(), "move"))
	searchFailed := p.Agent.Plans() && p.hasUnusedThought() && !p.outOfMoves()

	switch {
	case p.outOfTime:
		return "The agent gave up, because its time ran out."
	case !searchFailed:
		return notClear
	case t.MaxDepth > 0:
		return fmt.Sprintf("The agent gave up. Within its budget, %s found no plan of at most %s.",
			t.Algorithm.Long, words.Plural(t.MaxDepth, "move"))
	}
	return cmp.Or(p.say(p.Agent.Says.GaveUp), notClear)
}

// explainSearching is what any agent that plans can say while its search is at work.
func explainSearching(p *Play) string {
	t := p.Thought
	return fmt.Sprintf("The agent is thinking. So far, %s has expanded %s.",
		t.Algorithm.Long, words.Plural(t.Counts.Expanded, "node"))
}
