// Package arcadetab is the Arcade: agents eat pellets on a board that can be drawn on.
package scenes

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"searchlab/ai/agent"
	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

type arcadeScene struct {
	editor
	transport transport
	spec      lab.Spec
	matches   []*mazeview.Match          // one, or three in a race; none if the board has no start
	results   map[string]*mazeview.Match // each agent's last whole game on this board

	thinkingFor   time.Duration // how long plan-once has been watched
	inspected     []grid.Cell   // the pellets of a chosen frontier entry
	inspectedAt   grid.Cell
	inspectedNode search.NodeID
	frontier      frontierCache
	spaces        spacesPanel
	player        personState
	script        script
	coy           bool // its first sentence would say what the agent can and cannot do
	played        int  // the lineage of the board that the games began on
}

// Kind describes the tab to the window.
func arcadeKind() sceneKind {
	return sceneKind{Info: lab.Info{Name: "arcade"}, Group: "Arcade", first: "switchyard", New: newArcadeScene,
		keys: append([]keyHelp{{"Arrows or W A S D", "steer, as the agent You"}, {"M", "mute"}}, DrawKeys()...)}
}

func newArcadeScene(shell Shell) scene {
	s := &arcadeScene{}
	s.editor = editor{document: document{shell: shell, ext: ".lay", changed: s.edited}, tool: wallTool(), occupant: s.standingIn}
	s.Attach(s)
	s.beforeSave = s.showPresentBoard
	s.transport = newTransport(s, "move", 3)
	return s
}

func (s *arcadeScene) open(spec lab.Spec) error {
	spec.Agent = cmp.Or(spec.Agent, lab.Replan)
	p, err := openBoard(s.shell.Lab(), spec)
	if err != nil {
		return err
	}
	script, err := readScript(s.shell.Lab(), spec, p.Maze)
	if err != nil {
		return err
	}
	spec.Moves, spec.Changes = "", nil
	matches, err := s.newMatches(script.changes[0].board, script.changes[0].spec)
	if err != nil {
		return err
	}
	s.replace(draftOf(p, spec))
	if p.Maze.Start == grid.Nowhere {
		s.tool = startTool()
	}
	s.spec, s.results = spec, map[string]*mazeview.Match{}
	s.begin(matches)
	s.script = script
	if spec.Step != 0 {
		s.transport.pauseAt(spec.Step)
	}
	return nil
}

