package scenes

import (
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// A scene fills in the frame. It keeps its state while another is shown.
type scene interface {
	// open replaces what the scene shows. On an error it changes nothing.
	open(lab.Spec) error
	// save returns a Spec that open would bring back as the scene is now.
	save() lab.Spec

	// update lets time pass and reads the scene's own keys.
	update()
	tools() (left, right []ui.Item)
	stage(canvas.Rect)
	caption() caption
	controls() *transport
	undo() *history
	panel(*ui.Column)
	// actions go at the foot of the panel.
	actions() []ui.Item
	// film draws the scene for a picture, and may run on another goroutine.
	film(canvas.Theme) canvas.Film
}

// A caption is what goes under the stage.
type caption struct {
	legend   []canvas.Key
	hint     string
	sentence string
	offer    ui.Item // a way forward, beside the sentence
}

// A sceneKind says how to make a scene and where it goes.
type sceneKind struct {
	lab.Info
	tab   string
	first string // the problem it starts with
	make  func(*app) scene
	keys  []keyHelp
}

type keyHelp struct{ keys, does string }

func sceneKinds() []sceneKind {
	drawing := []keyHelp{
		{"Left drag, right drag", "draw, erase"},
		{"Wheel or + −, 0", "zoom, fit"},
		{"Middle drag, Shift+arrows", "pan"},
	}
	arcade := append([]keyHelp{{"Arrows or W A S D", "steer, as the agent You"}, {"M", "mute"}}, drawing...)
	graph := append([]keyHelp{{"Right click", "erase a state or an arc"}, {"Enter", "the next field, or done"}}, drawing[1:]...)
	puzzle := []keyHelp{{"Arrows", "slide a tile"}, {"H", "hint"}}
	ticTacToe := []keyHelp{{"1 to 9", "play a cell, row by row"}, {"N", "new game"}, {"H", "hints"}}
	connectFour := []keyHelp{{"1 to 7", "drop a disc"}, {"N", "new game"}, {"H", "hints"}, {"M", "mute"}}
	return []sceneKind{
		{lab.Info{Name: "arcade"}, "Arcade", "switchyard", newArcadeScene, arcade},
		{lab.Info{Name: "maze"}, "Maze", "false-promise", newMazeScene, drawing},
		{lab.Info{Name: "graph"}, "Graph", "romania", newGraphScene, graph},
		{lab.Info{Name: "puzzle"}, "Puzzle", "puzzle:8,5,3,2,0,7,4,1,6", newPuzzleScene, puzzle},
		{lab.Info{Name: "tictactoe", Title: "Tic-tac-toe"}, "Games", "", newTicTacToeScene, ticTacToe},
		{lab.Info{Name: "gametree", Title: "Game tree"}, "Games", "", newGameTreeScene, drawing[1:]},
		{lab.Info{Name: "connect4", Title: "Connect Four"}, "Games", "", newConnectFourScene, connectFour},
		{lab.Info{Name: "lessons"}, "Lessons", "agents", newLessonScene, drawing},
	}
}

// Names lists the scenes.
func Names() []string { return lab.Names(sceneKinds()) }

// choice keeps the choice that is already made from being made again, which would throw work away.
func choice(it ui.Item) ui.Item {
	if it.On {
		it.Do = nil
	}
	return it
}

// choices makes a chip for each entry of a list.
func choices[T lab.Described](list []T, current string, choose func(name string)) []ui.Item {
	items := make([]ui.Item, len(list))
	for i, entry := range list {
		info := entry.Describe()
		items[i] = choice(ui.Item{Label: info.Title, Tip: info.About, On: info.Name == current, Do: func() { choose(info.Name) }})
	}
	return items
}

// A labelled value is one of some plain choices.
type labelled[T comparable] struct {
	label string
	value T
}

// options makes a chip for each value that a setting can take.
func options[T comparable](setting *T, changed func(), values ...labelled[T]) []ui.Item {
	items := make([]ui.Item, len(values))
	for i, v := range values {
		items[i] = choice(ui.Item{Label: v.label, On: *setting == v.value, Do: func() { *setting = v.value; changed() }})
	}
	return items
}

// toggle makes a chip that turns a setting on and off.
func toggle(label, tip string, setting *bool, changed func()) ui.Item {
	return ui.Item{Label: label, Tip: tip, On: *setting, Do: func() { *setting = !*setting; changed() }}
}

func nothing() {}
