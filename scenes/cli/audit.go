package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"searchlab/game/lab"
)

// In an auditReply, admissible and consistent are null if the budget ended before they were settled.
type auditReply struct {
	Admissible   *bool             `json:"admissible"`
	Consistent   *bool             `json:"consistent"`
	Complete     bool              `json:"complete"`
	States       int               `json:"states"`
	Heuristic    string            `json:"heuristic"`
	Overestimate *lab.Overestimate `json:"overestimate"`
	Violation    *lab.Violation    `json:"violation"`
}

func (s *session) audit() *cobra.Command {
	cmd := &cobra.Command{
		Use: "audit PROBLEM", Short: "Test whether a heuristic is admissible and consistent", Args: takes(1),
		Example: "  searchlab audit lagoon --heuristic 2*manhattan",
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := s.problem(args[0])
			if err != nil {
				return err
			}
			if s.spec.Algo = "astar"; s.prepare(p, s.spec) != nil {
				return s.ctx.Err()
			}
			meter := s.meter()
			a, err := s.lab.Audit(p, s.spec, func(states int) bool {
				return meter.tick(func() string { return lab.Plural(states, "state") }) && !meter.overtime()
			})
			meter.clear()
			if err := cmp.Or(err, s.ctx.Err()); err != nil {
				return err
			}
			reply := auditReply{nil, nil, a.Complete, a.States, a.Heuristic.Name, a.Overestimate, a.Violation}
			if a.Complete || a.Overestimate != nil {
				reply.Admissible = new(a.Admissible())
			}
			if a.Complete || a.Violation != nil {
				reply.Consistent = new(a.Consistent())
			}
			findings := a.Findings()
			text := fmt.Sprintf("h = %s\n%s\n%s\n", a.Heuristic.Name, findings[0], findings[1])
			return answer(s, reply, text, a.Admissible() && a.Consistent())
		},
	}
	s.searchFlags(cmd)
	return cmd
}

func (s *session) check() *cobra.Command {
	var order string
	cmd := &cobra.Command{
		Use: "check PROBLEM --order LIST", Short: "Mark a trace done by hand", Args: takes(1),
		Example: "  searchlab check tiny-graph --algo ucs --order S,p,d,b,e,a,r,f,G",
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := s.problem(args[0])
			if err != nil {
				return err
			}
			c, err := s.lab.Check(p, s.spec, order)
			if err != nil {
				return err
			}
			text := c.Reason
			if !c.Correct {
				text = fmt.Sprintf("Step %d is wrong. %s\nThe frontier then, next first: %s\n%s", c.FirstWrong, c.Reason, cmp.Or(strings.Join(c.Frontier, ", "), "empty"), c.Advice())
			}
			return answer(s, c, strings.TrimSpace(text)+"\n", c.Correct)
		},
	}
	s.searchFlags(cmd)
	cmd.Flags().StringVar(&order, "order", "", "the states in the order they are explored, from the start to the goal")
	_ = cmd.MarkFlagRequired("order") // fails only for a flag that does not exist
	return cmd
}
