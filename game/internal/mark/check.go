// Package mark marks a trace that was done by hand.
package mark

import (
	"errors"
	"fmt"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/internal/algo"
	"searchlab/game/internal/config"
	"searchlab/game/internal/domain"
	"searchlab/game/internal/prose"
	"searchlab/game/internal/run"
)

// A Check is the marking of a trace done by hand.
type Check struct {
	Correct    bool     `json:"correct"`
	FirstWrong int      `json:"first_wrong"` // from 1; 0 if correct
	Expected   string   `json:"expected"`    // "" if the search had ended
	Reason     string   `json:"reason"`
	Frontier   []string `json:"frontier"`    // before the wrong step, next first
	RightUnder []string `json:"right_under"` // named courses
	RightWith  []string `json:"right_with"`  // single changes to the settings
}

// Trace marks the order in which someone says that states are explored.
func Trace(l domain.Engine, p run.Problem, spec config.Spec, typed string) (Check, error) {
	order, err := parseOrder(l, p, spec, typed)
	if err != nil {
		return Check{}, err
	}
	c, err := markOrder(l, p, spec, order)
	right := func(change func(*config.Spec)) bool {
		other := spec
		change(&other)
		marked, err := markOrder(l, p, other, order)
		return err == nil && marked.Correct
	}
	for _, named := range config.Courses()[1:] {
		if right(func(s *config.Spec) { s.Course = named.Name }) {
			c.RightUnder = append(c.RightUnder, named.Name)
		}
	}
	if err != nil || c.Correct {
		return c, err
	}
	course, _ := config.ParseCourse(spec.Course) // mark has read it
	for _, v := range config.Conventions() {
		if right(func(s *config.Spec) { s.Course = (course ^ v.Bit).String() }) {
			c.RightWith = append(c.RightWith, v.Name+"="+v.Values[1-v.In(course)])
		}
	}
	for _, check := range algo.RepeatChecks() {
		if right(func(s *config.Spec) { s.Repeats = check.Name }) {
			c.RightWith = append(c.RightWith, "repeats="+check.Name)
		}
	}
	return c, nil
}

func markOrder(l domain.Engine, p run.Problem, spec config.Spec, order []string) (Check, error) {
	c := Check{Frontier: []string{}, RightUnder: []string{}, RightWith: []string{}}
	r, err := l.Search(p, spec, search.KeepDropped)
	if err != nil {
		return c, err
	}
	r.Advance(len(order) + 1)
	if r.Status() == search.GaveUp && !run.Exhausted(r) {
		return c, errors.New("the search's budget ends before the order does, so it cannot be marked")
	}
	n := 0
	for n < min(len(order), r.Steps()) && order[n] == r.Label(r.At(n+1).Current) {
		n++
	}
	// A goal found on generation is never explored, but it is fair to list it.
	listsGoal := n+1 == len(order) && r.Status() == search.Solved && r.Goal() != r.At(n).Current && order[n] == r.Label(r.Goal())
	if n == r.Steps() && (n == len(order) || listsGoal) {
		c.Correct, c.Reason = true, "Correct. "+r.Ending()
		return c, r.Err
	}

	c.FirstWrong = n + 1
	frame := r.At(n)
	for _, id := range frame.Next(20) {
		c.Frontier = append(c.Frontier, strings.TrimSuffix(r.Label(id)+" ("+run.PriorityOf(r, id)+")", " ()"))
	}
	if n == r.Steps() {
		c.Reason = "The search was already over. " + r.Ending()
		return c, r.Err
	}
	c.Expected = r.Label(r.At(n + 1).Current)
	if n == len(order) {
		c.Reason = fmt.Sprintf("The list stops too soon: %s is explored next. It should run to the end, with the goal last.", r.Title(r.At(n+1).Current))
	} else {
		c.Reason = r.WhyNot(n, order[n])
	}
	return c, r.Err
}

// Advice says which other settings would make a wrong order right, or "".
func (c Check) Advice() string {
	var ways []string
	if len(c.RightUnder) > 0 {
		ways = append(ways, "under the conventions of "+prose.List(c.RightUnder))
	}
	if len(c.RightWith) > 0 {
		ways = append(ways, "with the one change "+strings.Join(c.RightWith, " or "))
	}
	if c.Correct || len(ways) == 0 {
		return ""
	}
	return "Your order is right " + strings.Join(ways, ", or ") + "."
}
