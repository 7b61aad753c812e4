package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/mazeview"
)

type playReply struct {
	Outcome     string `json:"outcome"`
	Steps       int    `json:"steps"`
	Moves       string `json:"moves"`
	Cost        int    `json:"cost"`
	Score       int    `json:"score"`
	PelletsLeft int    `json:"pellets_left"`
	Plans       int    `json:"plans"`
	Expanded    int    `json:"expanded"`
	Optimal     bool   `json:"optimal"`
	LowerBound  int    `json:"lower_bound"`
	Seed        uint64 `json:"seed"`
	Course      string `json:"course"`
	Method      string `json:"method,omitempty"`
	Reason      string `json:"reason"`
}

func (s *session) play() *cobra.Command {
	games := 1
	cmd := &cobra.Command{
		Use:     "play BOARD",
		Short:   "Play an Arcade board with an agent",
		Args:    takes(1),
		Example: "  searchlab play bait --agent plan-once",
		RunE: func(_ *cobra.Command, args []string) error {
			drawsSeveral := games > 1 && s.picture != ""
			if games < 1 || drawsSeveral {
				return errors.New("--games must be at least 1. With -o it must be exactly 1, because a picture shows one game")
			}
			board, err := s.board(args[0])
			if err != nil {
				return err
			}
			return s.playGames(board, games)
		},
	}
	s.searchFlags(cmd)
	s.agentFlags(cmd)
	s.codeFlags(cmd)
	s.pictureFlags(cmd)
	cmd.Flags().IntVar(&games, "games", 1, "play this many games. The first game uses --seed, and each later game adds 1 to the seed")
	return cmd
}

// board opens a problem as a board of the Arcade.
func (s *session) board(name string) (*grid.Maze, error) {
	p, err := s.problem(name)
	switch {
	case err != nil:
		return nil, err
	case p.Maze == nil:
		return nil, fmt.Errorf("%s is not a board: choose a maze file or one of %s",
			name, strings.Join(words.Names(lab.Builtins("boards")), ", "))
	case play.ByPerson(s.spec):
		return nil, errors.New("you can steer only in the window: run searchlab " + name + " --agent you")
	case s.spec.Diagonal:
		return nil, errors.New("the Arcade has only four-way moves: leave out --diagonal")
	}
	board, err := arcade.Board(p.Maze)
	if err == nil {
		_, err = arcade.New(board, 0)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return board, nil
}

func (s *session) playGames(board *grid.Maze, games int) error {
	won, total := 0, 0
	for i := range games {
		spec := s.spec
		spec.Seed += uint64(i)
		p, err := s.playGame(board, spec)
		if err != nil {
			return err
		}
		r := replyTo(p)
		total += r.Score
		if r.Outcome == "won" {
			won++
		}
		switch {
		case s.json:
			if err := printJSON(s, r); err != nil {
				return err
			}
		case games > 1:
			s.printf("seed %d: %s after %s, score %d\n", r.Seed, r.Outcome, words.Plural(r.Steps, "move"), r.Score)
		default:
			s.printf("%s: %s\n%s\nmoves: %s\nscore %d, %s, %s expanded, %s left (%s conventions)\n",
				p.Name(), r.Outcome, r.Reason,
				r.Moves, r.Score, words.Plural(r.Plans, "plan"), words.Count(r.Expanded),
				words.Plural(r.PelletsLeft, "pellet"), r.Course)
		}
	}
	if games > 1 && !s.json {
		s.printf("The agent won %d of %d games. Its mean score was %.0f.\n",
			won, games, float64(total)/float64(games))
	}
	return nil
}

// playGame plays to the end, and draws the game if -o asks.
func (s *session) playGame(board *grid.Maze, spec config.Spec) (*play.Play, error) {
	p, err := s.lab.Play(board, spec)
	if err != nil {
		return nil, err
	}
	if err := s.finishPlay(p); err != nil {
		return nil, err
	}
	film := func(t canvas.Theme) canvas.Film { return mazeview.MatchFilm(t, []*mazeview.Match{{Play: p}}) }
	return p, s.draw(film)
}

func (s *session) finishPlay(p *play.Play) error {
	defer p.Close()
	meter := s.meter()
	defer meter.Clear()
	status := func() string { return fmt.Sprintf("move %d: %s expanded", p.Moves(), words.Count(p.Expanded())) }
	for p.Step(16) {
		meter.Tick(status)
		if err := s.ctx.Err(); err != nil {
			return err
		}
		mindsTheTime := p.UsesBest() || s.agentCommand != "" || p.Algorithm.Outside != nil
		if meter.Overtime() && !mindsTheTime {
			p.GiveUp()
		}
	}
	return p.Err
}

func replyTo(p *play.Play) playReply {
	var moves strings.Builder
	for _, t := range p.Turns[1:] {
		moves.WriteString(t.Move.String())
	}
	t, method := p.Last(), ""
	if p.Thought != nil {
		method = p.Thought.Formulation
	}

	return playReply{
		Outcome:     p.Outcome(),
		Steps:       t.Moves,
		Moves:       moves.String(),
		Cost:        t.Cost,
		Score:       t.Score,
		PelletsLeft: t.Pellets.Len(),
		Plans:       t.Plans,
		Expanded:    p.Expanded(),
		Optimal:     p.Optimal(),
		LowerBound:  p.LowerBound(),
		Seed:        p.Spec.Seed,
		Course:      p.Course.String(),
		Method:      method,
		Reason:      p.Explain(p.Moves()),
	}
}
