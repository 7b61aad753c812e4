package lesson

import (
	"errors"

	"searchlab/game/config"
	"searchlab/game/words"
	"searchlab/scenes/internal/boards"
)

// A Scene is what a lesson knows of a tab that its pages can show.
type Scene struct {
	words.Info
	// TasksUseTools means that a task in it is done with the tab's own tools, and not by playing.
	TasksUseTools bool
	// PanelTells means that the tab's panel would give away the answer to any question.
	PanelTells bool

	facts   func(e engine, spec config.Spec, name string) (map[string]string, error)
	check   func(p *Page) error // says what else a page needs, if anything; it may be nil
	asGraph bool                // it shows any problem as a graph
}

// scenes lists the tabs that a page can show. A tab needs an entry here, and no more, to be in a lesson.
func scenes() []Scene {
	list := []Scene{
		{Info: words.Info{Name: "arcade"}, facts: engine.playFacts, TasksUseTools: true},
		{Info: words.Info{Name: "maze"}, facts: engine.searchFacts, TasksUseTools: true},
		{Info: words.Info{Name: "graph"}, facts: engine.searchFacts, TasksUseTools: true, asGraph: true},
		{Info: words.Info{Name: "puzzle"}, facts: engine.searchFacts, PanelTells: true},
		{Info: words.Info{Name: "gametree"}, facts: engine.gameFacts, check: needsTree},
	}

	for _, game := range boards.All() {
		scene := Scene{Info: words.Info{Name: game.Name}, facts: engine.gameFacts, PanelTells: true}
		if game.IsConnectFour { // it is searched against a clock, unless it is given a depth
			scene.check = needsDepth
		}
		list = append(list, scene)
	}
	return list
}

func sceneOf(spec config.Spec) (Scene, error) { return words.Find(scenes(), "scene", spec.Scene) }

func needsTree(p *Page) error {
	if p.Spec.Text == "" {
		return errors.New("the page needs its tree, as in text=[[4,8],[9,3]]")
	}
	return nil
}

func needsDepth(p *Page) error {
	if p.Spec.Depth == 0 && (p.Marked() || len(factsIn(p.Text)) > 0) {
		return errors.New("the page needs a depth, as in depth=4, so that its facts do not depend on a clock")
	}
	return nil
}
