// Package arcadetab is the Arcade: agents eat pellets on a board that can be drawn on.
package arcadetab

import (
	"cmp"
	"fmt"
	"time"

	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/edit"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/view/mazeview"
)

// An arcadeTab shows one game, or a race, on the board that its editor holds.
type arcadeTab struct {
	edit.MazeEditor
	transport transport.Transport
	spec      config.Spec
	script    script

	matches []*mazeview.Match          // one, or several in a race; none if the board has no start
	results map[string]*mazeview.Match // each agent's last whole game on this board
	beganOn int                        // the lineage of the board at the start of the games

	thinkingFor time.Duration // how long the search for a tour has been watched
	inspected   *inspection   // nil unless a state on that search's frontier is on show
	frontier    frontierCache

	spaces      spacesPanel
	player      personState
	flourish    mazeview.Flourish
	inLesson    bool // the page chooses the agent
	hideOutcome bool // its first sentence would say what the agent can and cannot do
}

// Kind describes the tab to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info:  words.Info{Name: "arcade"},
		Help:  help(),
		Group: "Arcade",
		First: "courtyard",
		Keys: append([]tab.KeyHelp{
			{Keys: "Arrows or W A S D", Does: "steer; an arrow takes over from the agent"},
		}, edit.KeyHelp()...),
		New:        newTab,
		Files:      tab.Files{Fits: fits},
		BareSlides: true,

		FirstWithFlags: "switchyard", // a full board, on which every agent has something to do
	}
}

func newTab(shell tab.Shell) tab.Tab {
	s := &arcadeTab{}
	s.MazeEditor = edit.MazeEditor{
		Document: edit.Document{Shell: shell, Ext: ".lay", Changed: s.edited},
		Tool:     edit.WallTool(),
		Occupant: s.standingIn,
	}
	s.Attach(s, &s.spec)
	s.BeforeSave = s.showPresentBoard
	s.transport = transport.New(s, "move", 3)
	return s
}

// Open begins the games of a Spec, and plays again whatever a demo has recorded.
func (s *arcadeTab) Open(spec config.Spec) error {
	spec.Agent = cmp.Or(spec.Agent, play.Default)
	p, err := openBoard(s.Shell.Lab(), spec)
	if err != nil {
		return err
	}
	if p.ReadAs != "" {
		s.Shell.Say("Read as " + p.ReadAs + ".")
	}

	script, err := readScript(s.Shell.Lab(), spec, p.Maze)
	if err != nil {
		return err
	}
	spec.Moves = ""
	spec.Changes = nil
	matches, err := s.newMatches(script.changes[0].board, script.changes[0].spec)
	if err != nil {
		return err
	}

	s.Replace(edit.DraftOf(p, spec))
	if p.Maze.Start == grid.Nowhere {
		s.Tool = edit.StartTool()
	}
	s.spec = spec
	s.results = map[string]*mazeview.Match{}
	s.begin(matches)

	s.script = script
	for _, m := range matches {
		m.Mixed = script.lastChange().turn > 0
	}
	s.catchUp()
	if spec.Step != 0 {
		s.transport.PauseAt(spec.Step)
	}
	return nil
}

func openBoard(l *lab.Lab, spec config.Spec) (run.Problem, error) {
	p, err := l.Open(spec)
	if err != nil {
		return p, err
	}
	if p.Maze == nil {
		return p, fmt.Errorf("%s is not a board", p.Name)
	}
	if p.Maze, err = arcade.Board(p.Maze); err != nil {
		return p, fmt.Errorf("%s: %w", p.Name, err)
	}
	return p, nil
}

// Save returns a Spec that opens at the move on show.
func (s *arcadeTab) Save() config.Spec {
	spec := s.Describe(s.spec)
	spec.Step = s.transport.Destination()
	if s.transport.AtEnd() && len(s.matches) > 0 {
		spec.Step++ // An agent learns that it is stuck only when it tries one more move.
	}
	return spec
}

// Forget drops the settings that this tab has no control for.
func (s *arcadeTab) Forget(spec config.Spec) config.Spec {
	spec.Heuristic = ""
	spec.Repeats = ""
	spec.Course = ""
	spec.Seconds = 0
	if s.agentOf(spec).Plans() {
		spec.Depth = 0
	}
	return spec
}

func (s *arcadeTab) Guide(g tab.Guide) {
	s.inLesson = true
	s.hideOutcome = g.HideOutcome
	for _, m := range s.matches {
		m.Secret = g.HideSearch
	}
}

// agentOf returns the agent that a Spec names. If there is none such, it has no traits.
func (s *arcadeTab) agentOf(spec config.Spec) play.Agent {
	found, _ := play.Find(s.Shell.Lab().Agents, spec.Agent)
	return found
}

// Update reads the keys, and moves the games on.
func (s *arcadeTab) Update() {
	u := s.Shell.UI()
	s.History().Keys(u)
	s.restartIfRewound()

	if s.HasFocus() {
		s.CursorKeys()
	}
	if s.wantsToTakeOver() {
		s.takeOver()
	}
	if s.steered() {
		s.updateSteering()
	}
	if s.tourSearch() != nil && s.transport.Playing {
		s.thinkingFor += u.In.Elapsed
	}
	if !s.Carrying() { // The game holds still while something is dragged.
		s.transport.Slice = s.timeToThink()
		s.transport.Update(u)
	}

	for _, m := range s.matches {
		if m.Done() && !m.Mixed && s.transport.At >= m.Moves() {
			s.results[m.Agent.Name] = m
		}
	}
}

func (s *arcadeTab) Controls() *transport.Transport { return &s.transport }
