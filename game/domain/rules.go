package domain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/run"
	"searchlab/game/words"
)

// A Domain is a family of problems, such as pancakes:3,1,2. Its name comes before the colon.
type Domain struct {
	words.Info
	Parameters string // says in capitals what follows the colon, such as SIZES
	Example    string // is some parameters, such as 3,1,2. The Graph tab lists a domain that has one
	Knobs      []Knob // are menus for the parameters, if those are a few numbers
	Open       func(parameters string, seed uint64) (run.Problem, error)
}

// A Knob offers values for one of a domain's numbers.
type Knob struct {
	Label  string
	Values []int
}

// Rules are all that it takes to define a problem. Only the first three are required.
type Rules[S comparable] struct {
	Start   S
	IsGoal  func(S) bool
	Actions func(S) []Action[S] // in the order that a search tries them

	Name       func(S) string      // different for different states; fmt.Sprint if nil
	Picture    func(S) []run.Block // if nil, a state is drawn by its name
	Heuristics []Estimate[S]       // the default first
	EqualCosts bool                // so the fewest steps are the cheapest
	// Goals lets the problem be searched backwards. Set it only if another action undoes each, at the same cost.
	Goals []S
	// Err, for rules that can fail, is asked after each step. An error ends the search.
	Err func() error
}

// An Action leads from a state to another. Its cost is not negative.
type Action[S comparable] struct {
	Name string
	To   S
	Cost float64
}

// An Estimate is a heuristic for some Rules.
type Estimate[S comparable] struct {
	words.Info
	H func(S) float64
	// Consistent promises that H is 0 at a goal, and drops by no more than any
	// action costs. A* then says that its path is the cheapest. An audit tests the promise.
	Consistent bool
}

// Problem returns the rules as something that every command and the Graph tab can search.
func (r Rules[S]) Problem() run.Problem {
	if r.Name == nil {
		r.Name = func(s S) string { return fmt.Sprint(s) }
	}
	estimates := append(slices.Clone(r.Heuristics), Estimate[S]{Info: zeroInfo(), H: zero[S], Consistent: true})

	rules := &run.Ruleset{OneWay: r.Goals == nil}
	rules.Sketch, rules.Pictures = r.space(estimates[0]).Sketch()
	for _, e := range estimates {
		rules.Heuristics = append(rules.Heuristics, e.Describe())
	}
	rules.Pose = func(heuristic int) run.AnySpace {
		sp := r.space(estimates[heuristic])
		sp.ShowOn(rules.Sketch)
		return sp
	}
	return run.Problem{Rules: rules}
}

// space poses the rules with one heuristic.
func (r Rules[S]) space(e Estimate[S]) *run.Space[S] {
	return &run.Space[S]{
		Problem:   ruledProblem[S]{r},
		H:         e.H,
		Heuristic: e.Describe(),
		Sound:     run.Soundness{EqualCosts: r.EqualCosts, Admissible: e.Consistent, Consistent: e.Consistent},
		Budget:    5_000_000,
		Label:     r.Name,
		Picture:   r.Picture,
		Action:    func(s S, edge int, _ S) string { return r.Actions(s)[edge].Name },
		Err:       r.Err,
	}
}

// A ruledProblem is some Rules as a search.Problem.
type ruledProblem[S comparable] struct{ rules Rules[S] }

func (p ruledProblem[S]) Start() S        { return p.rules.Start }
func (p ruledProblem[S]) IsGoal(s S) bool { return p.rules.IsGoal(s) }

func (p ruledProblem[S]) AppendEdges(dst []search.Edge[S], s S) []search.Edge[S] {
	for _, action := range p.rules.Actions(s) {
		dst = append(dst, search.Edge[S]{To: action.To, Cost: action.Cost})
	}
	return dst
}

func (p ruledProblem[S]) Goals() []S { return p.rules.Goals }
func (p ruledProblem[S]) AppendEdgesInto(dst []search.Edge[S], s S) []search.Edge[S] {
	return p.AppendEdges(dst, s)
}

// A rulesKind is a problem that some Rules describe.
type rulesKind struct{ *run.Ruleset }

func (k rulesKind) refuses(a algo.Algorithm) error {
	if a.Needs == algo.Predecessors && k.OneWay {
		return errors.New("this problem cannot be run backwards: its rules do not say that every action can be undone")
	}
	return needsMaze(a)
}

func (rulesKind) defaults() defaults { return defaults{reference: "ucs"} }

func (rulesKind) place(spec config.Spec) error {
	if spec.From != "" || spec.To != "" {
		return ErrFixedEnds
	}
	return nil
}

func (k rulesKind) pose(_ Engine, spec config.Spec, _ algo.Method) (run.AnySpace, error) {
	info, err := words.Find(k.Heuristics, "heuristic for this problem", cmp.Or(spec.Heuristic, k.Heuristics[0].Name))
	if err != nil {
		return nil, err
	}
	return k.Pose(slices.Index(k.Heuristics, info)), nil
}

// HeuristicsOf lists those of a graph, or of a problem that is given by rules.
func HeuristicsOf(p run.Problem) []words.Info {
	if p.Rules != nil {
		return p.Rules.Heuristics
	}
	if p.Graph != nil {
		return graphKind{p.Graph}.heuristics()
	}
	return GraphHeuristics()
}