func openBoard(l *lab.Lab, spec lab.Spec) (lab.Problem, error) {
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

func (s *arcadeScene) save() lab.Spec {
	spec := s.describe(s.spec)
	spec.Step = s.transport.at
	return spec
}

func (s *arcadeScene) Forget(spec lab.Spec) lab.Spec {
	spec.Heuristic, spec.Repeats, spec.Course, spec.Seconds = "", "", "", 0
	if spec.Agent == lab.Replan || spec.Agent == lab.PlanOnce {
		spec.Depth = 0
	}
	return spec
}

func (s *arcadeScene) Conceal(_, outcome bool) { s.coy = outcome }

func (s *arcadeScene) newMatches(board *grid.Maze, spec lab.Spec) (matches []*mazeview.Match, err error) {
	if board.Start == grid.Nowhere {
		return nil, nil
	}
	for _, name := range s.players(spec) {
		spec.Agent = name
		play, err := s.shell.Lab().Play(board, spec)
		if err != nil {
			return nil, err
		}
		matches = append(matches, &mazeview.Match{Play: play, Raced: len(spec.Race) > 0})
	}
	return matches, nil
}

func (s *arcadeScene) players(spec lab.Spec) []string {
	if len(spec.Race) > 0 {
		return spec.Race[:min(len(spec.Race), 4)]
	}
	return []string{spec.Agent}
}

func (s *arcadeScene) begin(matches []*mazeview.Match) {
	s.Close()
	s.matches, s.thinkingFor, s.inspected, s.played = matches, 0, nil, s.lineage
	s.script = script{changes: []change{{board: s.Maze, spec: s.spec}}, done: 1}
	s.transport.seek(0)
	s.transport.playing = true
}

func (s *arcadeScene) Close() {
	for _, m := range s.matches {
		m.Close()
	}
}

func (s *arcadeScene) restart() {
	matches, err := s.newMatches(s.Maze, s.spec)
	s.shell.report(err)
	s.begin(matches)
}

// edited carries the games over to a changed board, or restarts them if it cannot.
func (s *arcadeScene) edited() {
	s.results, s.inspected = map[string]*mazeview.Match{}, nil
	t := &s.transport
	carries := len(s.matches) > 0 && s.Maze.Start != grid.Nowhere && s.played == s.lineage &&
		!(t.atEnd() && s.matches[0].Outcome() == "won" && len(s.refilled) == 0)
	if !carries || !s.commit(change{turn: t.at, board: s.Maze, refilled: s.refilled, spec: s.spec}) {
		wasPlaying := t.playing || t.atEnd()
		s.restart()
		t.playing = wasPlaying
	}
	t.at = min(t.at, t.length())
	t.goal = t.at
}

// replan goes on from the move on show under the present settings.
func (s *arcadeScene) replan() {
	t := &s.transport
	if len(s.matches) != 1 || s.matches[0].Turns[t.at].Ended() ||
		s.matches[0].Turns[t.at].Board != s.Maze && !s.commit(change{turn: t.at, board: s.Maze, spec: s.spec}) {
		s.restart()
		return
	}
	if s.results[s.spec.Agent] == s.matches[0] {
		delete(s.results, s.spec.Agent) // its game is about to be rewritten
	}
	if !s.commit(change{turn: t.at, spec: s.spec}) {
		s.restart()
	}
	s.thinkingFor, s.inspected, t.playing, t.goal = 0, nil, true, t.at
}

// standingIn returns the home of the agent or ghost that is in a cell now.
func (s *arcadeScene) standingIn(board int, c grid.Cell) grid.Cell {
	if board >= len(s.matches) {
		return grid.Nowhere
	}
	now := s.turnOf(s.matches[board])
	if now.Agent == c {
		return s.Maze.Start
	}
	if i := slices.IndexFunc(now.Ghosts, func(g arcade.Ghost) bool { return g.At == c }); i >= 0 {
		return now.Ghosts[i].Home
	}
	return grid.Nowhere
}

func (s *arcadeScene) turnOf(m *mazeview.Match) *lab.Turn {
	return &m.Turns[min(s.transport.at, m.Moves())]
}

func (s *arcadeScene) update() {
	u := s.shell.UI()
	s.History().keys(u)
	s.restartIfRewound()
	if s.person() {
		s.steer()
	}
	if s.tour() != nil && s.transport.playing {
		s.thinkingFor += u.In.Elapsed
	}
	if t := &s.transport; s.person() && t.playing {
		t.speed = min(t.speed, 5) // no one can steer faster
	}
	if s.stroke == nil || s.stroke.carried == grid.Nowhere { // hold still while something is dragged
		s.transport.update(u)
	}
	for _, m := range s.matches {
		if m.Done() && !m.Mixed && s.transport.at >= m.Moves() {
			s.results[m.Agent.Name] = m
		}
	}
}

func (s *arcadeScene) controls() *transport { return &s.transport }

func (s *arcadeScene) tools() (left, right []ui.Item) {
	more := s.toolChips(append(waterTools(), tool{label: "Capsule", tip: "Scares every ghost for 40 moves.", item: grid.Capsule},
		tool{label: "Ghost", tip: "Click to add one. Any tool can drag it.", item: grid.Ghost})...)
	others := ui.Dropdown("", more)
	others.On = others.Label != "none"
	if !others.On {
		others.Label, others.Tip = "Ghosts, water", ""
	}
	left = append(s.toolChips(wallTool(), eraseTool(), tool{label: "Pellet", item: grid.Pellet}, startTool()), others)

	generators := lab.Generators()
	slices.Reverse(generators)
	remake := s.remakeMenu(generators, arcade.MaxSide, arcade.Stocked)
	return left, s.fileChips(s, "Board", builtins("boards"), remake)
}

func (s *arcadeScene) stage(r canvas.Rect) {
	u := s.shell.UI()
	defer u.Clip(r)()
	switch {
	case len(s.matches) == 0:
		s.pointer([]mazeview.Board{mazeview.Still(u.Canvas, r, s.Maze, s.camera, s.Maze.Find(grid.Pellet), grid.Nowhere)})
	case s.inspected != nil:
		s.pointer([]mazeview.Board{mazeview.Still(u.Canvas, r, s.Maze, s.camera, s.inspected, s.inspectedAt)})
	default:
		s.pointer(mazeview.Matches(u.Canvas, r, s.matches, s.camera, s.transport.at, min(s.transport.glide, 1)))
	}
}

func (s *arcadeScene) caption() caption {
	c := caption{
		hint:     "Drag to draw walls, even while it runs",
		sentence: "This board has no start. Click an open cell to place it.",
	}
	if len(s.matches) == 0 {
		return c
	}
	c.legend, c.sentence = mazeview.ArcadeKeys(&s.shell.UI().Theme, s.matches), mazeview.MatchCaption(s.matches, s.transport.at)
	m := s.matches[0]
	if s.turnOf(m).Board != s.Maze {
		c.hint = "This is the board before your edit"
	}
	switch {
	case s.coy && s.transport.at == 0 && !s.transport.moving():
		c.sentence = WatchFirst
	case s.inspected != nil:
		c.sentence = fmt.Sprintf("This is one state on the frontier: the agent at %s, with %s left.",
			s.Maze.Name(s.inspectedAt), lab.Plural(len(s.inspected), "pellet"))
	case len(s.matches) > 1 && s.transport.atEnd() && s.builtin && s.Name != "bait":
		c.offer = ui.Item{Label: "Race on Bait", Tip: "A small board that shows why nearest-first loses.", Do: func() {
			s.shell.report(s.open(withProblem(s.spec, "bait", "")))
		}}
	case len(s.matches) > 1 || s.transport.at < m.Moves():
	case s.person() && len(m.Last().Ghosts) == 0 && m.Moves() == 0:
		c.offer = ui.Item{Label: "Play with ghosts", Do: func() {
			spec := withProblem(s.spec, "haunt", "")
			spec.GhostKind, spec.Ghosts = "chasing", nil
			s.shell.report(s.open(spec))
		}}
	case m.Last().Ended() && (s.person() || len(m.Last().Ghosts) > 0):
		c.offer = ui.Item{Label: "Play again", Do: s.nextSeed}
	case m.Status == agent.Thinking && m.Thought != nil && m.Thought.Formulation != "" && m.Thought.Cost > 0:
		c.offer = ui.Item{Label: "Go with this plan", Do: func() { m.Thought.Enough, s.transport.playing = true, true }}
	case m.Status == agent.Thinking && s.transport.moving() && m.Thinking() > 0 && m.Agent.Name == lab.PlanOnce:
		c.offer = ui.Item{Label: "Stop", Tip: "Pause the search. You can step it and look at its frontier.", Do: s.transport.toggle}
	case m.Agent.Name == lab.PlanOnce &&
		(m.Status == agent.Broken || m.Status == agent.Stuck && m.Mixed && len(m.Last().Reachable()) > 0):
		c.offer = ui.Item{Label: "Plan again", Do: s.replan}
	}
	return c
}

func (s *arcadeScene) actions() []ui.Item {
	racing := len(s.spec.Race) > 0
	return []ui.Item{{Label: "Race all three", Tip: "Reflex, replan and plan-once, side by side.", On: racing, Do: func() {
		s.spec.Race = nil
		if !racing {
			s.spec.Race, s.spec.Depth = []string{lab.Reflex, lab.Replan, lab.PlanOnce}, 0
		}
		s.restart()
	}}, s.shell.savePicture()}
}

func (s *arcadeScene) film(t canvas.Theme) canvas.Film {
	if len(s.matches) == 0 {
		return mazeview.StillFilm(s.Maze)
	}
	return mazeview.MatchFilm(t, s.matches)
}
