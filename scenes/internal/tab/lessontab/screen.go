package lessontab

import (
	"searchlab/game/config"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
)

// newScene makes the scene of a page. One that would take the whole window, such as a level, takes the stage.
func newScene(kind tab.Kind, shell tab.Shell) tab.Tab {
	if kind.New != nil {
		return kind.New(shell)
	}
	return screenOnStage{blank: newBlank(), screen: kind.NewScreen(shell)}
}

// A screenOnStage is a whole-window scene in a frame that is otherwise blank.
type screenOnStage struct {
	*blank
	screen tab.Scene
}

func (s screenOnStage) Open(spec config.Spec) error { return s.screen.Open(spec) }
func (s screenOnStage) Save() config.Spec           { return s.screen.Save() }
func (s screenOnStage) History() *tab.History       { return s.screen.History() }
func (s screenOnStage) Update()                     { s.screen.Update() }
func (s screenOnStage) Stage(r canvas.Rect)         { s.screen.Stage(r) }
func (s screenOnStage) Close()                      { tab.Close(s.screen) }
