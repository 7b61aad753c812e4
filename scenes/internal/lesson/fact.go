package lesson

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/match"
	"searchlab/game/play"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/boards"
	"searchlab/scenes/internal/byhand"
)

// factNames lists what the engine can be asked. Each scene knows some of them.
func factNames() []string {
	return strings.Fields("status cost steps explored expanded generated peak memory frontier optimal admissible consistent states " +
		"outcome plans pellets cells value nodes skipped move proven endings")
}

// choicesOf returns the values of a fact that is not a number.
func choicesOf(fact string) []string {
	switch fact {
	case "status":
		return []string{"solved", "no-path", "gave-up"}
	case "outcome":
		return []string{"won", "stuck", "lost", "gave-up"}
	case "optimal", "admissible", "consistent", "proven":
		return []string{"yes", "no"}
	}
	return nil
}

func checkQuery(query []string) error {
	if len(query) == 0 || !slices.Contains(factNames(), strings.ToLower(query[0])) {
		return fmt.Errorf("there is no fact %q: choose from %s", strings.Join(query, " "), strings.Join(factNames(), ", "))
	}
	_, err := apply(config.Spec{}, query[1:])
	return err
}

// An engine works out facts, until its context ends.
type engine struct {
	ctx context.Context
	lab *lab.Lab
	old *config.Spec // the oldProblem of the page that the facts are about
}

// fact answers a query: a fact's name, and settings that change the Spec first.
func (e engine) fact(spec config.Spec, query []string) (string, error) {
	facts, err := e.facts(spec, query)
	return facts[strings.ToLower(query[0])], err
}

// facts returns that fact, and any others that come with it.
func (e engine) facts(spec config.Spec, query []string) (map[string]string, error) {
	spec, err := e.apply(spec, query[1:])
	if err != nil {
		return nil, err
	}
	scene, err := sceneOf(spec)
	if err != nil {
		return nil, err
	}

	name := strings.ToLower(query[0])
	facts, err := scene.facts(e, spec, name)
	if _, known := facts[name]; err == nil && !known {
		err = fmt.Errorf("this %s has no %s", spec.Scene, name)
	}
	return facts, cmp.Or(e.ctx.Err(), err)
}

func yesOrNo(b bool) string {
	if b {
		return "yes"
	}
	return "no"
}

// search begins the search of a scene. One that is done by hand comes with the student's picks made.
func (e engine) search(spec config.Spec, history search.History) (*run.Run, error) {
	p, err := e.lab.Open(spec)
	if scene, _ := sceneOf(spec); err == nil && scene.asGraph { // an unknown scene was refused earlier
		p, err = e.lab.AsGraph(p)
	}
	if err != nil {
		return nil, err
	}

	if spec.You.Searches() {
		r, _, err := byhand.Begin(e.lab, p, spec)
		return r, err
	}
	return e.lab.Search(p, spec, history)
}

// searchFacts does only as much work as the named fact needs.
func (e engine) searchFacts(spec config.Spec, name string) (map[string]string, error) {
	r, err := e.search(spec, search.NoHistory)
	if err != nil {
		return nil, err
	}

	switch name {
	case "frontier":
		r.Advance(spec.Step)
		return map[string]string{name: words.Count(r.Counts().Frontier)}, r.Err
	case "admissible", "consistent", "states":
		return e.auditFacts(r.Problem, spec)
	}

	memory := e.finish(r)
	if r.Status() == search.GaveUp && (name == "cost" || name == "steps") {
		return nil, fmt.Errorf("%s gave up, so it has no path to measure", r.Algorithm.Long)
	}
	return resultFacts(r, memory), r.Err
}

// auditFacts judges h wherever the start can lead. In a graph that is small enough to check by eye,
// it also judges the rest, since a student would.
func (e engine) auditFacts(p run.Problem, spec config.Spec) (map[string]string, error) {
	const mostSeenStates = 150
	audit, err := e.lab.Audit(e.ctx, p, spec, nil)
	if err != nil || !audit.Complete {
		return nil, cmp.Or(err, fmt.Errorf("%s has too many states to count or audit", p.Name))
	}
	admissible, consistent := audit.Admissible(), audit.Consistent()

	if p.Graph != nil && len(p.Graph.States) <= mostSeenStates {
		shown, err := domain.WithOneHeuristic(p.Graph, spec)
		if err != nil {
			return nil, err
		}
		whole := assignment.Judge(shown)
		admissible, consistent = whole.Admissible(), whole.Consistent()
	}

	return map[string]string{
		"admissible": yesOrNo(admissible),
		"consistent": yesOrNo(consistent),
		"states":     words.Count(audit.States),
	}, nil
}

