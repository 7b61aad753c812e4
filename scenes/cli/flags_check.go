package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"searchlab/ai/search"
	"searchlab/game/play"
	"searchlab/game/textfile"
)

// checkFlags refuses bad flags before any long work.
// It also fills in the parts of the Spec that no flag sets directly.
func (s *session) checkFlags(cmd *cobra.Command) error {
	if s.tree {
		s.spec.Repeats = "none"
	}
	if s.oneWay {
		s.spec.Ways = textfile.OneWay
	} else if s.twoWay {
		s.spec.Ways = textfile.TwoWay
	}
	if s.spec.KeepScared && s.spec.Agent == "" {
		s.spec.Agent = play.PlanOnce
	}
	s.noteIdleFlags(cmd)

	if s.agentCommand != "" { // it goes in the Lab and not in the Spec, so no saved file can name a program
		outside := play.Outside(s.agentCommand)
		s.lab.Agents = append(s.lab.Agents, outside)
		s.spec.Agent = outside.Name
	}
	if cmd.Flags().Changed("ghosts") {
		s.spec.Ghosts = &s.ghosts
		if s.ghosts < 0 {
			return errors.New("--ghosts cannot be negative")
		}
	}

	noDepth := cmd.Flags().Changed("depth") && s.spec.Depth < 1
	noNodes := cmd.Flags().Changed("max-nodes") && s.spec.MaxNodes < 1
	if noDepth || noNodes {
		return errors.New("--depth and --max-nodes must be at least 1")
	}
	if !(s.spec.Seconds >= 0) { // NaN fails too
		return errors.New("--seconds cannot be negative")
	}
	return s.checkPictureFlags(cmd)
}

// noteIdleFlags says which of the flags given will have no effect. They are not
// refused, so that one set of flags can serve several commands.
func (s *session) noteIdleFlags(cmd *cobra.Command) {
	name, game := cmd.Name(), strings.ToLower(cmd.Flags().Arg(0))
	agent, _ := play.Find(s.lab.Agents, s.spec.Agent) // a wrong name is reported when the game begins
	plans := s.agentCommand == "" && agent.Plans()

	type rule struct {
		when       bool
		flags, why string
	}
	rules := []rule{
		{name == "play" && !plans, "algo heuristic repeats tree", "for this agent"},
		{!agent.Offers.KeepScared, "keep-scared", "except for plan-once"},
		{s.agentCommand != "", "agent", "together with --agent-command"},
		{name != "par" && !strings.EqualFold(s.spec.GhostKind, "hunting"), "ghost-algo", "without --ghost-kind hunting"},
		{s.tree, "repeats", "together with --tree"},
		{s.picture == "", "theme figure", "without -o"},
		{s.json, "csv", "together with --json"},
		{name == "compare" && !s.json, "trace", "without --json"},
		{name == "audit", "algo repeats tree depth", "on an audit"},
		{name == "bench", "from to seed", "on a scenario"},
		{cmd.Flags().Changed("assignment"), "course points with seconds python unconfined", "beside --assignment"},
		{cmd.Flags().Changed("student"), "course seed graphs heuristics trees chance ties", "beside --student"},
		{name == "check", "seconds", "on a check"},
		{name == "move" && game != "connect4", "heuristic seconds", "except for connect4"},
		{name == "move" && (game == "tree" || game == "connect4"), "ordering", "for this game"},
		{name == "move" && game != "tree", "min-first", "except for a tree"},
	}
	for _, a := range s.lab.Algorithms {
		if strings.EqualFold(s.spec.Algo, a.Name) && a.Strategy(search.Conventions{}).Routine != nil {
			rules = append(rules, rule{true, "repeats tree", "on " + a.Name + ", which has its own check"})
		}
		if a.Parameter != nil {
			chosen := strings.Contains(strings.ToLower(s.spec.Algo), a.Name) // compare takes a list
			rules = append(rules, rule{!chosen, a.Parameter.Flag, "without --algo " + a.Name})
		}
	}

	for _, idle := range rules {
		for flag := range strings.FieldsSeq(idle.flags) {
			if idle.when && cmd.Flags().Changed(flag) {
				s.note("--" + flag + " has no effect " + idle.why)
			}
		}
	}
}
