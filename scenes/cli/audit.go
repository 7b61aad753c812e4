package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"searchlab/game/run"
	"searchlab/game/words"
)

// In an auditReply, admissible and consistent are null if the budget ended before they were settled.
type auditReply struct {
	Admissible   *bool             `json:"admissible"`
	Consistent   *bool             `json:"consistent"`
	Complete     bool              `json:"complete"`
	States       int               `json:"states"`
	Heuristic    string            `json:"heuristic"`
	Overestimate *run.Overestimate `json:"overestimate"`
	Negative     *run.Negative     `json:"negative"`
	Violation    *run.Violation    `json:"violation"`
}

func (s *session) audit() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "audit PROBLEM",
		Short:   "Test whether a heuristic is admissible and consistent",
		Args:    s.takesProblem,
		Example: "  searchlab audit lagoon --heuristic 2*manhattan",
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := s.problemOrClass(args)
			if err != nil {
				return err
			}
			s.spec.Algo = "astar"
			if s.code.file != nil {
				const secondsForPython = 30 // it is slow, and its states may be endless
				s.spec.Seconds = cmp.Or(s.spec.Seconds, secondsForPython)
			}
			if err := s.prepare(p, s.spec); err != nil {
				return err
			}

			ctx, cancel := s.withinSeconds()
			defer cancel()
			meter := s.meter()
			a, err := s.lab.Audit(ctx, p, s.spec, func(states int) {
				meter.Tick(func() string { return words.Plural(states, "state") })
			})
			meter.Clear()
			if err := cmp.Or(err, s.ctx.Err()); err != nil {
				return err
			}

			reply := auditReply{
				Complete:     a.Complete,
				States:       a.States,
				Heuristic:    a.Heuristic.Name,
				Overestimate: a.Overestimate,
				Negative:     a.Negative,
				Violation:    a.Violation,
			}
			if a.Complete || a.Inadmissible() {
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
	s.codeFlags(cmd)
	return cmd
}
