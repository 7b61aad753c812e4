// Package mark marks a trace that was done by hand.
package mark

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/run"
	"searchlab/game/words"
)

// A Check is the marking of a trace done by hand.
type Check struct {
	Correct       bool      `json:"correct"`
	FirstWrong    int       `json:"first_wrong"` // from 1; 0 if correct
	Expected      string    `json:"expected"`    // "" if the search had ended
	Reason        string    `json:"reason"`
	Frontier      []string  `json:"frontier"`       // before the wrong step, next first
	RightUnder    []string  `json:"right_under"`    // named courses
	RightWith     []string  `json:"right_with"`     // single changes to the settings
	RightSettings *Settings `json:"right_settings"` // the nearest that make a wrong order right, or nil
}

// A trial is an order of states, as their labels, and the search that it is said to be of.
type trial struct {
	engine  domain.Engine
	problem run.Problem
	spec    config.Spec
	order   []string
}

// Trace marks the order in which someone says that states are explored. A wrong order is not an
// error. It is an error if the order cannot be read, or if the search fails or gives up too soon.
func Trace(engine domain.Engine, p run.Problem, spec config.Spec, typed string) (_ Check, err error) {
	t := trial{engine: engine, problem: p, spec: spec}
	if t.order, err = t.parseOrder(typed); err != nil {
		return Check{}, err
	}

	r, err := engine.Search(p, spec, search.KeepDropped)
	if err != nil {
		return Check{}, err
	}
	c, err := markOrder(r, t.order)
	if err != nil {
		return c, err
	}

	c.RightUnder = t.rightUnder()
	if !c.Correct {
		c.RightWith, c.RightSettings = t.otherSettings(r.Method)
	}
	return c, nil
}

// rightUnder lists the named courses under which the order is right. It leaves out
// the default, and a course for exams, which is offered only through RightSettings.
func (t trial) rightUnder() []string {
	names := []string{}
	for _, named := range config.Courses() {
		isListed := named.Course != config.Course{} && !named.Course.Alphabetical
		if isListed && t.right(named.Course, t.spec.Repeats) {
			names = append(names, named.Name)
		}
	}
	return names
}

// agreed steps a new search beside an order. It returns how many steps
// the order has right, and whether that is all of both.
func agreed(r *run.Run, order []string) (n int, all bool) {
	for n < len(order) && !r.Done() {
		r.Step()
		if order[n] != r.Label(r.Now().Current) {
			return n, false
		}
		n++
	}
	if !r.Done() {
		return n, false
	}

	// A goal that is found without being explored may fairly be listed.
	goalIsUnexplored := r.Status() == search.Solved && r.Goal() != r.Now().Current
	listsGoal := goalIsUnexplored && n+1 == len(order) && order[n] == r.Label(r.Goal())
	return n, n == len(order) || listsGoal
}

// markOrder steps a new search beside an order, and says where and why they part.
func markOrder(r *run.Run, order []string) (Check, error) {
	c := Check{Frontier: []string{}, RightUnder: []string{}, RightWith: []string{}} // [] in JSON, not null
	n, all := agreed(r, order)
	r.Advance(len(order) + 1 - r.Steps())
	if r.Status() == search.GaveUp && !r.Exhausted() {
		return c, errors.New("your order cannot be marked, because the search uses its whole budget before your order ends")
	}
	if all {
		c.Correct = true
		c.Reason = "Your order is correct. " + r.Ending()
		return c, r.Err
	}

	c.FirstWrong = n + 1
	c.Frontier = frontierAt(r, n)
	if n == r.Steps() {
		c.Reason = "Your list is too long, because the search has already ended. " + r.Ending()
		return c, r.Err
	}

	expected := r.At(n + 1).Current
	c.Expected = r.Label(expected)
	if n == len(order) {
		c.Reason = fmt.Sprintf("Your list stops too soon. The search explores %s next. List every state that it explores, with the goal last.", r.Title(expected))
	} else {
		c.Reason = r.WhyNot(n, order[n])
	}
	return c, r.Err
}

// frontierAt lists the first few nodes that wait after a step, each with its priority.
func frontierAt(r *run.Run, step int) []string {
	const mostListed = 20
	labels := []string{}
	frame := r.At(step)
	for _, id := range frame.Next(mostListed) {
		label := r.Label(id)
		if priority := r.PriorityOf(id); priority != "" {
			label += " (" + priority + ")"
		}
		labels = append(labels, label)
	}
	return labels
}

// Advice says which other settings would make a wrong order right, or "".
func (c Check) Advice() string {
	var ways []string
	if len(c.RightUnder) > 0 {
		ways = append(ways, "under the conventions of "+words.List(c.RightUnder))
	}
	if len(c.RightWith) > 0 {
		ways = append(ways, "if you set "+strings.Join(c.RightWith, " or "))
	}

	if nearest := c.RightSettings; nearest != nil {
		if len(ways) == 0 {
			ways = append(ways, "if you set "+words.List(nearest.Changes))
		}
		isNamedCourse := nearest.Title != ""
		if isNamedCourse && !slices.Contains(c.RightUnder, nearest.Course) {
			ways = append(ways, "under the conventions of "+nearest.Course)
		}
	}

	if c.Correct || len(ways) == 0 {
		return ""
	}
	return "Your order is right " + strings.Join(ways, ", or ") + "."
}
