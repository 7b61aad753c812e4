// Package graphtab is the Graph tab: a state graph beside the search tree that grows from it.
package graphtab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/edit"
	"searchlab/scenes/internal/searchpanel"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

type graphTab struct {
	searchpanel.Searcher
	editor graphEditor
	view   searchview.TreeView
	typed  typedGraph
}

// Kind describes the tab to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info:  words.Info{Name: "graph"},
		Group: "Graph",
		First: "romania",
		Keys: append([]tab.KeyHelp{
			{Keys: "Right click", Does: "erase a state or an arc"},
			{Keys: "Enter", Does: "the next field, or done"},
		}, tab.ZoomKeys()...),
		New:   newTab,
		Files: tab.Files{Fits: fits},
	}
}

func newTab(shell tab.Shell) tab.Tab {
	s := &graphTab{}
	s.Init(shell, search.KeepDropped, 0, s.searchGraph)
	s.editor = graphEditor{Document: edit.Document{Shell: shell, Changed: s.searchGraph}, dragged: -1}
	s.editor.Attach(s, &s.Spec)
	return s
}

func (s *graphTab) Open(spec config.Spec) error {
	p, err := s.Shell.Problem(spec)
	if err == nil {
		p, err = s.Shell.Lab().AsGraph(p)
	}
	if err != nil {
		return err
	}
	if _, err := words.Find(domain.HeuristicsOf(p), "heuristic", spec.Heuristic); err != nil && spec.Estimates == "" && spec.Heuristic != "" && spec.Heuristic != s.Spec.Heuristic {
		return err
	}
	s.editor.begin(edit.DraftOf(p, spec))
	s.view, spec.Estimates = searchview.TreeView{}, "" // those are in the graph now
	s.Begin(spec, false)
	return nil
}

func (s *graphTab) searchGraph() {
	fault := ""
	switch g := s.editor.Drawn(); {
	case s.editor.Rules != nil:
	case len(g.States) == 0:
		fault = "With Draw, click to add a state, and drag from one state to another to add an arc."
	case g.Start < 0:
		fault = "This graph has no start. Choose Start, and click a state."
	case len(g.Goals()) == 0:
		fault = "This graph has no goal yet. Name a state G, or choose Goal and click one."
	}
	if _, err := words.Find(domain.HeuristicsOf(s.editor.Problem), "", s.Spec.Heuristic); err != nil {
		s.Spec.Heuristic = "" // it was another problem's
	}
	s.editor.heuristic = cmp.Or(s.Spec.Heuristic, domain.HeuristicsOf(s.editor.Problem)[0].Name)
	s.Search(s.editor.Problem, fault)
}

func (s *graphTab) Save() config.Spec { return s.Saved(s.editor.Describe(s.Spec)) }

func (s *graphTab) Copy() string          { return s.editor.Copy() }
func (s *graphTab) AskSave()              { s.editor.AskSave() }
func (s *graphTab) History() *tab.History { return s.editor.History() }

func (s *graphTab) Update() {
	s.editor.History().Keys(s.Shell.UI())
	s.Searcher.Update()
}

func (s *graphTab) Tools() (left, right []ui.Item) {
	e := &s.editor
	switch {
	case e.Rules != nil || s.Solving():
		left = append(s.parameters(), s.byHand())
	case !s.Picking():
		left = append(e.toolChips(), ui.Item{Label: "Type", Tip: "Enter a graph as lines such as S A 2.", Do: s.askArcs})
	}
	return left, e.FileChips(s, "Graph", edit.Builtins("graphs", s.examples()...),
		ui.Item{Label: "New", Tip: "An empty graph to draw on.", Do: func() {
			e.begin(edit.Draft{Problem: run.Problem{Info: words.Info{Name: "graph", Title: "New"}, Graph: &graph.Graph{Start: -1}}})
			e.tool = drawTool
			s.Transport.PauseAt(0)
			s.searchGraph()
		}},
		ui.Item{Label: "Tidy", Tip: "Lay the graph out afresh.", Disabled: e.Rules != nil || len(e.Drawn().States) < 2, Do: func() {
			e.change((*graph.Graph).Lay)
			e.refit()
		}})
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

// parameters offers other members of the problem's domain.
func (s *graphTab) parameters() (items []ui.Item) {
	name, parameters, _ := strings.Cut(s.editor.Name, ":")
	d, err := words.Find(s.Shell.Lab().Domains, "", name)
	parameters = cmp.Or(parameters, d.Example)
	if err != nil || parameters == "" || s.editor.Rules == nil {
		return nil
	}
	open := func(parameters string) error { // it is the same kind of problem, so every setting stays
		loan := s.History().Loan
		defer func() { s.History().Loan = loan }()
		return s.Open(tab.WithProblem(s.Save(), name+":"+parameters, ""))
	}
	numbers := strings.Split(parameters, ",")
	if len(numbers) != len(d.Knobs) {
		return []ui.Item{{Label: "Change " + parameters, Do: func() { s.Shell.UI().Ask(d.Describe().Title, d.About, parameters, open) }}}
	}
	for i, knob := range d.Knobs {
		var values []words.Info
		for _, n := range knob.Values {
			values = append(values, words.Info{Name: strconv.Itoa(n)})
		}
		items = append(items, ui.Item{Label: knob.Label + " " + numbers[i], Menu: func() []ui.Item {
			return tab.Choices(values, numbers[i], func(n string) {
				s.Shell.Report(open(strings.Join(slices.Replace(slices.Clone(numbers), i, i+1, n), ",")))
			})
		}})
	}
	return items
}

func (s *graphTab) Caption() tab.Caption {
	hint := "Hover over a state or a node"
	if e := &s.editor; e.Rules != nil && len(e.Drawn().States) == 0 {
		hint = "It has too many states to draw as a graph"
	} else if e.Rules != nil && len(e.Drawn().Goals()) == 0 {
		hint = "Only its first states are drawn"
	} else if e.card != nil {
		hint = "Type, and press Enter to go on"
	} else if e.tool != moveTool {
		hint = graphTools()[e.tool].About
	}
	return s.Narrate(tab.Caption{Hint: hint})
}

func (s *graphTab) Choices() []ui.Item {
	p := s.editor.Problem
	panes := []words.Info{{Name: "", Title: "as room allows"}, {Name: "both", Title: "graph and tree"}, {Name: "graph", Title: "the graph"}, {Name: "tree", Title: "the tree"}}
	return slices.Concat([]ui.Item{s.SearchMenu(p, s.Algorithm())}, s.HeuristicMenu(domain.HeuristicsOf(p), s.heuristicItems()...),
		[]ui.Item{s.Options(tab.Menu("Show: ", panes, s.Spec.Pane, func(name string) { s.Spec.Pane = name }), s.byHand())})
}

func (s *graphTab) Film(t canvas.Theme) canvas.Film {
	if g := s.editor.Drawn(); len(s.Traces) == 0 {
		return canvas.Film{Aspect: 1.8, Caption: func(int) string { return "" },
			Stage: func(c *canvas.Canvas, r canvas.Rect, _ int) {
				searchview.Graph(c, searchview.PlaceGraph(g, searchview.Extent(g), r, canvas.Camera{}))
			}}
	}
	return searchview.TraceFilm(t, s.Traces)
}
