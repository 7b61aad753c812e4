package tab

import (
	"context"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
)

// A Tab is a Scene that fills in the frame. The frame asks for each part afresh on every frame.
type Tab interface {
	Scene
	Status() Status

	// The Tools go above the stage. The Caption and the Controls go below it.
	Tools() (left, right []ui.Item)
	Caption() Caption
	Controls() *transport.Transport

	// The side panel is one row of Choices, the Code, and then the Panel, which changes at each step.
	Choices() []ui.Item
	Code() pseudocode.Listing
	Panel(*ui.Column)
	// Actions go at the foot of the panel.
	Actions() []ui.Item

	// Film draws the tab for a picture, and may run on another goroutine.
	Film(canvas.Theme) canvas.Film
}

// A Finisher is a Tab that has work to do before a film of the whole can be made.
type Finisher interface {
	Finish(ctx context.Context)
}

// A Status is what is true of a tab just now. What is always true of it is in its Kind.
type Status struct {
	Title     string // of its slide, such as the name of its search; "" stands for the Kind's title
	Steered   bool   // a person is playing, so the arrows are the tab's own even in Present
	LongCode  bool   // its code needs a WidePanel
	StageOnly bool   // the stage takes all the room under the top bar
	Fault     string // why the tab cannot use some text that was typed into it, or ""
}

// RaceTitle is the title of a tab that shows several searches or agents at once.
const RaceTitle = "A race"

// A Caption is what goes under the stage.
type Caption struct {
	Legend []canvas.Key
	Hint   string
	// HintExplains means that the hint says how to read the stage, and does not invite an edit.
	HintExplains bool

	Sentence string
	Offer    ui.Item // a way forward, beside the sentence
}
