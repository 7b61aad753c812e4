package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/grid"
	"searchlab/game/puzzle"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/searchview"
)

type solveReply struct {
	Algo         string    `json:"algo"`
	Heuristic    string    `json:"heuristic,omitempty"`
	Course       string    `json:"course"`
	Status       string    `json:"status"`
	Cost         *float64  `json:"cost"` // null unless solved, as is steps
	Steps        *int      `json:"steps"`
	Rooms        *int      `json:"rooms,omitempty"` // moves from room to room, in a maze of thin walls
	Path         []string  `json:"path"`
	Actions      []string  `json:"actions"`
	Explored     int       `json:"explored"`
	Expanded     int       `json:"expanded"`
	Generated    int       `json:"generated"`
	PeakFrontier int       `json:"peak_frontier"`
	Optimal      bool      `json:"optimal"`
	Seconds      float64   `json:"seconds"`
	Reason       string    `json:"reason"`
	Order        *[]string `json:"order,omitempty"`
	Goal         string    `json:"goal,omitempty"` // of a sliding puzzle
}

func (s *session) solve() *cobra.Command {
	cmd := &cobra.Command{
		Use: "solve PROBLEM", Short: "Run one search, and print its path", Args: s.takesProblem,
		Example: "  searchlab solve romania --algo astar --trace\n  searchlab solve maze.txt --algo bfs --course cs50 -o maze.png",
		RunE: func(_ *cobra.Command, args []string) error {
			p, err := s.posed(args)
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
	cmd.Flags().BoolVar(&s.trace, "trace", false, "list the states in the order they are explored")
	return cmd
}

// searches runs each algorithm to its end, and draws them if -o asks.
// Unless it does, only the last run is kept, to save memory.
func (s *session) searches(p run.Problem, algorithms []string) (kept []*run.Run, replies []solveReply, err error) {
	history := search.NoHistory
	if s.picture != "" && p.Drawn() != nil {
		history = search.KeepDropped
	} else if s.picture != "" && (p.Maze != nil || len(algorithms) > 1) {
		history = search.KeepSteps
	}
	var reference *run.Run
	for _, name := range algorithms {
		spec := s.spec
		spec.Algo = name
		if s.picture == "" {
			kept = nil
		} else if spec.MaxNodes == 0 && len(algorithms) > 1 {
			spec.MaxNodes = domain.RaceBudget(p)
		}
		if err := s.prepare(p, spec); err != nil {
			return nil, nil, err
		}
		r, err := s.lab.Search(p, spec, history)
		if err != nil {
			return nil, nil, err
		}
		reply, err := s.finish(r)
		if err != nil {
			return nil, nil, err
		}
		if reference == nil && r.Status() == search.Solved && !r.Optimal() && (!s.json || s.picture != "") {
			reference = s.cheapest(p)
		}
		r.Reference = reference
		reply.Reason = r.Ending()
		kept, replies = append(kept, r), append(replies, reply)
	}
	return kept, replies, s.draw(func(t canvas.Theme) canvas.Film { return film(t, kept) })
}

// cheapest spends a second at most on finding the best path to compare with.
func (s *session) cheapest(p run.Problem) *run.Run {
	r := s.lab.Reference(p)
	for began := time.Now(); r != nil && r.Advance(r.Stride()) && time.Since(began) < time.Second; {
	}
	return r
}

// prepare builds any tables that the heuristic needs. It fails only after Ctrl-C.
func (s *session) prepare(p run.Problem, spec config.Spec) error {
	if work := s.lab.Preparation(p, spec); work != nil {
		meter := s.meter()
		defer meter.Clear()
		work(s.ctx, func(done float64) {
			meter.Tick(func() string { return fmt.Sprintf("building pattern tables: %.0f%%", 100*done) })
		})
	}
	return s.ctx.Err()
}

func (s *session) finish(r *run.Run) (solveReply, error) {
	const maxTrace = 10_000_000
	meter, order := s.meter(), []string{}
	defer meter.Clear()
	status := func() string { return r.Algorithm.Title + ": " + words.Count(r.Steps()) + " explored" }
	for !r.Done() && (r.Algorithm.Outside != nil || !meter.Overtime()) { // Python minds the time itself
		if !meter.Tick(status) {
			return solveReply{}, s.ctx.Err()
		}
		if !s.trace || r.Algorithm.Outside != nil {
			r.Advance(r.Stride())
		} else if len(order) < maxTrace {
			r.Step()
			order = append(order, r.Label(r.Now().Current))
		} else {
			return solveReply{}, fmt.Errorf("the trace is over the limit of %s states: leave out --trace", words.Count(maxTrace))
		}
	}

	if t := r.Replay; t != nil {
		for _, call := range t.Calls {
			order = append(order, t.Table.States[call.State].Name)
		}
		if lines := strings.Split(strings.TrimSpace(t.Printed), "\n"); r.Err == nil && lines[0] != "" {
			s.note("the last that " + t.Function + " printed:\n  " + strings.Join(lines[max(len(lines)-3, 0):], "\n  "))
		}
	}
	c := r.Counts()
	reply := solveReply{Algo: r.Algorithm.Name, Course: r.Course.String(), Status: r.Status().String(),
		Path: r.Labels(r.Goal()), Actions: r.Actions(r.Goal()),
		Explored: c.Explored, Expanded: c.Expanded, Generated: c.Generated, PeakFrontier: c.PeakFrontier,
		Optimal: r.Optimal(), Seconds: meter.Elapsed()}
	switch r.Status() {
	case search.Solved:
		reply.Cost, reply.Steps = new(r.Cost()), new(r.Moves())
		if r.Problem.Rooms {
			rooms := slices.DeleteFunc(r.Cells(r.Goal()), func(c grid.Cell) bool {
				x, y := r.Problem.Maze.XY(c)
				return x%2 == 0 || y%2 == 0 // a doorway
			})
			reply.Rooms = new(max(len(rooms)-1, 0))
		}
	case search.Running:
		reply.Status = search.GaveUp.String()
	}
	if r.Strategy.Informed {
		reply.Heuristic = r.Heuristic.Name
	}
	if tiles := r.Problem.Puzzle; tiles != nil {
		reply.Goal = tiles.Name(tiles.To)
	}
	if s.trace {
		reply.Order = &order
	}
	return reply, r.Err
}

// draw saves a picture of a film's end, or a GIF of all of it, if -o asks for one.
func (s *session) draw(film func(canvas.Theme) canvas.Film) error {
	if s.picture == "" {
		return nil
	}
	theme := canvas.Dark()
	if s.theme == "light" {
		theme = canvas.Light()
	}
	f, meter := film(theme), s.meter()
	defer meter.Clear()
	format, _ := canvas.PictureFormatOf(s.picture)
	data, err := f.Export(s.ctx, format, theme, f.Steps, func(done float64) {
		meter.Tick(func() string { return fmt.Sprintf("drawing: %.0f%%", 100*done) })
	})
	if err := cmp.Or(s.ctx.Err(), err); err != nil {
		return err
	}
	return textfile.Write(s.picture, data)
}

func film(t canvas.Theme, runs []*run.Run) canvas.Film {
	if r := runs[0]; r.Tiles != nil && len(runs) == 1 {
		return searchview.SolutionFilm(*r.Problem.Puzzle, r.Positions(), r.Ending())
	}
	var traces []*searchview.Trace
	for _, r := range runs {
		traces = append(traces, &searchview.Trace{Run: r})
	}
	return searchview.TraceFilm(t, traces)
}

func (s *session) printSolution(r *run.Run, reply solveReply) {
	if reply.Goal != "" {
		s.printf("goal: %s\n", reply.Goal)
	}
	switch {
	case r.Problem.Maze != nil:
		s.printf("%s\n", mazeText(r.Problem.Maze, r.Cells(r.Goal())))
	case r.Status() != search.Solved:
	case r.Tiles != nil:
		s.printf("slide: %s\n", slides(r.Positions()))
	default:
		s.printf("path: %s\n", strings.Join(titles(r.Problem, reply.Path), " → "))
		if slices.ContainsFunc(reply.Actions, func(name string) bool { return !strings.HasPrefix(name, "to ") }) {
			s.printf("actions: %s\n", strings.Join(reply.Actions, ", "))
		}
	}
	if reply.Rooms != nil {
		s.printf("%s from room to room\n", words.Plural(*reply.Rooms, "move"))
	}
	if reply.Order != nil {
		between := ", "
		if strings.Contains(r.Label(0), ",") {
			between = "  "
		}
		s.printf("order: %s\n", strings.Join(titles(r.Problem, *reply.Order), between))
	}
	method := r.Algorithm.Title
	if reply.Heuristic != "" {
		method += " with h = " + reply.Heuristic
	}
	s.printf("%s (%s, %s conventions)\n%s\n", method, strings.ToLower(r.RepeatCheck().Title), reply.Course, reply.Reason)
	s.printf("states explored %s, expanded %s, generated %s, peak frontier %s\n",
		words.Count(reply.Explored), words.Count(reply.Expanded), words.Count(reply.Generated), words.Count(reply.PeakFrontier))
}

// titles turns a graph's ids into what its picture calls them.
func titles(p run.Problem, labels []string) []string {
	if p.Drawn() != nil {
		for i, id := range labels {
			labels[i] = cmp.Or(p.Drawn().Labels[id], id)
		}
	}
	return labels
}

// slides lists the tiles that move: each takes the place of the blank.
func slides(path []puzzle.Tiles) string {
	var tiles []string
	for i := 1; i < len(path); i++ {
		tiles = append(tiles, fmt.Sprint(path[i].At(path[i-1].Find(0))))
	}
	return strings.Join(tiles, " ")
}

// mazeText draws a maze as CS50 does: A to B, with * along the path.
func mazeText(m *grid.Maze, path []grid.Cell) string {
	const widest = 200
	if max(m.W, m.H) > widest {
		return fmt.Sprintf("The maze is %d by %d, too large to print: draw it with -o maze.png.", m.W, m.H)
	}
	marks := make([]rune, len(m.Terrain))
	for c, terrain := range m.Terrain {
		marks[c] = []rune(" ~≈w█")[terrain]
		if m.Items[c] == grid.Pellet {
			marks[c] = '.'
		}
	}
	for _, c := range path {
		marks[c] = '*'
	}
	for _, c := range m.Find(grid.Goal) {
		marks[c] = 'B'
	}
	marks[m.Start] = 'A'
	var text strings.Builder
	for row := range slices.Chunk(marks, m.W) {
		text.WriteString(string(row) + "\n")
	}
	return text.String()
}
