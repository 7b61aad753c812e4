package cli

import (
	"github.com/spf13/cobra"

	"searchlab/ai/search"
	"searchlab/game/config"
)

func (s *session) solve() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "solve PROBLEM",
		Short:   "Run one search, and print its path",
		Args:    s.takesProblem,
		Example: "  searchlab solve romania --algo astar --trace\n  searchlab solve maze.txt --algo bfs --course cs50 -o maze.png",
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := s.problemOrClass(args)
			if err != nil {
				return err
			}
			runs, replies, err := s.searches(p, []string{s.spec.Algo})
			if err != nil {
				return err
			}
			r, reply := runs[0], replies[0]
			reply.Algo = config.ParseName(reply.Algo).Base
			if s.json {
				err = printJSON(s, reply)
			} else {
				s.printSolution(r, reply)
			}
			if err == nil && r.Status() != search.Solved {
				return errNo
			}
			return err
		},
	}
	s.searchFlags(cmd)
	s.codeFlags(cmd)
	s.pictureFlags(cmd)
	s.figureFlag(cmd)
	cmd.Flags().BoolVar(&s.trace, "trace", false, "list the states in the order they are explored")
	return cmd
}
