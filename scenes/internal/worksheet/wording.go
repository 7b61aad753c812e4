package worksheet

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/ai/search"
	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/graph"
	"searchlab/game/grid"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/gameview"
	"searchlab/scenes/internal/view/mazeview"
	"searchlab/scenes/internal/view/searchview"
)

// An exercise is one question of a Sheet.
type exercise interface {
	title() string
	// blocks returns its wording, its figure, and then its answer or else room for one.
	blocks(key bool) (section, error)
}

// HTML writes the exercises, or their key, as one file that needs no other.
func (s Sheet) HTML(key bool) ([]byte, error) { return asHTML(s.document(key)) }

// PDF writes the exercises, or their key, as pages that print on A4 and on Letter.
func (s Sheet) PDF(key bool) ([]byte, error) { return asPDF(s.document(key)) }

func asHTML(d document, err error) ([]byte, error) { return d.html(), err }

func asPDF(d document, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	return d.pdf()
}

func (s Sheet) document(key bool) (document, error) {
	d := document{title: s.title, corner: "Name: " + strings.Repeat("_", 28)}
	if key {
		d = document{title: s.title + ": key"}
	}
	if key && s.usesSeed {
		d.corner = fmt.Sprint("Seed ", s.Seed)
	}
	conventions := fmt.Sprintf("Conventions (%s): %s.", s.Course, strings.Join(s.conventions(), ". "))
	d.sections = append(d.sections, section{smallPrint(conventions)})

	for i, e := range s.exercises {
		blocks, err := e.blocks(key)
		if err != nil {
			return d, err
		}
		d.sections = append(d.sections, append(section{numbered(i+1, e.title())}, blocks...))
	}
	return d, nil
}

func numbered(number int, title string) paragraph {
	return heading(fmt.Sprintf("%d. %s", number, title))
}

// conventions lists those that matter to some exercise on the sheet.
func (s Sheet) conventions() (list []string) {
	course, _ := config.ParseCourse(s.Course) // New has checked it
	var stated []config.ConventionName
	if len(s.Graphs)+len(s.Mazes) > 0 {
		list = append(list, "Every search keeps an explored set")
		stated = append(stated, config.Stack, config.Closed, config.Ties, config.Reopen, config.GoalTest)
	}
	if !s.options.Asks(assignment.AStar) {
		isReopening := func(name config.ConventionName) bool { return name == config.Reopen }
		stated = slices.DeleteFunc(stated, isReopening)
	}
	if len(s.Graphs) > 0 {
		list = append(list, "Successors are listed in alphabetical order, unless the question gives an order")
	}
	if len(s.Mazes) > 0 {
		stated = append(stated, config.GridMoves)
	}
	if len(s.Trees) > 0 || len(stated) == 0 {
		stated = append(stated, config.Cut)
	}

	for _, name := range stated {
		list = append(list, course.Says(name))
	}
	if len(s.Graphs)+len(s.Mazes) > 0 {
		list = append(list, frontierRules(course, s.options.UsesH())...)
	}
	return list
}

// frontierRules say what each search does when it finds a state that is already on the frontier.
func frontierRules(course config.Course, usesH bool) []string {
	dfs := "DFS moves it to the top of the stack"
	if course.CloseOnJoin {
		dfs = "so does DFS"
	}
	mindCosts := "UCS"
	if usesH {
		mindCosts = "UCS and A*"
	}
	rules := []string{
		"If a state is already on the frontier, BFS leaves it in its place, and " + dfs,
		"In " + mindCosts + ", a cheaper path to it replaces the old path, as a new node",
	}

	switch {
	case course.Ties == search.ByPath:
		return append(rules, "The rule for ties also chooses between two paths to one state")
	case usesH:
		return append(rules, "Greedy keeps the old path")
	}
	return rules
}

// illustrated puts a figure between some wording and what follows it.
func illustrated(wording section, drawing canvas.Figure, after ...block) section {
	return slices.Concat(wording, section{newFigure(drawing)}, after)
}

func (Searching) title() string { return "Search the graph" }

