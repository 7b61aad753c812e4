package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"searchlab/game/level"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/game/world"
)

// In a parReply, par is null if no way was found, and obvious is null if no obvious try clears the board.
type parReply struct {
	Kind    string    `json:"kind"`
	Par     *int      `json:"par"`
	Proven  bool      `json:"proven"`
	Moves   *string   `json:"moves,omitempty"`
	Walls   *[]string `json:"walls,omitempty"`
	Obvious *int      `json:"obvious"`
}

func (s *session) par() *cobra.Command {
	kind, walls := "", 3
	cmd := &cobra.Command{
		Use:   "par LEVEL",
		Short: "Find the best solution of a level, and prove that none is better",
		Args:  takes(1),
		Example: "  searchlab par tour-1\n" +
			"  searchlab par daily:2027-01-31\n" +
			"  searchlab par bait --kind tour\n" +
			"  searchlab par switchyard --kind saboteur --walls 2 --algo bfs",
		RunE: func(cmd *cobra.Command, args []string) error {
			v, isLevel, err := s.openLevel(args[0], kind != "")
			if !isLevel {
				v, err = s.levelOfBoard(args[0], kind, walls)
			}
			if err != nil {
				return err
			}

			if isLevel {
				s.noteOwnRules(cmd, v)
			}
			return s.provePar(v)
		},
	}
	choiceFlag(cmd, &kind, "kind", "play a board as this kind of level: %s. A level already has a kind", words.Names(level.Kinds()))
	cmd.Flags().IntVar(&walls, "walls", walls, "in a guide or a saboteur, allow at most this many walls")
	choiceFlag(cmd, &s.spec.Agent, "agent", "in a saboteur, let this agent walk: %s", level.Victims())
	choiceFlag(cmd, &s.spec.Algo, "algo", "in a saboteur, give the agent this search: %s", words.Names(s.lab.General()))
	choiceFlag(cmd, &s.spec.Heuristic, "heuristic", "in a saboteur, give the agent this heuristic: %s", words.Names(s.lab.Heuristics))
	choiceFlag(cmd, &s.spec.GhostAlgo, "ghost-algo", "in a chase, give each ghost a search, as in dfs,astar. Choose from %s", words.Names(s.lab.General()))
	cmd.Flags().Float64Var(&s.spec.Seconds, "seconds", 0, "stop after this many seconds, and give the best solution so far (default 60)")
	s.courseFlag(cmd)
	return cmd
}

// provePar looks for the best play and the obvious one side by side, so that both have all of the time.
func (s *session) provePar(v level.Level) error {
	ctx, cancel := context.WithTimeout(s.ctx, s.timeLimit())
	defer cancel()
	stop := s.meter().Spin("searching")

	var obvious *int
	var alongside sync.WaitGroup
	alongside.Go(func() {
		if try, cleared := v.Obvious(ctx, s.lab); cleared {
			obvious = new(try.Score())
		}
	})
	par := v.Par(ctx, s.lab)
	alongside.Wait()
	stop()

	reply, text := describePar(v, par)
	reply.Obvious = obvious
	if obvious != nil {
		text += fmt.Sprintf("The obvious way to play scores %d.\n", *obvious)
	}
	return answer(s, reply, text, par.Found)
}

func describePar(v level.Level, par level.Par) (reply parReply, text string) {
	reply = parReply{Kind: v.Kind.Name, Proven: par.Proven}
	switch {
	case !par.Found && par.Proven:
		return reply, "There is no way to win.\n"
	case !par.Found:
		return reply, "Searchlab found no way to win before its time ran out. There may still be one.\n"
	case par.Proven:
		text = fmt.Sprintf("The par is %d. No solution is better.\n", par.Score)
	default:
		text = fmt.Sprintf("The best solution found scores %d. Time ran out, so there may be a better one.\n", par.Score)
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

// openLevel opens a level's file, a day's puzzle or a built-in level. It reports false for any other name.
// If a kind was given, a file that holds a board comes before a built-in level of the same name.
func (s *session) openLevel(name string, hasKind bool) (v level.Level, isLevel bool, err error) {
	f, readErr := textfile.Read(name)
	if level.Is(textfile.File{Name: name, Text: f.Text}) {
		if readErr != nil {
			return v, true, readErr
		}
		v, err = level.Parse(s.lab, f)
		return v, true, err
	}
	if readErr == nil && hasKind {
		return v, false, nil
	}

	if _, isDaily := world.DayOf(name); isDaily {
		v, err = world.Daily(s.ctx, s.lab, name)
		return v, true, err
	}
	if strings.HasPrefix(name, world.DailyPrefix) {
		return v, true, fmt.Errorf("%q does not name a day: write year-month-day, as in daily:2027-01-31", name)
	}

	// A level's title may be the name of a board, so only its name counts.
	if stop, err := world.Named(s.lab, name); err == nil && strings.EqualFold(stop.Name, name) {
		return stop.Level, true, nil
	}
	return v, false, nil
}

// noteOwnRules says which flags a level overrules, and which lines of its file were passed over.
func (s *session) noteOwnRules(cmd *cobra.Command, v level.Level) {
	for flag := range strings.FieldsSeq("kind walls agent algo heuristic ghost-algo course") {
		if cmd.Flags().Changed(flag) {
			s.note("--" + flag + " has no effect on a level, which has its own rules")
		}
	}
	for _, doubt := range v.Doubts {
		s.note(doubt.Error())
	}
}

// levelOfBoard makes a level of a board, by the flags.
func (s *session) levelOfBoard(name, kind string, walls int) (level.Level, error) {
	if kind == "" {
		kinds := strings.Join(words.Names(level.Kinds()), ", ")
		return level.Level{}, fmt.Errorf("%q is not a level, such as tour-1 or daily:2027-01-31. "+
			"For a board, give --kind: %s", name, kinds)
	}

	board, err := s.board(name)
	if err != nil {
		return level.Level{}, err
	}
	return level.New(s.lab, kind, board, walls, s.spec)
}
