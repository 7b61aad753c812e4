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

// repeatsSetting is the one name in Changes that is not a convention's.
const repeatsSetting = "repeats"

// Apply makes the Changes to a Spec, and no others. A named Course may differ in more than those.
func (s Settings) Apply(spec config.Spec) config.Spec {
	course, _ := config.ParseCourse(spec.Course) // the order was marked under it
	for _, change := range s.Changes {
		name, value, _ := strings.Cut(change, "=")
		if name == repeatsSetting {
			spec.Repeats = value
		} else {
			course = course.With(config.ConventionName(name), value)
			spec.Course = course.String()
		}
	}
	return spec
}

// right reports whether the order is right under other settings.
func (t trial) right(course config.Course, repeats string) bool {
	t.spec.Course = course.String()
	t.spec.Repeats = repeats
	r, err := t.engine.Search(t.problem, t.spec, search.NoHistory)
	if err != nil {
		return false
	}

	if _, all := agreed(r, t.order); !all || r.Err != nil {
		return false
	}
	return r.Status() != search.GaveUp || r.Exhausted()
}

// Matters reports whether a convention can change the order in which a problem is searched in some way.
func Matters(convention config.ConventionName, p run.Problem, m algo.Method) bool {
	runsTheLoop := m.Strategy.Routine == nil
	order := m.Algorithm.Order

	switch convention {
	case config.GridMoves:
		stepsOnGrid := p.Maze != nil && m.Algorithm.Needs != algo.JumpPoints
		return stepsOnGrid || p.Original().Maze != nil
	case config.Children:
		return p.Graph != nil
	case config.Stack:
		return order == algo.ByNewest && !m.Strategy.LowestHFirst
	case config.Closed:
		return order == algo.ByNewest && m.Strategy.Deepen == search.Never
	case config.Ties:
		return order.HasPriority() && runsTheLoop
	case config.Reopen:
		return order == algo.ByF && runsTheLoop
	case config.GoalTest:
		return order == algo.ByOldest
	}
	return false
}

// A candidate is a mix of settings to try, and how it differs from those that the order was marked under.
type candidate struct {
	course  config.Course
	repeats words.Info
	changes []string
}

func (c candidate) withConvention(name config.ConventionName, value string) candidate {
	c.course = c.course.With(name, value)
	c.changes = append(slices.Clip(c.changes), string(name)+"="+value)
	return c
}

func (c candidate) withRepeats(check words.Info) candidate {
	c.repeats = check
	c.changes = append(slices.Clip(c.changes), repeatsSetting+"="+check.Name)
	return c
}

// candidates lists every other mix of the settings that matter, those with the fewest changes first.
// Each loop over the list sees it as it was when that loop began, so no setting is changed twice.
func (t trial) candidates(m algo.Method) []candidate {
	present := candidate{course: m.Course, repeats: algo.RepeatChecks()[m.Repeats]}
	list := []candidate{present}

	for _, convention := range config.Conventions() {
		if !Matters(convention.Name, t.problem, m) {
			continue
		}
		presentValue := m.Course.Value(convention.Name)
		for _, c := range list {
			for _, value := range convention.Values {
				if value != presentValue {
					list = append(list, c.withConvention(convention.Name, value))
				}
			}
		}
	}

	for _, c := range list {
		for _, check := range algo.RepeatChecks() {
			if check != present.repeats && m.Strategy.Routine == nil {
				list = append(list, c.withRepeats(check))
			}
		}
	}

	slices.SortStableFunc(list, func(a, b candidate) int { return len(a.changes) - len(b.changes) })
	return list[1:]
}

// mostTries returns how many candidates to try. Each poses the problem again, so a large problem gets few.
func (t trial) mostTries() int {
	const (
		totalWork   = 1_000_000 // in arcs, or in steps of the order
		cellsPerArc = 20        // so many cells take as long to set up as one arc
		fewestTries = 8
	)

	work := 1 + len(t.order)
	if maze := t.problem.Maze; maze != nil {
		work += len(maze.Terrain) / cellsPerArc
	} else if g := t.problem.Drawn(); g != nil {
		work += len(g.Arcs)
	}
	return max(totalWork/work, fewestTries)
}

// otherSettings returns each single change that makes the order right, and the nearest settings that do.
func (t trial) otherSettings(m algo.Method) (single []string, nearest *Settings) {
	single = []string{}
	list := t.candidates(m)
	for _, c := range list[:min(len(list), t.mostTries())] {
		if nearest != nil && len(c.changes) > 1 {
			break
		}
		if !t.right(c.course, c.repeats.Name) {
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

// describe puts a candidate into words.
// It names a course that has the same changes, if there is one: the order probably came from there.
func (t trial) describe(c candidate, m algo.Method) *Settings {
	s := &Settings{Course: c.course.String(), Repeats: c.repeats.Name, Changes: c.changes}
	for _, change := range c.changes {
		if name, _, _ := strings.Cut(change, "="); name == repeatsSetting {
			s.Says = append(s.Says, c.repeats.Title+": "+c.repeats.About)
		} else {
			s.Says = append(s.Says, c.course.Says(config.ConventionName(name))+".")
		}
	}

	for _, named := range config.Courses() {
		itsChanges := named.Course.Since(m.Course)
		lacks := func(change string) bool { return !slices.Contains(itsChanges, change) }
		if !slices.ContainsFunc(c.changes, lacks) && t.right(named.Course, c.repeats.Name) {
			s.Course = named.Name
			s.Title = named.Title
			break
		}
	}
	return s
}
