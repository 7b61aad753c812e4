package worksheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/gametree"
	"searchlab/game/graph"
	"searchlab/game/grid"
	"searchlab/game/run"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/mazeview"
	"searchlab/scenes/internal/view/searchview"
)

// Routing is a maze to search in several ways.
type Routing struct {
	Routes    []Route `json:"routes"`
	maze      *grid.Maze
	drawnPath []grid.Cell // on the key; nil if there is no path
	drawnBy   string      // the title of the search that finds it
	heuristic words.Info  // it has no name if no search uses one
}

// A Route is the answer for one search of a maze.
type Route struct {
	Algo   string   `json:"algo"`
	Title  string   `json:"-"`
	Solved bool     `json:"solved"`
	Moves  []string `json:"moves"`
	Cost   float64  `json:"cost"`
}

var errNoExercise = errors.New("a worksheet takes only graphs, mazes and game trees")

// addOwn adds the exercises that suit one of the user's problems.
func (s *Sheet) addOwn(m maker, spec config.Spec) error {
	file := textfile.File{Name: spec.Problem, Text: spec.Text}
	root, err := gametree.ParseFile(file)
	if err == nil {
		return about(spec, s.addTree(m, root, spec.MinFirst))
	}
	if gametree.Is(file) {
		return err
	}

	p, err := m.lab.Open(spec)
	if err != nil {
		return err
	}
	if p.ReadAs != "" {
		s.Notes = append(s.Notes, spec.Problem+": read as "+p.ReadAs)
	}

	switch {
	case p.Graph != nil:
		for _, note := range p.Graph.Notes {
			s.Notes = append(s.Notes, spec.Problem+": "+note)
		}
		g, err := domain.WithOneHeuristic(p.Graph, spec) // so that its figure and its key agree
		if err != nil {
			return about(spec, err)
		}
		return about(spec, s.addGraph(m, g))
	case p.Maze != nil:
		return about(spec, s.addMaze(m, p, spec.Heuristic))
	}
	return about(spec, errNoExercise)
}

// about puts a problem's name before an error, if there are both.
func about(spec config.Spec, err error) error {
	if err == nil || spec.Problem == "" {
		return err
	}
	return fmt.Errorf("%s: %w", spec.Problem, err)
}

// Searches lists those that an exercise can ask about.
func Searches() []assignment.Skill {
	hasNoOrder := func(skill assignment.Skill) bool { return skill.Form() != assignment.StateList }
	return slices.DeleteFunc(assignment.Skills(), hasNoOrder)
}

// searchNames lists the searches to ask about a problem, which may have no h that a student could use.
func (m maker) searchNames(hasH bool) (names []string, err error) {
	for _, skill := range Searches() {
		if m.Asks(skill) && (hasH || !skill.UsesH()) {
			names = append(names, string(skill))
		}
	}

	if names == nil {
		const noH = "%s needs an h that a student can work with, and this problem has none: choose another search"
		return nil, fmt.Errorf(noH, m.Only[0].Title())
	}
	return names, nil
}

// search runs a search to its end, unless that is much further than anyone could go by hand.
func (m maker) search(p run.Problem, how config.Search) (*run.Run, error) {
	how.Course = m.Course
	how.MaxNodes = 100_000
	r, err := m.lab.Search(p, config.Spec{Search: how}, search.KeepDropped)
	if err != nil {
		return nil, err
	}

	for r.Advance(r.Stride()) {
	}
	if r.Status() == search.GaveUp {
		return nil, fmt.Errorf("%s takes far too many steps here to be done by hand", r.Algorithm.Title)
	}
	return r, r.Err
}

