package play

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"searchlab/ai/agent"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/words"
)

// setPlayer replaces the player with a new one, which has no plan. With an error it changes nothing.
func (p *Play) setPlayer(spec config.Spec) error {
	kind, err := Find(p.agents, spec.Agent)
	if err != nil {
		return err
	}
	method, err := kind.method(p.engine.Algorithms, spec)
	if err != nil {
		return err
	}
	ghosts, err := newGhostMover(p.engine.Algorithms, spec)
	if err != nil {
		return err
	}
	heuristic, err := p.chosenHeuristic(spec)
	if err != nil {
		return err
	}

	kind.Info = kind.Describe()
	p.Spec = spec
	p.Agent = kind
	p.Method = method
	p.ghosts = ghosts
	p.heuristic = heuristic
	p.dirs = method.Course.Moves(false)

	p.dismissPlayer()
	p.player = kind.New(p)
	return nil
}

// dismissPlayer closes the player, and forgets all that it was thinking.
func (p *Play) dismissPlayer() {
	p.Close()
	p.Status = agent.Acting
	p.Thought = nil
	p.Err = nil
	p.planning = nil
	p.repairer = nil
	p.outOfTime = false
	p.thinking = 0
}

// method returns the search that a Spec comes to for this agent.
// The Spec is checked even for an agent that makes no plans.
func (a Agent) method(list []algo.Algorithm, spec config.Spec) (algo.Method, error) {
	bestSuits := a.Offers.Best && allowsBest(spec)
	if strings.EqualFold(spec.Algo, Best().Name) {
		if !bestSuits {
			return algo.Method{}, errors.New("only the plan-once agent can use the method best. It takes no heuristic, " +
				"depth or rule for repeats, and cannot keep the ghosts scared")
		}
		spec.Algo = ""
	}

	method, err := algo.Resolve(list, spec, cmp.Or(a.DefaultSearch, algo.Default))
	if err != nil {
		return algo.Method{}, err
	}
	if !a.canUse(method.Algorithm) {
		return algo.Method{}, fmt.Errorf("%s does not suit the Arcade: choose from %s",
			method.Algorithm.Long, strings.Join(words.Names(algo.General(list)), ", "))
	}
	if bestSuits && spec.Algo == "" {
		method.Algorithm.Info = Best()
	}
	return method, nil
}

func (a Agent) canUse(algorithm algo.Algorithm) bool {
	if algorithm.Repairs {
		return a.Offers.DStarLite
	}
	return algorithm.Needs == algo.Nothing
}

// chosenHeuristic returns the zero Heuristic if the agent is to use its own.
func (p *Play) chosenHeuristic(spec config.Spec) (domain.Heuristic, error) {
	if spec.Heuristic == "" || strings.EqualFold(spec.Heuristic, domain.SpanningName) {
		return domain.Heuristic{}, nil
	}
	return p.engine.Heuristic(spec.Heuristic)
}

// ghostCount returns how many of the board's ghosts play, or -1 for all.
func ghostCount(spec config.Spec) int {
	if spec.Ghosts == nil {
		return -1
	}
	return *spec.Ghosts
}
