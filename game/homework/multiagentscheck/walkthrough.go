package multiagentscheck

import (
	"fmt"

	"searchlab/game/homework"
	"searchlab/game/python"
	"searchlab/game/words"
)

// walkthrough has a step for each call of the play, and then one for its end.
func (m mistake) walkthrough() homework.Walkthrough {
	p := m.play
	w := homework.Walkthrough{FirstWrong: m.call, Seen: m.seen, RepeatsReason: m.kind != returnsWorseAction}
	for _, call := range p.Calls {
		w.Steps = append(w.Steps, homework.Step{
			Says:      p.game.narrate(call),
			Line:      call.Line,
			Variables: call.Variables,
			Printed:   call.Printed,
		})
	}

	end := homework.Step{
		Says:      "Your code returns " + p.Returned + ".",
		Line:      p.End.Line,
		Variables: p.End.Variables,
		Printed:   p.End.Printed,
	}
	if p.Failure != nil {
		end.Says = "Your code stops, and returns nothing."
		end.Line = p.Failure.Line
	}
	w.Steps = append(w.Steps, end)
	return w
}

// narrate says what a call does.
func (g *treeGame) narrate(call python.TreeCall) string {
	s := stateOf(call)
	name := g.name(s)
	if s.past > 0 {
		name = "the state " + words.Plural(s.past, "move") + " below " + name
	}

	switch {
	case call.Kind == python.Evaluated:
		return fmt.Sprintf("Your code evaluates %s, and gets %s.", name, words.Number(g.score(s)))
	case call.Kind == python.WorkedOut:
		return fmt.Sprintf("Your code works out %s for %s.", words.Number(call.Number()), name)
	case call.Kind == python.Generated && call.Agent != nil:
		return fmt.Sprintf("Your code moves %s, and generates %s.", agentName(*call.Agent), name)
	case call.Kind == python.Generated:
		return fmt.Sprintf("Your code generates %s.", name)
	case call.Agent != nil:
		return fmt.Sprintf("Your code asks for the actions of %s at %s.", agentName(*call.Agent), name)
	}
	return fmt.Sprintf("Your code asks for the actions at %s.", name)
}
