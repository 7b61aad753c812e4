package lessontab

import (
	"searchlab/game/config"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/pseudocode"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
)

// hidesPanel reports whether the scene's workings are not wanted yet, or would give the answer away.
func (s *lessonTab) hidesPanel() bool {
	p := s.current()
	practised := s.spec.Problem == practice && s.answered
	unwanted := (p.Bare || p.HidesSearch) && !practised

	telling := p.Mystery() || p.Scene.PanelTells
	awaitsAnswer := p.Marked() && !s.answered
	return unwanted || (telling && awaitsAnswer)
}

// sceneKind returns the kind of the page's scene, which is empty if it has none.
func (s *lessonTab) sceneKind() tab.Kind {
	kind, _ := words.Find(s.kinds, "scene", s.current().Spec.Scene)
	return kind
}

func (s *lessonTab) Choices() []ui.Item {
	if s.atContents() || s.hidesPanel() {
		return nil
	}
	return s.Tab.Choices()
}

func (s *lessonTab) Code() pseudocode.Listing {
	if s.atContents() || s.hidesPanel() {
		return pseudocode.Listing{}
	}
	return s.Tab.Code()
}

func (s *lessonTab) Tools() (left, right []ui.Item) {
	p := s.current()
	if p.Task() && p.Scene.TasksUseTools && p.Spec.You == "" {
		left, _ = s.Tab.Tools()
	} else if s.answered || !p.Marked() {
		left = s.Choices()
	}
	if undo := s.Tab.History().Buttons()[0]; !undo.Disabled {
		right = append(right, undo)
	}
	return left, append(right, ui.Item{Label: "Reset", Tip: "Put this page's scene back as it was.", Do: func() {
		s.shell.Report(s.Tab.Open(p.Spec))
		s.Controls().Playing, s.feedback = false, ""
	}})
}

func (s *lessonTab) Caption() tab.Caption {
	c := s.Tab.Caption()
	if !s.current().Task() && !c.HintExplains {
		c.Hint = "" // it would invite an edit
	}
	if s.spec.Problem == practice && !s.answered {
		c.Sentence = "Work it out by hand first. If you play the search, it shows the answer."
	}
	return c
}

// blank is the scene of a page that has none.
type blank struct {
	transport transport.Transport
	history   tab.History
}

func newBlank() *blank {
	return &blank{transport: transport.New(transport.Recorded(func() int { return 0 }), "step", 0)}
}

func (*blank) Open(config.Spec) error           { return nil }
func (*blank) Save() config.Spec                { return config.Spec{} }
func (b *blank) History() *tab.History          { return &b.history }
func (b *blank) Controls() *transport.Transport { return &b.transport }
func (*blank) Update()                          {}
func (*blank) Tools() (_, _ []ui.Item)          { return nil, nil }
func (*blank) Stage(canvas.Rect)                {}
func (*blank) Caption() tab.Caption             { return tab.Caption{} }
func (*blank) Choices() []ui.Item               { return nil }
func (*blank) Code() pseudocode.Listing         { return pseudocode.Listing{} }
func (*blank) Panel(*ui.Column)                 {}
func (*blank) Actions() []ui.Item               { return nil }
func (*blank) Film(canvas.Theme) canvas.Film    { return canvas.Film{} }
func (*blank) Status() tab.Status               { return tab.Status{} }
