package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/homework/tictactoecheck"
	"searchlab/game/match"
	"searchlab/game/textfile"
	"searchlab/game/tictactoe"
	"searchlab/game/words"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/host"
)

// A mover is a game that the move command knows.
type mover struct {
	words.Info
	pick boards.Picker
}

func movers() (list []mover) {
	for _, game := range boards.All() {
		list = append(list, mover{game.Info, game.Command})
	}

	tree := words.Info{
		Name:  "tree",
		About: "Write a tree, such as [[4,8],[9,3]] or max(B=min(4,8),chance(1/4:9,3/4:3)), or name its file. Moves count from 0.",
	}
	return append(list, mover{tree, moveTree})
}

func moveTree(ctx context.Context, position string, spec config.Spec) (match.Choice, error) {
	root, err := readTree(position)
	if err != nil {
		return match.Choice{}, err
	}
	return match.MoveTree(ctx, root.String(), spec)
}

// readTree takes a tree, or the name of a file that holds one.
func readTree(position string) (*gametree.Node, error) {
	root, err := gametree.Parse(position)
	likePath := !strings.ContainsAny(position, "[(,=") && strings.ContainsAny(position, `./\`)
	if err == nil || !(likePath || host.Exists(position)) {
		return root, err
	}

	f, err := textfile.Read(position)
	if err != nil {
		return nil, err
	}
	return gametree.ParseFile(f) // whose errors name the file
}

func (s *session) move() *cobra.Command {
	help := "Pick a move, and print the value of the position for the first player.\nEach game has its own way to write a POSITION:\n"
	for _, m := range movers() {
		help += fmt.Sprintf("\n  %-10s %s", m.Name, m.About)
	}
	cmd := &cobra.Command{
		Use:       "move " + strings.Join(words.Names(movers()), "|") + " POSITION",
		Short:     "Pick a move in a game",
		Long:      help,
		Example:   "  searchlab move tictactoe X........",
		Args:      takes(2),
		ValidArgs: words.Names(movers()),
		RunE: func(_ *cobra.Command, args []string) error {
			game, err := words.Find(movers(), "game", args[0])
			if err != nil {
				return err
			}
			if s.picture != "" && game.Name != "tree" {
				return errors.New("-o draws only a written tree, as in: searchlab move tree [[3,12],[2,4]] -o tree.pdf")
			}
			if s.code.file != nil {
				return s.moveByCode(game.Name, args[1])
			}
			stop := s.meter().Spin("thinking")
			choice, err := game.pick(s.ctx, args[1], s.spec)
			stop()
			if err != nil {
				return err
			}
			if err := s.drawGameTree(args[1]); err != nil {
				return err
			}
			return answer(s, choice, choiceText(choice), true)
		},
	}
	choiceFlag(cmd, &s.spec.Algo, "algo", "use this search: %s. The default is alphabeta, and expectimax works only on a tree", words.Names(match.TreeAlgorithms()))
	s.courseFlag(cmd)
	s.codeFlags(cmd)
	s.pictureFlags(cmd)
	s.figureFlag(cmd)
	cmd.Flags().IntVar(&s.spec.Depth, "depth", 0, "look this many moves ahead")
	cmd.Flags().Float64Var(&s.spec.Seconds, "seconds", 0, "in connect4, search deeper and deeper for this many seconds. Without --depth, the default is 1")
	cmd.Flags().BoolVar(&s.spec.Ordering, "ordering", false, "try promising moves first")
	cmd.Flags().BoolVar(&s.spec.MinFirst, "min-first", false, "in a tree, let MIN move first. The value is still the value for MAX")
	choiceFlag(cmd, &s.spec.Heuristic, "heuristic", "in connect4, use this evaluation function: %s", words.Names(match.Evaluations()))
	return cmd
}

func choiceText(c match.Choice) string {
	text := "The game is over.\n"
	if c.Chance {
		text = "Chance moves first, so there is no move to choose.\n"
	} else if c.Move != nil {
		text = fmt.Sprintf("move %d\n", *c.Move)
	}
	certainty := "an estimate"
	if c.Exact {
		certainty = "exact"
	}
	text += fmt.Sprintf("value %s for the first player (%s)\n%s examined\n", words.Number(c.Value), certainty, words.Plural(c.Nodes, "position"))
	if c.Line != nil {
		text += fmt.Sprintf("The search looked %s ahead. It expects these moves: %s\n",
			words.Plural(c.Depth, "move"), strings.Trim(fmt.Sprint(c.Line), "[]"))
	}
	if c.Skipped != nil && len(*c.Skipped) > 0 {
		text += fmt.Sprintf("The search pruned these leaves: %s\n", strings.Trim(fmt.Sprint(*c.Skipped), "[]"))
	}
	return text
}

// moveByCode gives the true value of the move that their minimax picks. Its positions cannot be counted.
func (s *session) moveByCode(game, position string) error {
	if game != "tictactoe" {
		return errors.New("--code works only with the game tictactoe")
	}
	b, err := tictactoe.Parse(position)
	if err != nil {
		return err
	}
	values, rules := tictactoecheck.Values(), tictactoe.Game{}
	best, reached := values[b]
	if !reached {
		return fmt.Errorf("the position %s cannot happen, because X always moves first in this homework", b)
	}
	if rules.Terminal(b) {
		return answer(s, match.Choice{Value: float64(best), Exact: true}, "The game is over.\n", true)
	}
	stop := s.meter().Spin("thinking")
	cell, err := s.code.file.Minimax(s.ctx, b)
	stop()
	if err != nil {
		return err
	}
	after := values[rules.Result(b, cell)]
	text := fmt.Sprintf("move %d, which %s; the best move %s\n", cell, tictactoecheck.Outcome(b, after), tictactoecheck.Outcome(b, best))
	return answer(s, match.Choice{Move: &cell, Value: float64(after), Exact: true}, text, true)
}
