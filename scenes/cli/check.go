package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

func (s *session) check() *cobra.Command {
	var order string
	cmd := &cobra.Command{
		Use:     "check PROBLEM --order LIST",
		Short:   "Mark a search that was traced by hand",
		Args:    takes(1),
		Example: "  searchlab check tiny-graph --algo ucs --order S,p,d,b,e,a,r,f,G",
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := s.problem(args[0])
			if err != nil {
				return err
			}
			if err := s.prepare(p, s.spec); err != nil {
				return err
			}
			c, err := s.lab.Check(p, s.spec, order)
			if err != nil {
				return err
			}
			text := c.Reason
			if !c.Correct {
				text = fmt.Sprintf("Step %d is wrong. %s\nAt that step the frontier holds these nodes, with the next one first: %s\n%s",
					c.FirstWrong, c.Reason, cmp.Or(strings.Join(c.Frontier, ", "), "empty"), c.Advice())
			}
			return answer(s, c, strings.TrimSpace(text)+"\n", c.Correct)
		},
	}
	s.searchFlags(cmd)
	cmd.Flags().StringVar(&order, "order", "", "list the states in the order that the search explores them, from the start to the goal")
	_ = cmd.MarkFlagRequired("order") // fails only for a flag that does not exist
	return cmd
}