func (e Searching) blocks(key bool) (section, error) {
	g := e.graph
	task := fmt.Sprintf("Go from %s to %s. %s For %s, list the states in the order that they are explored, and give the path and its cost.",
		g.Title(g.Start), goalsOf(g), graphMarks(g), whichSearches(len(e.Traces), e.Traces[0].Title))
	wording := section{plain(task)}
	if e.successors != "" {
		wording = append(wording, smallPrint("Successors are listed in this order. "+e.successors))
	}
	drawing, err := searchview.GraphFigure(g)
	if err != nil {
		return nil, err
	}

	if key && e.frontiersFit() {
		return illustrated(wording, drawing, e.frontierTables()...), nil
	}
	answers := table{
		shares: []float64{0.1, 0.5, 0.31, 0.09},
		head:   []string{"Search", "Order explored", "Path", "Cost"},
	}
	for _, t := range e.Traces {
		row := []string{t.Title, "", "", ""}
		if key {
			row = []string{t.Title, strings.Join(t.Order, ", "), t.writtenPath(), t.writtenCost()}
		} else {
			answers.lines = linesForStates(g)
		}
		answers.rows = append(answers.rows, row)
	}
	return illustrated(wording, drawing, answers), nil
}

// whichSearches names the search of an exercise that has only one.
func whichSearches(count int, first string) string {
	if count == 1 {
		return first
	}
	return "each search"
}

// linesForStates is how many lines a list of a graph's states may take. It does not depend on the answer.
func linesForStates(g *graph.Graph) int {
	const lettersToALine, mostLines = 40, 2
	letters := 0
	for i := range g.States {
		letters += len(g.Title(i) + ", ")
	}
	return min(1+letters/lettersToALine, mostLines)
}

func goalsOf(g *graph.Graph) string {
	var titles []string
	for _, goal := range g.Goals() {
		titles = append(titles, g.Title(goal))
	}
	return strings.Join(titles, " or ")
}

// graphMarks says what the numbers in a graph's figure are.
func graphMarks(g *graph.Graph) string {
	marks := "Every step costs 1."
	if slices.ContainsFunc(g.Arcs, func(a graph.Arc) bool { return a.Cost != 1 }) {
		marks = "The number on an arc is its cost."
	}
	if g.HasH() {
		marks += " Each state has its h beside it."
	}
	return marks
}

func (t Trace) writtenPath() string {
	if len(t.Path) == 0 {
		return "no path"
	}
	return strings.Join(t.Path, " → ")
}

func (t Trace) writtenCost() string {
	if len(t.Path) == 0 {
		return "none"
	}
	return words.Number(t.Cost)
}

// frontiersFit reports whether the key has room for the frontier after every step.
func (e Searching) frontiersFit() bool {
	const mostSteps, longestFrontier = 10, 40
	for _, t := range e.Traces {
		long := slices.ContainsFunc(t.Frontiers, func(text string) bool { return len(text) > longestFrontier })
		if long || len(t.Order) > mostSteps {
			return false
		}
	}
	return true
}

func (e Searching) frontierTables() (rows []block) {
	var tables []table
	for _, t := range e.Traces {
		steps := table{
			shares: []float64{0.31, 0.69},
			title:  fmt.Sprintf("%s: %s, cost %s", t.Title, t.writtenPath(), t.writtenCost()),
			rows:   [][]string{{"explores", "frontier, next first"}},
		}
		for i, state := range t.Order {
			steps.rows = append(steps.rows, []string{state, t.Frontiers[i]})
		}
		tables = append(tables, steps)
	}

	for across := range slices.Chunk(tables, tablesAcross) {
		rows = append(rows, tableRow(across))
	}
	return rows
}

func (Judging) title() string { return "Judge the heuristic" }

func (e Judging) blocks(key bool) (section, error) {
	task := fmt.Sprintf("The goal is %s. %s If h is not admissible, name a state that shows it. If it is not consistent, name an arc that shows it.",
		goalsOf(e.graph), graphMarks(e.graph))
	drawing, err := searchview.GraphFigure(e.graph)
	if err != nil {
		return nil, err
	}

	blocks := illustrated(section{plain(task)}, drawing)
	if !key {
		rows := [][]string{{"Admissible?", ""}, {"Consistent?", ""}}
		return append(blocks, table{shares: []float64{0.16, 0.84}, rows: rows, lines: 1}), nil
	}
	blocks = append(blocks, plain(fmt.Sprintf("True costs to %s: %s.", goalsOf(e.graph), e.trueCosts)))
	return append(blocks, strong(e.onAdmissibility), strong(e.onConsistency)), nil
}

func (e Pruning) title() string {
	if e.story.Prunes {
		return "Prune the tree"
	}
	return "Weigh the chances"
}

