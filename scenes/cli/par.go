package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"searchlab/game/lab"
	"searchlab/game/textfile"
	"searchlab/internal/level"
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
			ctx, cancel := context.WithTimeout(s.ctx, time.Duration(min(cmp.Or(s.spec.Seconds, 60), 1e6)*float64(time.Second)))
			defer cancel()
			stop := s.meter().spin("searching")
			par := v.Par(ctx, s.lab)
			stop()
			reply, text := parReply{Kind: v.Kind, Proven: par.Proven}, map[bool]string{true: "There is no way.\n", false: "No way was found in time. There may be one.\n"}[par.Proven]
			if par.Found {
				reply.Par, text = &par.Score, fmt.Sprintf(map[bool]string{true: "par %d, proven\n", false: "best known %d, not proven in time\n"}[par.Proven], par.Score)
			}
			if names := []string{}; par.Found && v.Builds() {
				for _, c := range par.Walls {
					names = append(names, v.Board.Name(c))
				}
				reply.Walls, text = &names, text+"walls: "+cmp.Or(strings.Join(names, "  "), "none")+"\n"
			} else if par.Found {
				reply.Moves, text = new(par.MovesText()), text+"moves: "+par.MovesText()+"\n"
			}
			return answer(s, reply, text, par.Found)
		},
	}
	choiceFlag(cmd, &kind, "kind", "%s; a .level file has its own", lab.Names(level.Kinds()))
	cmd.Flags().IntVar(&walls, "walls", walls, "guide and saboteur: the most walls to place")
	choiceFlag(cmd, &s.spec.Agent, "agent", "saboteur: %s", []string{lab.Reflex, lab.Replan, lab.PlanOnce})
	choiceFlag(cmd, &s.spec.Algo, "algo", "saboteur: the agent's search: %s", lab.Names(s.lab.General()))
	choiceFlag(cmd, &s.spec.Heuristic, "heuristic", "saboteur: its heuristic: %s", lab.Names(s.lab.Heuristics))
	choiceFlag(cmd, &s.spec.GhostAlgo, "ghost-algo", "chase: each ghost's search in order, as in dfs,astar: %s", lab.Names(s.lab.General()))
	cmd.Flags().Float64Var(&s.spec.Seconds, "seconds", 0, "settle for the best known after this long (default 60)")
	s.courseFlag(cmd)
	return cmd
}

func (s *session) level(name, kind string, walls int) (level.Level, error) {
	if f, err := textfile.Read(name); level.Is(textfile.File{Name: name, Text: f.Text}) {
		if err != nil {
			return level.Level{}, err
		}
		return level.Parse(s.lab, f)
	} else if kind == "" {
		return level.Level{}, errors.New("give --kind: " + strings.Join(lab.Names(level.Kinds()), ", "))
	}
	board, err := s.board(name)
	if err != nil {
		return level.Level{}, err
	}
	return level.New(s.lab, kind, board, walls, s.spec)
}
