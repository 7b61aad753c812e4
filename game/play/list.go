package play

import (
	"cmp"

	"searchlab/game/config"
	"searchlab/game/words"
)

// Agents lists those that are built in, in the order of the menu.
func Agents() []Agent {
	return []Agent{
		reflexAgent(),
		replanAgent(),
		planOnceAgent(),
		alphaBetaAgent(),
		expectimaxAgent(),
		survivorAgent(),
	}
}

// Default names the agent that plays when a Spec names none.
const Default = Replan

// Find returns the agent with a name: one from a list, or the [Person]. An empty name means [Default].
// With an error it returns the zero Agent, which has no traits and offers no choices.
func Find(agents []Agent, name string) (Agent, error) {
	if name == You {
		return Person(), nil
	}
	return words.Find(agents, "agent", cmp.Or(name, Default))
}

// ByPerson reports whether a Spec asks for a person to be the agent.
func ByPerson(spec config.Spec) bool { return spec.Agent == You }
