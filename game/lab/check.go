package lab

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/graph"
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

// Check marks the order in which someone says that states are explored.
func (l *Lab) Check(p Problem, spec Spec, typed string) (Check, error) {
	order, err := parseOrder(p, typed)
	if err != nil {
		return Check{}, err
	}
	c, err := l.mark(p, spec, order)
	right := func(change func(*Spec)) bool {
		other := spec
		change(&other)
		marked, err := l.mark(p, other, order)
		return err == nil && marked.Correct
	}
	for _, named := range Courses()[1:] {
		if right(func(s *Spec) { s.Course = named.Name }) {
			c.RightUnder = append(c.RightUnder, named.Name)
		}
	}
	if err != nil || c.Correct {
		return c, err
	}
	course, _ := ParseCourse(spec.Course) // mark has read it
	for _, v := range Conventions() {
		if right(func(s *Spec) { s.Course = (course ^ v.Bit).String() }) {
			c.RightWith = append(c.RightWith, v.Name+"="+v.Values[1-v.In(course)])
		}
	}
	for _, check := range RepeatChecks() {
		if right(func(s *Spec) { s.Repeats = check.Name }) {
			c.RightWith = append(c.RightWith, "repeats="+check.Name)
		}
	}
	return c, nil
}

func (l *Lab) mark(p Problem, spec Spec, order []string) (Check, error) {
	c := Check{Frontier: []string{}, RightUnder: []string{}, RightWith: []string{}}
	r, err := l.Search(p, spec, search.KeepDropped)
	if err != nil {
		return c, err
	}
	r.Advance(len(order) + 1)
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
		c.Frontier = append(c.Frontier, strings.TrimSuffix(r.Label(id)+" ("+r.priority(id)+")", " ()"))
	}
	if n == r.Steps() {
		c.Reason = "The search was already over. " + r.Ending()
		return c, r.Err
	}
	if c.Expected = r.Label(r.At(n + 1).Current); n == len(order) {
		c.Reason = fmt.Sprintf("The list stops too soon: %s is explored next. It should run to the end, with the goal last.", c.Expected)
	} else {
		c.Reason = r.WhyNot(n, order[n])
	}
	return c, r.Err
}

// Advice says which other settings would make a wrong order right, or "".
func (c Check) Advice() string {
	var ways []string
	if len(c.RightUnder) > 0 {
		ways = append(ways, "under the conventions of "+List(c.RightUnder))
	}
	if len(c.RightWith) > 0 {
		ways = append(ways, "with the one change "+strings.Join(c.RightWith, " or "))
	}
	if c.Correct || len(ways) == 0 {
		return ""
	}
	return "Your order is right " + strings.Join(ways, ", or ") + "."
}

// WhyNot says why a state is not the one explored after a step. The run must have taken the next step.
func (r *Run) WhyNot(step int, state string) string {
	f, next := r.At(step), r.At(step+1).Current
	first := r.Label(next)
	if step == 0 {
		return fmt.Sprintf("A search begins with its start, %s.", first)
	}
	if r.Node(next).Parent == search.None {
		return fmt.Sprintf("The stack has run empty, so the search starts over from %s with a larger bound.", first)
	}
	waiting, latest := search.None, search.None
	for id := f.Root; id < f.End; id++ {
		if r.Label(id) != state {
			continue
		}
		if latest = id; f.Fate(id) == search.Waiting && (waiting == search.None || r.Before(id, waiting)) {
			waiting = id
		}
	}
	switch {
	case waiting != search.None:
		return r.whyBefore(next, waiting)
	case latest == search.None && r.Strategy.Deepen != search.Never:
		return fmt.Sprintf("%s has not joined the stack in this round, which has %s. %s is on top.", state, r.BoundAt(f), first)
	case latest == search.None:
		return fmt.Sprintf("%s is not on the frontier: no node expanded so far leads to it. %s is next.", state, first)
	case f.Fate(latest) == search.OverBound:
		return fmt.Sprintf("%s was dropped, since this round needs %s. %s is next.", state, r.BoundAt(f), first)
	}
	return fmt.Sprintf("%s has been explored already, and is not on the frontier again. %s is next.", state, first)
}

// whyBefore compares two waiting nodes, of which a comes first.
func (r *Run) whyBefore(a, b search.NodeID) string {
	first, other, na, nb := r.Label(a), r.Label(b), r.Tree.Node(a), r.Tree.Node(b)
	key := func(n search.Node) float64 {
		return map[Order]float64{ByG: n.G, ByH: n.H, ByF: n.G + n.H}[r.Algorithm.Order]
	}
	var text string
	switch order := r.Algorithm.Order; {
	case order == ByItsOwnRule:
		text = fmt.Sprintf("Both are on the frontier, and %s takes %s before %s.", r.Algorithm.Long, first, other)
	case order == ByNewest && na.Parent == nb.Parent:
		text = fmt.Sprintf("%s and %s joined the stack together, and here it tries the %s successor listed first: %[1]s.",
			first, other, map[bool]string{false: "first", true: "last"}[r.Course.Has(LastFirst)])
	case order == ByNewest:
		text = fmt.Sprintf("A stack gives its newest node first, and %s joined it after %s.", first, other)
	case order == ByOldest:
		text = fmt.Sprintf("A queue gives its oldest node first, and %s joined it before %s.", first, other)
	case key(na) != key(nb):
		text = fmt.Sprintf("The lowest comes first: %s has %s, and %s has %s.", first, r.priority(a), other, r.priority(b))
	case order == ByF && !r.Course.Has(OldestFirst) && na.G != nb.G:
		text = fmt.Sprintf("%s has %s and %s has %s. The tie goes to the larger g, so to %[1]s.", first, r.priority(a), other, r.priority(b))
	default:
		text = fmt.Sprintf("%s has %s and %s has %s. The tie goes to the older node, %[1]s.", first, r.priority(a), other, r.priority(b))
	}
	if r.Status() == search.Solved && r.Label(r.Goal()) == other || r.Problem.isGoal(other) {
		text += " Being the goal does not help: it is tested only when it is removed."
	}
	return text
}

func (p Problem) isGoal(name string) bool {
	return p.Graph != nil && slices.ContainsFunc(p.Graph.States, func(s graph.State) bool { return s.Goal && s.Name == name })
}
