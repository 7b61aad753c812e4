// Package agent holds the three kinds of agent of the first lecture, over any
// world W with actions A: one that reacts, one that replans and one that plans once.
package agent

import "searchlab/ai/search"

// An Agent chooses actions.
type Agent[W, A any] interface {
	// Act does a small piece of work. While it answers Thinking, call it
	// again with the same world: that is how a long search shares its time
	// with a window. The action counts only with the answer Acting.
	Act(world W) (A, Status)
}

// Status is an agent's answer.
type Status uint8

const (
	Acting   Status = iota // it has chosen an action
	Thinking               // ask again
	Stuck                  // it has nothing useful to do
	GaveUp                 // its search ran out of budget
	Broken                 // the world no longer fits its plan, and it makes no other
)

// A Reflex agent is a rule from what it sees now to an action. It never asks
// what would happen next. The rule reports false when no action applies.
type Reflex[W, A any] func(world W) (A, bool)

// Act applies the rule. It answers Acting, or Stuck if no action applies.
func (rule Reflex[W, A]) Act(world W) (A, Status) {
	action, ok := rule(world)
	if !ok {
		return action, Stuck
	}
	return action, Acting
}

// A Planner works out a sequence of actions, a step at a time.
type Planner[A any] interface {
	// Step does a small piece of work, and reports whether there is more to do.
	Step() (more bool)
	// Plan returns the actions, and how the search ended. It is called once Step has reported false.
	Plan() ([]A, search.Status)
}

// Planning is what the two planning agents share. Formulate and Holds must both be set.
type Planning[W, A any] struct {
	// Formulate states the problem that the world poses.
	Formulate func(world W) Planner[A]
	// Holds reports whether to go on with a plan that is not yet used up.
	Holds func(world W, plan []A) bool

	Plan  []A // the actions still to take
	Plans int // how many plans it has made

	planner Planner[A] // at work, or nil
}

// think takes one step towards a new plan, and starts on it when it is there.
func (p *Planning[W, A]) think(world W) (A, Status) {
	var none A
	if p.planner == nil {
		p.planner = p.Formulate(world)
		p.Plan = nil
	}
	if p.planner.Step() {
		return none, Thinking
	}

	plan, status := p.planner.Plan()
	p.planner = nil
	switch {
	case status == search.GaveUp:
		return none, GaveUp
	case len(plan) == 0:
		return none, Stuck
	}

	p.Plan = plan
	p.Plans++
	return p.follow()
}

// follow takes the next action of the plan.
func (p *Planning[W, A]) follow() (A, Status) {
	action := p.Plan[0]
	p.Plan = p.Plan[1:]
	return action, Acting
}

// A Replanner thinks again whenever its plan is used up or no longer holds.
type Replanner[W, A any] struct{ Planning[W, A] }

// Act follows the plan, or works on a new one. It answers Stuck if that plan is empty or
// there is none, and GaveUp if the search for it gave up.
func (r *Replanner[W, A]) Act(world W) (A, Status) {
	if len(r.Plan) == 0 || !r.Holds(world, r.Plan) {
		return r.think(world)
	}
	return r.follow()
}

// A PlanOnce agent thinks before its first action and never again.
type PlanOnce[W, A any] struct{ Planning[W, A] }

// Act works on the plan, or follows it. It answers Stuck once the plan is used up,
// and Broken if the plan no longer holds.
func (p *PlanOnce[W, A]) Act(world W) (A, Status) {
	var none A
	switch {
	case p.Plans == 0:
		return p.think(world)
	case len(p.Plan) == 0:
		return none, Stuck
	case !p.Holds(world, p.Plan):
		return none, Broken
	}
	return p.follow()
}