// finish runs a search to its end, unless the context ends first. It returns the most nodes that were held.
func (e engine) finish(r *run.Run) (memory int) {
	const stepsBetweenLooks = 256
	for goesOn := true; goesOn; {
		if r.Steps()%stepsBetweenLooks == 0 && e.ctx.Err() != nil {
			break
		}
		goesOn = r.Step()
		memory = max(memory, r.Len())
	}
	return memory
}

func resultFacts(r *run.Run, memory int) map[string]string {
	counts := r.Counts()
	facts := map[string]string{
		"status":    r.Status().String(),
		"optimal":   yesOrNo(r.Optimal()),
		"explored":  words.Count(counts.Explored),
		"expanded":  words.Count(counts.Expanded),
		"generated": words.Count(counts.Generated),
		"peak":      words.Count(counts.PeakFrontier),
		"memory":    words.Count(memory),
		"cost":      words.Number(math.Inf(1)),
		"steps":     words.Number(math.Inf(1)),
	}
	if r.Status() == search.Solved {
		facts["cost"] = words.Number(r.Cost())
		facts["steps"] = words.Count(r.Moves())
	}
	return facts
}

func (e engine) board(spec config.Spec) (*grid.Maze, error) {
	p, err := e.lab.Open(spec)
	if err != nil || p.Maze == nil {
		return nil, cmp.Or(err, fmt.Errorf("%s is not a board", p.Name))
	}
	return arcade.Board(p.Maze)
}

func (e engine) playFacts(spec config.Spec, name string) (map[string]string, error) {
	board, err := e.board(spec)
	if err != nil {
		return nil, err
	}
	game, err := e.lab.Play(board, spec)
	if err != nil {
		return nil, err
	}
	defer game.Close()

	spaces := arcade.Spaces(game.Last().State)
	facts := map[string]string{
		"pellets": words.Count(game.Last().Pellets.Len()),
		"cells":   words.Huge(spaces[0].Size),
		"states":  words.Huge(spaces[1].Size),
	}
	if facts[name] != "" || play.ByPerson(spec) {
		return facts, nil
	}

	const workBetweenLooks = 64
	for game.Step(workBetweenLooks) && e.ctx.Err() == nil {
	}
	t := game.Last()
	return map[string]string{
		"outcome":  game.Outcome(),
		"steps":    words.Count(t.Moves),
		"cost":     words.Count(t.Cost),
		"plans":    words.Count(t.Plans),
		"expanded": words.Count(game.Expanded()),
		"optimal":  yesOrNo(game.Optimal()),
	}, game.Err
}

// gameFacts counts moves from 1, as the window does.
func (e engine) gameFacts(spec config.Spec, name string) (map[string]string, error) {
	pick, offset := match.MoveTree, 1 // a tree counts its moves from 0, and a board from 1
	if game, found := words.Lookup(boards.All(), spec.Scene); found {
		pick, offset = game.Pick, 0
		if name == "endings" && !game.IsConnectFour {
			moves, err := game.Replay(spec.Text, spec)
			return map[string]string{name: words.Count(e.endings(boards.After(game.Start(spec), moves)))}, err
		}
	}

	c, err := pick(e.ctx, spec.Text, spec)
	facts := map[string]string{"value": words.Number(c.Value), "nodes": words.Count(c.Nodes), "proven": yesOrNo(c.Exact)}
	if c.Move != nil {
		facts["move"] = words.Count(*c.Move + offset)
	}
	if c.Skipped != nil {
		facts["skipped"] = words.Count(len(*c.Skipped))
	}
	return facts, err
}

// endings counts the ways in which a game can be played to its end.
func (e engine) endings(p boards.Position) (n int) {
	if p.Over() || e.ctx.Err() != nil {
		return 1
	}
	for _, move := range p.Moves(nil) {
		n += e.endings(p.After(move))
	}
	return n
}