func (s *Sheet) addGraph(m maker, g *graph.Graph) error {
	switch {
	case g.Start < 0:
		return errors.New("the graph has no start: give one state the name S, as a capital letter")
	case len(g.Goals()) == 0:
		return errors.New("the graph has no goal: give one state the name G, as a capital letter")
	}
	if _, err := searchview.GraphFigure(g); err != nil {
		return err
	}

	names, err := m.searchNames(g.HasH())
	if err != nil {
		return err
	}

	e := Searching{DOT: g.DOT(), graph: g}
	if course, _ := config.ParseCourse(m.Course); !course.Alphabetical { // New has checked it
		e.successors = successorsOutOfOrder(g)
	}
	for _, name := range names {
		r, err := m.search(run.Problem{Graph: g}, config.Search{Algo: name})
		if err != nil {
			return err
		}
		t, _ := traceOf(r)
		e.Traces = append(e.Traces, t)
	}
	s.Graphs = append(s.Graphs, e)
	asksAboutH := g.HasH() && m.Only == nil
	if err := s.add(e); err != nil || !asksAboutH {
		return err
	}

	judged := judgingOf(g)
	s.Heuristics = append(s.Heuristics, judged)
	return s.add(judged)
}

// successorsOutOfOrder spells out each order that is not alphabetical.
func successorsOutOfOrder(g *graph.Graph) string {
	var lists []string
	for _, successors := range g.UnsortedSuccessors() {
		lists = append(lists, fmt.Sprintf("From %s: %s.", successors.Of, strings.Join(successors.Titles, ", ")))
	}
	return strings.Join(lists, " ")
}

func (s *Sheet) addMaze(m maker, p run.Problem, heuristic string) error {
	if _, err := mazeview.Figure(p.Maze, nil); err != nil {
		return err
	}

	// The heuristics for eating many pellets are too much to work out by hand.
	oneTarget := slices.Contains(p.Maze.Items, grid.Goal) || len(p.Maze.Find(grid.Pellet)) == 1
	names, err := m.searchNames(oneTarget)
	if err != nil {
		return err
	}

	drawn := names[0] // the search whose path the key draws
	if m.Asks(assignment.UCS) {
		drawn = string(assignment.UCS)
	}

	e := Routing{maze: p.Maze}
	for _, name := range names {
		r, err := m.search(p, config.Search{Algo: name, Heuristic: heuristic})
		if err != nil {
			return err
		}
		e.Routes = append(e.Routes, routeOf(r))
		if r.Strategy.Informed {
			e.heuristic = r.Heuristic
		}
		if name == drawn && r.Status() == search.Solved {
			e.drawnPath = r.Cells(r.Goal())
			e.drawnBy = r.Algorithm.Title
		}
	}
	s.Mazes = append(s.Mazes, e)
	return s.add(e)
}

func routeOf(r *run.Run) Route {
	route := Route{Algo: r.Algorithm.Name, Title: r.Algorithm.Title, Moves: []string{}}
	if r.Status() != search.Solved {
		return route
	}

	route.Solved = true
	route.Cost = r.Cost()
	cells := r.Cells(r.Goal())
	for i := 1; i < len(cells); i++ {
		route.Moves = append(route.Moves, r.Problem.Maze.Heading(cells[i-1], cells[i]).String())
	}
	return route
}

func (s *Sheet) addTree(m maker, root *gametree.Node, minFirst bool) error {
	if root.Children == nil {
		return errors.New("this game tree is only one leaf, so there is nothing to ask about it")
	}

	spec := config.Spec{Search: config.Search{Algo: "minimax", Course: m.Course}}
	spec.MinFirst = minFirst
	e := solvedBy(root, spec)
	if root.HasChance() {
		s.Chance = append(s.Chance, e)
		return s.add(e)
	}

	spec.Algo = "alphabeta"
	e = solvedBy(root, spec)
	s.Trees = append(s.Trees, e)
	return s.add(e)
}

// add puts one of the user's exercises next on the sheet, if it can be read on one page.
func (s *Sheet) add(e exercise) error {
	const leastReduction = 0.55 // its text then has between 5 and 6 points
	blocks, err := e.blocks(false)
	if err != nil {
		return err
	}

	blocks = append(section{heading(e.title())}, blocks...)
	tooSmall := slices.ContainsFunc(blocks, func(b block) bool {
		f, isFigure := b.(figure)
		return isFigure && f.reduction < leastReduction
	})
	if tooSmall || heightOfAll(blocks.strips(canvas.NewCanvas(canvas.Print()).Fonts)) > textHeight {
		return errors.New("this problem is too large to be read on one page of a worksheet")
	}
	s.exercises = append(s.exercises, e)
	return nil
}
