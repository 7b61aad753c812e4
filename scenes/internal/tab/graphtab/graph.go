// Package graphtab is the Graph tab: a state graph beside the search tree that grows from it.
package graphtab

import (
	"cmp"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/edit"
	"searchlab/scenes/internal/searchpanel"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// A graphTab joins an editor, which holds the graph, to a Searcher, which runs the search and explains it.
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
		Help:  help(),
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

	// A heuristic that is left over from the last graph is dropped, but one that is asked for must exist.
	isAskedFor := spec.Heuristic != "" && spec.Heuristic != s.Spec.Heuristic && spec.Estimates == ""
	if _, err := words.Find(domain.HeuristicsOf(p), "heuristic", spec.Heuristic); err != nil && isAskedFor {
		return err
	}

	s.editor.begin(edit.DraftOf(p, spec))
	s.view = searchview.TreeView{}
	spec.Estimates = "" // Those are in the graph now.
	s.Begin(spec, false)
	return nil
}

// searchGraph searches the graph as it now is, or says what it still lacks.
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

	heuristics := domain.HeuristicsOf(s.editor.Problem)
	if _, found := words.Lookup(heuristics, s.Spec.Heuristic); !found {
		s.Spec.Heuristic = "" // It was another problem's.
	}
	s.editor.heuristic = cmp.Or(s.Spec.Heuristic, heuristics[0].Name)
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

func (s *graphTab) Caption() tab.Caption { return s.Narrate(tab.Caption{Hint: s.hint()}) }

func (s *graphTab) hint() string {
	switch e := &s.editor; {
	case e.Rules != nil && len(e.Drawn().States) == 0:
		return "It has too many states to draw as a graph"
	case e.Rules != nil && len(e.Drawn().Goals()) == 0:
		return "Only its first states are drawn"
	case e.card != nil:
		return "Type, and press Enter to go on"
	case e.tool != moveTool:
		return graphTools()[e.tool].About
	}
	return "Hover over a state or a node"
}

func (s *graphTab) Choices() []ui.Item {
	panes := []words.Info{
		{Name: "", Title: "automatic"},
		{Name: "both", Title: "graph and tree"},
		{Name: "graph", Title: "the graph"},
		{Name: "tree", Title: "the tree"},
	}
	paneMenu := tab.Menu("Show: ", panes, s.Spec.Pane, func(name string) { s.Spec.Pane = name })

	p := s.editor.Problem
	items := []ui.Item{s.SearchMenu(p, s.Algorithm())}
	items = append(items, s.HeuristicMenu(domain.HeuristicsOf(p), s.heuristicItems()...)...)
	return append(items, s.Options(paneMenu, s.solveByHandButton()))
}

// Film shows the searches, or the graph alone if it cannot be searched yet.
func (s *graphTab) Film(t canvas.Theme) canvas.Film {
	if len(s.Traces) > 0 {
		return searchview.TraceFilm(t, s.Traces)
	}

	g := s.editor.Drawn()
	return canvas.Film{
		Aspect:  1.8,
		Figures: canvas.OnlyQuestion(func() (canvas.Figure, error) { return searchview.GraphFigure(g) }),
		Caption: func(int) string { return "" },
		Stage: func(c *canvas.Canvas, r canvas.Rect, _ int) {
			searchview.Graph(c, searchview.PlaceGraph(g, searchview.Extent(g), r, canvas.Camera{}))
		},
	}
}
