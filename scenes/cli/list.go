package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"searchlab/game/config"
	"searchlab/game/match"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/terminal"
)

type section struct {
	name    string
	entries []words.Info
}

func sectionOf[T words.Described](name string, list []T) section {
	s := section{name: name}
	for _, entry := range list {
		s.entries = append(s.entries, entry.Describe())
	}
	return s
}

func (s *session) sections() []section {
	var conventions []words.Info
	for _, c := range config.Conventions() {
		const mostSaid = 4
		about := strings.Join(c.Says[:min(len(c.Says), mostSaid)], "; or: ") + "."
		conventions = append(conventions, words.Info{Name: c.Usage(), About: about})
	}
	return []section{
		sectionOf("problems", s.lab.Problems()),
		sectionOf("algorithms", s.lab.Algorithms),
		sectionOf("game_algorithms", match.TreeAlgorithms()),
		sectionOf("heuristics", s.lab.AllHeuristics()),
		sectionOf("agents", s.lab.Agents),
		sectionOf("ghost_kinds", play.GhostKinds()),
		sectionOf("courses", config.Courses()),
		{"conventions", conventions},
	}
}

func (s *session) list() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "Name the built-in problems, algorithms, heuristics and agents",
		Args:  takes(0),
		RunE: func(*cobra.Command, []string) error {
			reply := map[string][]string{}
			var rows [][]string
			for _, section := range s.sections() {
				reply[section.name] = words.Names(section.entries)
				rows = append(rows, []string{strings.ReplaceAll(section.name, "_", " ") + ":"})
				for _, entry := range section.entries {
					rows = append(rows, []string{"  " + entry.Name, entry.About})
				}
			}
			return answer(s, reply, terminal.Table(rows, 0), true)
		},
	}
}
