package mark

import (
	"slices"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/run"
	"searchlab/game/words"
)

// Settings are ones under which an order is right.
type Settings struct {
	Course  string   `json:"course"`
	Repeats string   `json:"repeats"`
	Changes []string `json:"changes"` // those that matter, as name=value

	Title string   `json:"-"` // of the course, if it is a named one
	Says  []string `json:"-"` // a sentence for each change
}

// Apply makes the Changes to a Spec, and no others. A named Course may differ in more than those.
func (s Settings) Apply(spec config.Spec) config.Spec {
	scheme, _ := config.ParseCourse(spec.Course) // the order was marked under it
	for _, change := range s.Changes {
		name, value, _ := strings.Cut(change, "=")
		if name == "repeats" {
			spec.Repeats = value
		} else {
			scheme = scheme.With(config.ConventionName(name), value)
			spec.Course = scheme.String()
		}
	}
	return spec
}

// right reports whether the order is right under other settings.
func (t trial) right(scheme config.Course, repeats string) bool {
	t.spec.Course, t.spec.Repeats = scheme.String(), repeats
	r, err := t.engine.Search(t.problem, t.spec, search.NoHistory)
	if err != nil {
		return false
	}
	_, all := agreed(r, t.order)
	return all && r.Err == nil && (r.Status() != search.GaveUp || run.Exhausted(r))
}

// Matters reports whether a convention can change the order in which a problem is searched in some way.
func Matters(convention config.ConventionName, p run.Problem, m algo.Method) bool {
	loop, order := m.Strategy.Routine == nil, m.Algorithm.Order
	switch convention {
	case "successors":
		return p.Maze != nil && m.Algorithm.Needs != algo.JumpPoints || p.Original().Maze != nil
	case "children":
		return p.Graph != nil
	case "stack":
		return order == algo.ByNewest && !m.Strategy.LowestHFirst
	case "closed":
		return order == algo.ByNewest && m.Strategy.Deepen == search.Never
	case "ties":
		return order >= algo.ByG && loop
	case "reopen":
		return order == algo.ByF && loop
	}
	return convention == "goal-test" && order == algo.ByOldest
}

type candidate struct {
	scheme  config.Course
	repeats words.Info
	changes []string
}

// candidates lists every other mix of the settings that matter, those with the fewest changes first.
func (t trial) candidates(m algo.Method) []candidate {
	present := algo.RepeatChecks()[m.Repeats]
	list := []candidate{{m.Course, present, nil}}
	for _, choice := range config.Conventions() {
		if !Matters(choice.Name, t.problem, m) {
			continue
		}
		for _, c := range list { // as it was before this choice
			for _, value := range choice.Values {
				if value != m.Course.Value(choice.Name) {
					list = append(list, candidate{c.scheme.With(choice.Name, value), present, append(slices.Clip(c.changes), string(choice.Name)+"="+value)})
				}
			}
		}
	}
	for _, c := range list {
		for _, check := range algo.RepeatChecks() {
			if check != present && m.Strategy.Routine == nil {
				list = append(list, candidate{c.scheme, check, append(slices.Clip(c.changes), "repeats="+check.Name)})
			}
		}
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return len(a.changes) - len(b.changes) })
	return list[1:]
}

// others returns each single change that makes the order right, and the nearest settings that do.
func (t trial) others(m algo.Method) (single []string, nearest *Settings) {
	// Each trial poses the problem again, so a large one gets few.
	size := 1 + len(t.order)
	if p := t.problem; p.Maze != nil {
		size += len(p.Maze.Terrain) / 20
	} else if g := p.Drawn(); g != nil {
		size += len(g.Arcs)
	}
	list, single := t.candidates(m), []string{}
	for _, c := range list[:min(len(list), max(1_000_000/size, 8))] {
		if nearest != nil && len(c.changes) > 1 {
			break
		}
		if !t.right(c.scheme, c.repeats.Name) {
			continue
		}
		if len(c.changes) == 1 {
			single = append(single, c.changes[0])
		}
		if nearest == nil {
			nearest = t.describe(c, m)
		}
	}
	return single, nearest
}

// describe prefers a named course that has the same changes, since that is likely where the order came from.
func (t trial) describe(c candidate, m algo.Method) *Settings {
	s := &Settings{Course: c.scheme.String(), Repeats: c.repeats.Name, Changes: c.changes}
	for _, change := range c.changes {
		if name, _, _ := strings.Cut(change, "="); name == "repeats" {
			s.Says = append(s.Says, c.repeats.Title+": "+c.repeats.About)
		} else {
			s.Says = append(s.Says, c.scheme.Says(config.ConventionName(name))+".")
		}
	}
	for _, named := range config.Courses() {
		has := named.Course.Since(m.Course)
		lacks := func(change string) bool { return !slices.Contains(has, change) }
		if !slices.ContainsFunc(c.changes, lacks) && t.right(named.Course, c.repeats.Name) {
			s.Course, s.Title = named.Name, named.Title
			break
		}
	}
	return s
}
