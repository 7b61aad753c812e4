package graphtab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/edit"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

func (s *graphTab) Tools() (left, right []ui.Item) {
	e := &s.editor
	switch {
	case e.Rules != nil || s.Solving():
		left = append(s.parameters(), s.solveByHandButton())
	case !s.Picking():
		typeIt := ui.Item{Label: "Type", Tip: "Enter a graph as lines such as S A 2.", Do: s.askArcs}
		left = append(e.toolChips(), typeIt)
	}

	empty := ui.Item{Label: "New", Tip: "Start with an empty graph.", Do: s.startEmpty}
	tidy := ui.Item{
		Label:    "Tidy",
		Tip:      "Arrange the states again.",
		Disabled: e.Rules != nil || len(e.Drawn().States) < 2,
		Do: func() {
			e.change((*graph.Graph).Lay)
			e.refit()
		},
	}
	return left, e.FileChips(s, "Graph", edit.Builtins("graphs", s.examples()...), empty, tidy)
}

func (s *graphTab) startEmpty() {
	empty := run.Problem{Info: words.Info{Name: "graph", Title: "New"}, Graph: &graph.Graph{Start: -1}}
	s.editor.begin(edit.Draft{Problem: empty})
	s.editor.tool = drawTool
	s.Transport.PauseAt(0)
	s.searchGraph()
}

// examples lists a problem from each domain that offers one.
func (s *graphTab) examples() (list []words.Info) {
	for _, d := range s.Shell.Lab().Domains {
		if info := d.Describe(); d.Example != "" {
			info.Name += ":" + d.Example
			list = append(list, info)
		}
	}
	return append(list, words.Info{Name: "crumbs", Title: "Eat everything", About: "A small board. A state is the agent's cell and the pellets left."})
}

// parameters offers other members of the problem's domain: a menu for each number, or else a text to change.
func (s *graphTab) parameters() (items []ui.Item) {
	name, parameters, _ := strings.Cut(s.editor.Name, ":")
	d, found := words.Lookup(s.Shell.Lab().Domains, name)
	parameters = cmp.Or(parameters, d.Example)
	if !found || parameters == "" || s.editor.Rules == nil {
		return nil
	}
	open := func(parameters string) error { return s.openSibling(name + ":" + parameters) }

	numbers := strings.Split(parameters, ",")
	if len(numbers) != len(d.Knobs) {
		ask := func() { s.Shell.UI().Ask(d.Describe().Title, d.About, parameters, open) }
		return []ui.Item{{Label: "Change " + parameters, Do: ask}}
	}

	for i, knob := range d.Knobs {
		var values []words.Info
		for _, n := range knob.Values {
			values = append(values, words.Info{Name: strconv.Itoa(n)})
		}
		choose := func(value string) {
			changed := slices.Clone(numbers)
			changed[i] = value
			s.Shell.Report(open(strings.Join(changed, ",")))
		}
		menu := func() []ui.Item { return tab.Choices(values, numbers[i], choose) }
		items = append(items, ui.Item{Label: knob.Label + " " + numbers[i], Menu: menu})
	}
	return items
}

// openSibling opens another problem of the same domain, so every setting stays.
func (s *graphTab) openSibling(problem string) error {
	loan := s.History().Loan
	defer func() { s.History().Loan = loan }()
	return s.Open(tab.WithProblem(s.Save(), problem, ""))
}
