package cli

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/terminal"
)

func (s *session) compare() *cobra.Command {
	asCSV := false
	cmd := &cobra.Command{
		Use:     "compare PROBLEM",
		Short:   "Run several searches, and print a table",
		Args:    s.takesProblem,
		Example: "  searchlab compare lagoon --algo bfs,ucs,astar\n  searchlab compare false-promise --algo greedy,astar -o race.gif",
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := s.problemOrClass(args)
			if err != nil {
				return err
			}
			algorithms, err := s.algorithmsToCompare()
			if err != nil {
				return err
			}

			s.limitUsualTable(p)
			_, replies, err := s.searches(p, algorithms)
			if err != nil {
				return err
			}

			text := comparisonTable(replies)
			if asCSV {
				inFull := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
				text = terminal.CSV(comparison(replies, inFull))
			}
			solved := slices.ContainsFunc(replies, func(r solveReply) bool { return r.Cost != nil })
			return answer(s, map[string][]solveReply{"runs": replies}, text, solved)
		},
	}
	s.searchFlags(cmd)
	s.codeFlags(cmd)
	s.pictureFlags(cmd)
	cmd.Flags().Lookup("algo").Usage = "run these searches, as in bfs,astar. The default is the seven main searches, or dfs,bfs,greedy,astar with -o"
	cmd.Flags().Lookup("seconds").Usage = "stop each search after this many seconds"
	cmd.Flags().BoolVar(&asCSV, "csv", false, "print CSV")
	cmd.Flags().BoolVar(&s.trace, "trace", false, "with --json, list the states in the order they are explored")
	return cmd
}

// limitUsualTable lowers the budget of a table of the usual searches, on a problem with very many paths.
// Otherwise the blind and the deepening searches would hold up the table.
func (s *session) limitUsualTable(p run.Problem) {
	const (
		budget   = 5_000_000 // nodes
		mostArcs = 1_000_000 // on a larger graph, even a quick search needs its whole budget
	)

	hasManyPaths := p.Puzzle != nil || (p.Graph != nil && len(p.Graph.Arcs) < mostArcs)
	isUsualTable := s.spec.Algo == "" && s.picture == ""
	if hasManyPaths && isUsualTable && s.spec.MaxNodes == 0 {
		s.spec.MaxNodes = budget
	}
}

// algorithmsToCompare returns the algorithms to compare. It checks every name before any search is run.
func (s *session) algorithmsToCompare() ([]string, error) {
	names := strings.FieldsFunc(s.spec.Algo, func(r rune) bool { return r == ',' || r == ' ' })
	switch {
	case len(names) == 0 && s.picture != "":
		return []string{"dfs", "bfs", "greedy", "astar"}, nil
	case len(names) == 0:
		return words.Names(s.lab.General()), nil
	case len(names) > 4 && s.picture != "":
		return nil, errors.New("a picture holds at most 4 searches")
	}
	for _, name := range names {
		if _, err := words.Find(s.lab.Algorithms, "algorithm", name); err != nil {
			return nil, err
		}
	}
	return names, nil
}

func comparison(replies []solveReply, number func(float64) string) [][]string {
	rows := [][]string{{"algo", "status", "cost", "steps", "explored", "expanded", "generated", "peak_frontier", "optimal"}}
	for _, r := range replies {
		cost, steps := "", ""
		if r.Cost != nil {
			cost, steps = number(*r.Cost), strconv.Itoa(*r.Steps)
		}
		rows = append(rows, []string{
			r.Algo,
			r.Status,
			cost,
			steps,
			strconv.Itoa(r.Explored),
			strconv.Itoa(r.Expanded),
			strconv.Itoa(r.Generated),
			strconv.Itoa(r.PeakFrontier),
			strconv.FormatBool(r.Optimal),
		})
	}
	return rows
}

func comparisonTable(replies []solveReply) string {
	rows := comparison(replies, words.Number)
	for i := range rows {
		rows[i] = append(rows[i], "") // tabwriter aligns only a cell that has another after it
	}
	return terminal.Table(rows, tabwriter.AlignRight) + replies[0].Course + " conventions\n"
}