func (e Pruning) blocks(key bool) (section, error) {
	task := "A triangle that points up is MAX, and one that points down is MIN. "
	switch first := e.story.Game.Player(e.story.Nodes[0].State); {
	case e.story.Prunes:
		task += "Run alpha-beta from left to right. Beside each triangle, write the value that it returns. Cross out each branch that the search prunes."
	case first == adversarial.Chance:
		task += chanceTask
	default:
		task += chanceTask + " Mark the best first move."
	}

	drawing, err := gameview.Figure(e.story, figureKind(key))
	if err != nil {
		return nil, err
	}
	blocks := illustrated(section{plain(task)}, drawing)
	if !key {
		rows := [][]string{{"Value of the root", ""}}
		return append(blocks, table{shares: []float64{0.2, 0.8}, rows: rows, lines: 1}), nil
	}
	for _, sentence := range e.explanation() {
		blocks = append(blocks, plain(sentence))
	}
	return blocks, nil
}

const chanceTask = "At a circle, chance picks a branch with the probability shown. Write the value beside each triangle and each circle."

func figureKind(key bool) canvas.FigureKind {
	if key {
		return canvas.AnswerFigure
	}
	return canvas.QuestionFigure
}

// explanation explains each cut and each expected value, and then the result.
func (e Pruning) explanation() (sentences []string) {
	for i, event := range e.story.Events {
		expected := event.Kind == adversarial.Return && e.story.Nodes[event.Node].State.Kind == gametree.Chance
		if event.Kind == adversarial.Cut || expected || i == len(e.story.Events)-1 {
			sentences = append(sentences, e.story.Explain(i+1))
		}
	}
	return sentences
}

func (Routing) title() string { return "Search the maze" }

func (e Routing) blocks(key bool) (section, error) {
	const lines = 2
	wording := section{plain(e.task())}
	answers := table{shares: []float64{0.1, 0.81, 0.09}, head: []string{"Search", "Path, as moves", "Cost"}}
	for _, route := range e.Routes {
		row := []string{route.Title, "", ""}
		switch {
		case !key:
			answers.lines = lines
		case route.Solved:
			row = []string{route.Title, strings.Join(route.Moves, " "), words.Number(route.Cost)}
		default:
			row = []string{route.Title, "no path", "none"}
		}
		answers.rows = append(answers.rows, row)
	}

	var path []grid.Cell
	if key && e.drawnPath != nil {
		path = e.drawnPath
		wording = append(wording, strong("The line is the path that "+e.drawnBy+" finds."))
	}
	drawing, err := mazeview.Figure(e.maze, path)
	if err != nil {
		return nil, err
	}
	return illustrated(wording, drawing, answers), nil
}

func (e Routing) task() string {
	m := e.maze
	sentences := []string{"Go from S to G."}
	if !slices.Contains(m.Items, grid.Goal) {
		sentences = []string{"Start at S, and visit every dot.", "A state is a cell and the dots that are left."}
	}

	sentences = append(sentences, "North is up. A step into a plain cell costs 1.")
	if slices.Contains(m.Terrain, grid.Shallow) {
		sentences = append(sentences, fmt.Sprintf("A step into a cell with one wave costs %d.", grid.Shallow.Cost()))
	}
	if slices.Contains(m.Terrain, grid.Deep) {
		sentences = append(sentences, fmt.Sprintf("A step into a cell with two waves costs %d.", grid.Deep.Cost()))
	}
	if m.Diagonal {
		sentences = append(sentences,
			"A diagonal step costs √2 times as much, and cannot cut a corner. Those moves are listed last, as NE, NW, SE, SW.")
	}
	if e.heuristic.Name != "" {
		sentences = append(sentences, mazeHeuristicRule(e.heuristic))
	}
	searches := whichSearches(len(e.Routes), e.Routes[0].Title)
	return strings.Join(append(sentences, "For "+searches+", give the path that it finds, and its cost."), " ")
}

// mazeHeuristicRule says what h is, since the figure of a maze does not show it.
func mazeHeuristicRule(heuristic words.Info) string {
	switch heuristic.Name {
	case "manhattan", "euclidean", "octile":
		return fmt.Sprintf("h is the %s distance to the nearest goal.", heuristic.Title)
	}
	return fmt.Sprintf("The heuristic h is “%s”.", heuristic.Title)
}
