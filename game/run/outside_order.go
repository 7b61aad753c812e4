package run

import (
	"fmt"
	"math"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/words"
)

// compareOrders runs our own search under each course's conventions, with the successors in the same order.
func (sp *Space[S]) compareOrders(r *Run, options search.Options[S]) {
	courses := []words.Info{
		{Name: "cs188", Title: "CS188"},
		{Name: "cs50", Title: "CS50"},
		{Name: "aima", Title: "AIMA"},
		{Title: "Searchlab"},
	}
	replay := r.Replay
	var theirs []string
	for _, state := range replay.Expanded() {
		theirs = append(theirs, replay.Table.States[state].Name)
	}

	for _, course := range courses {
		spec := config.Spec{Search: config.Search{Algo: replay.Of, Course: course.Name}}
		m, _ := algo.Resolve(algo.All(), spec, "") // both names are built in
		unlimited := search.Options[S]{Heuristic: options.Heuristic, MaxNodes: math.MaxInt}
		alike, ours := sp.follow(r.Problem, search.New(sp.Problem, m.Strategy, unlimited), theirs)

		if alike == len(theirs) && ours == "" {
			replay.Courses = append(replay.Courses, course.Title)
		} else if replay.Departs == "" {
			replay.Departs = departure(course.Title, theirs, alike, ours)
		}
	}
}

// follow runs a search for as long as it expands the states of an order. It returns how many
// were alike, and the state that the search expanded next, or "" if it ended.
func (sp *Space[S]) follow(p Problem, s *search.Search[S], order []string) (alike int, next string) {
	for more := true; more; {
		more = s.Step()
		if s.Counts().Expanded <= alike {
			continue
		}
		next = p.title(sp.Label(s.State(s.Now().Current)))
		if alike == len(order) || next != order[alike] {
			return alike, next
		}
		alike++
	}
	return alike, ""
}

// departure says how their order differs from a course's, after so many expansions that were alike.
func departure(course string, theirs []string, alike int, ours string) string {
	theirsDoes, oursDoes := "stops", "stops"
	if alike < len(theirs) {
		theirsDoes = "takes " + theirs[alike]
	}
	if ours != "" {
		oursDoes = "takes " + ours
	}
	return fmt.Sprintf("It leaves %s's order at expansion %s: it %s, and that search %s.",
		course, words.Count(alike+1), theirsDoes, oursDoes)
}
