package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"searchlab/game/level"
	"searchlab/game/textfile"
	"searchlab/game/words"
)

// In a parReply, par is null if no way was found.
type parReply struct {
	Kind   string    `json:"kind"`
	Par    *int      `json:"par"`
	Proven bool      `json:"proven"`
	Moves  *string   `json:"moves,omitempty"`
	Walls  *[]string `json:"walls,omitempty"`
}

func (s *session) par() *cobra.Command {
	kind, walls := "", 3
	cmd := &cobra.Command{
		Use: "par BOARD", Short: "Prove the best play of a level", Args: takes(1),
		Example: "  searchlab par bait --kind tour\n  searchlab par switchyard --kind saboteur --walls 2 --algo bfs",
		RunE: func(_ *cobra.Command, args []string) error {
			v, err := s.level(args[0], kind, walls)
			if err != nil {
				return err
			}
			ctx, cancel := context.WithTimeout(s.ctx, s.timeLimit())
			defer cancel()
			stop := s.meter().Spin("searching")
			par := v.Par(ctx, s.lab)
			stop()
			reply, text := describePar(v, par)
			return answer(s, reply, text, par.Found)
		},
	}
	choiceFlag(cmd, &kind, "kind", "%s; a .level file has its own", words.Names(level.Kinds()))
	cmd.Flags().IntVar(&walls, "walls", walls, "guide and saboteur: the most walls to place")
	choiceFlag(cmd, &s.spec.Agent, "agent", "saboteur: %s", level.Victims())
	choiceFlag(cmd, &s.spec.Algo, "algo", "saboteur: the agent's search: %s", words.Names(s.lab.General()))
	choiceFlag(cmd, &s.spec.Heuristic, "heuristic", "saboteur: its heuristic: %s", words.Names(s.lab.Heuristics))
	choiceFlag(cmd, &s.spec.GhostAlgo, "ghost-algo", "chase: each ghost's search in order, as in dfs,astar: %s", words.Names(s.lab.General()))
	cmd.Flags().Float64Var(&s.spec.Seconds, "seconds", 0, "settle for the best known after this long (default 60)")
	s.courseFlag(cmd)
	return cmd
}

func describePar(v level.Level, par level.Par) (reply parReply, text string) {
	reply = parReply{Kind: v.Kind.Name, Proven: par.Proven}
	switch {
	case !par.Found && par.Proven:
		return reply, "There is no way.\n"
	case !par.Found:
		return reply, "No way was found in time. There may be one.\n"
	case par.Proven:
		text = fmt.Sprintf("par %d, proven\n", par.Score)
	default:
		text = fmt.Sprintf("best known %d, not proven in time\n", par.Score)
	}
	reply.Par = &par.Score
	if !v.Builds() {
		reply.Moves = new(par.MovesText())
		return reply, text + "moves: " + par.MovesText() + "\n"
	}
	names := []string{}
	for _, c := range par.Walls {
		names = append(names, v.Board.Name(c))
	}
	reply.Walls = &names
	return reply, text + "walls: " + cmp.Or(strings.Join(names, "  "), "none") + "\n"
}

// level opens a level's file, or makes a level of a board.
func (s *session) level(name, kind string, walls int) (level.Level, error) {
	f, err := textfile.Read(name)
	switch isLevel := level.Is(textfile.File{Name: name, Text: f.Text}); {
	case isLevel && err != nil:
		return level.Level{}, err
	case isLevel:
		return level.Parse(s.lab, f)
	case kind == "":
		return level.Level{}, errors.New("give --kind: " + strings.Join(words.Names(level.Kinds()), ", "))
	}
	board, err := s.board(name)
	if err != nil {
		return level.Level{}, err
	}
	return level.New(s.lab, kind, board, walls, s.spec)
}
