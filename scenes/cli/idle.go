package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"searchlab/ai/search"
	"searchlab/game/lab"
)

// noteIdleFlags says which of the flags given will have no effect. They are not
// refused, so that one set of flags can serve several commands.
func (s *session) noteIdleFlags(cmd *cobra.Command) {
	name, game, agent := cmd.Name(), cmd.Flags().Arg(0), strings.ToLower(cmp.Or(s.spec.Agent, lab.Replan))
	plans := s.agentCommand == "" && (agent == lab.Replan || agent == lab.PlanOnce)
	type rule struct {
		when       bool
		flags, why string
	}
	rules := []rule{
		{name == "play" && !plans, "algo heuristic repeats tree", "for this agent"},
		{agent != lab.PlanOnce, "keep-scared", "except for plan-once"},
		{s.agentCommand != "", "agent", "beside --agent-command"},
		{!strings.EqualFold(s.spec.GhostKind, "hunting"), "ghost-algo", "without --ghost-kind hunting"},

		{s.tree, "repeats", "beside --tree"},
		{s.picture == "", "theme", "without -o"},
		{s.json, "csv", "beside --json"},
		{name == "compare" && !s.json, "trace", "without --json"},
		{name == "audit", "algo repeats tree depth", "on an audit"},
		{name == "bench", "from to seed", "on a scenario"},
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
			rules = append(rules, rule{!strings.Contains(strings.ToLower(s.spec.Algo), a.Name), a.Parameter.Flag, "without --algo " + a.Name})
		}
	}
	for _, idle := range rules {
		for flag := range strings.FieldsSeq(idle.flags) {
			if idle.when && cmd.Flags().Changed(flag) {
				fmt.Fprintf(s.err, "note: --%s has no effect %s\n", flag, idle.why)
			}
		}
	}
}
