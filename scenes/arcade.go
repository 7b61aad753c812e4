package scenes

import (
	"cmp"
	"fmt"
	"math"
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

// arcadeScene shows agents eating pellets on a board that can be drawn on.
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
	seat          seat
	script        script
	played        int // the lineage of the board that the games began on
}

func newArcadeScene(a *app) scene {
	s := &arcadeScene{}
	s.editor = editor{document: document{app: a, ext: ".lay", changed: s.edited}, tool: wallTool(), occupant: s.standingIn}
	s.history, s.beforeSave = newHistory(s, s.capture), s.showPresentBoard
	s.transport = newTransport(s, "move", 3)
	return s
}

func (s *arcadeScene) open(spec lab.Spec) error {
	spec.Agent = cmp.Or(spec.Agent, lab.Replan)
	p, err := openBoard(spec)
	if err != nil {
		return err
	}
	script, err := readScript(spec, p.Maze)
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

func openBoard(spec lab.Spec) (lab.Problem, error) {
	p, err := lab.Open(spec)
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

func (s *arcadeScene) newMatches(board *grid.Maze, spec lab.Spec) (matches []*mazeview.Match, err error) {
	if board.Start == grid.Nowhere {
		return nil, nil
	}
	for _, name := range s.players(spec) {
		spec.Agent = name
		play, err := s.app.lab.Play(board, spec)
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
	s.close()
	s.matches, s.thinkingFor, s.inspected, s.played = matches, 0, nil, s.lineage
	s.script = script{changes: []change{{board: s.Maze, spec: s.spec}}, done: 1}
	s.transport.seek(0)
	s.transport.playing = true
}

func (s *arcadeScene) close() {
	for _, m := range s.matches {
		m.Close()
	}
}

func (s *arcadeScene) restart() {
	matches, err := s.newMatches(s.Maze, s.spec)
	s.app.report(err)
	s.begin(matches)
}

// edited carries the games over to a changed board, or restarts them if it cannot.
func (s *arcadeScene) edited() {
	s.results, s.inspected = map[string]*mazeview.Match{}, nil
	t := &s.transport
	carries := len(s.matches) > 0 && s.Maze.Start != grid.Nowhere && s.played == s.lineage &&
		!(t.atEnd() && s.matches[0].Outcome() == "won" && len(s.refilled) == 0)
	if !carries || !s.make(change{turn: t.at, board: s.Maze, refilled: s.refilled, spec: s.spec}) {
		wasPlaying := t.playing || t.atEnd()
		s.restart()
		t.playing = wasPlaying
	}
	t.at = min(t.at, t.length())
	t.goal = t.at
}

// rethink goes on from the move on show under the present settings.
func (s *arcadeScene) rethink() {
	t := &s.transport
	if len(s.matches) != 1 || s.matches[0].Turns[t.at].Ended() ||
		s.matches[0].Turns[t.at].Board != s.Maze && !s.make(change{turn: t.at, board: s.Maze, spec: s.spec}) {
		s.restart()
		return
	}
	if s.results[s.spec.Agent] == s.matches[0] {
		delete(s.results, s.spec.Agent) // its game is about to be rewritten
	}
	if !s.make(change{turn: t.at, spec: s.spec}) {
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

// length is the last move that every unfinished game has made, so that a race stays in step.
func (s *arcadeScene) length() int {
	longest, slowest := 0, math.MaxInt
	for _, m := range s.matches {
		longest = max(longest, m.Moves())
		if !m.Done() {
			slowest = min(slowest, m.Moves())
		}
	}
	return min(longest, slowest)
}

func (s *arcadeScene) complete() bool {
	return !slices.ContainsFunc(s.matches, func(m *mazeview.Match) bool { return !m.Done() })
}

// extend gives the game that is furthest behind its turn to think.
func (s *arcadeScene) extend(why pace) bool {
	defer s.catchUp()
	length := s.length()
	m := s.matches[slices.IndexFunc(s.matches, func(m *mazeview.Match) bool { return !m.Done() && m.Moves() == length })]
	s.inspected = nil
	switch {
	case s.person() && length < len(s.script.moves):
		m.Steer(s.script.moves[length])
		m.Mixed = true // it is no new score
		return m.Step(1) && m.Moves() > length
	case s.person(): // one move at a time, and none while it waits for a key
		return why != rushing && s.app.ui.Now >= s.seat.resume && m.Step(1) && m.Moves() > length
	case s.tour() != nil && why == playing:
		if s.outrunsTheEye() {
			return false
		}
		m.Step(1)
	case s.tour() != nil && why == stepping: // a step is one node of the search, until that ends
		m.Step(1)
		return m.Status != agent.Thinking
	case why == stepping && m.Agent.Name == lab.PlanOnce && m.Thought == nil: // the first step begins the search
		m.Step(1)
		return s.tour() == nil
	default:
		m.Step(max(4096/len(s.Maze.Terrain), 1)) // a thought costs more on a larger board
	}
	return true
}

// outrunsTheEye paces plan-once's search: slow enough at first to be watched, and then ever faster.
func (s *arcadeScene) outrunsTheEye() bool {
	seconds := s.thinkingFor.Seconds()
	return float64(s.tour().Counts.Explored) > 2*speeds()[s.transport.speed]*seconds+math.Exp2(5*seconds)
}

// tour returns plan-once's search of (cell, pellets left) while it is at work, outside a race.
func (s *arcadeScene) tour() *lab.Thought {
	if len(s.matches) != 1 || s.matches[0].Thought == nil || s.matches[0].Thought.Run == nil {
		return nil
	}
	return s.matches[0].Thought
}

func (s *arcadeScene) update() {
	u := s.app.ui
	s.keys()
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
	u := s.app.ui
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
	c.legend, c.sentence = mazeview.ArcadeKeys(&s.app.ui.Theme, s.matches), mazeview.MatchCaption(s.matches, s.transport.at)
	m := s.matches[0]
	if s.turnOf(m).Board != s.Maze {
		c.hint = "This is the board before your edit"
	}
	switch {
	case s.inspected != nil:
		c.sentence = fmt.Sprintf("This is one state on the frontier: the agent at %s, with %s left.",
			s.Maze.Name(s.inspectedAt), lab.Plural(len(s.inspected), "pellet"))
	case len(s.matches) > 1 && s.transport.atEnd() && s.builtin && s.Name != "bait":
		c.offer = ui.Item{Label: "Race on Bait", Tip: "A small board that shows why nearest-first loses.", Do: func() {
			s.app.report(s.open(withProblem(s.spec, "bait", "")))
		}}
	case len(s.matches) > 1 || s.transport.at < m.Moves():
	case s.person() && len(m.Last().Ghosts) == 0 && m.Moves() == 0:
		c.offer = ui.Item{Label: "Play with ghosts", Do: func() {
			spec := withProblem(s.spec, "haunt", "")
			spec.GhostKind, spec.Ghosts = "chasing", nil
			s.app.report(s.open(spec))
		}}
	case m.Last().Ended() && (s.person() || len(m.Last().Ghosts) > 0):
		c.offer = ui.Item{Label: "Play again", Do: s.nextSeed}
	case m.Status == agent.Thinking && m.Thought != nil && m.Thought.Formulation != "" && m.Thought.Cost > 0:
		c.offer = ui.Item{Label: "Go with this plan", Do: func() { m.Thought.Enough, s.transport.playing = true, true }}
	case m.Status == agent.Thinking && s.transport.moving() && m.Thinking() > 0 && m.Agent.Name == lab.PlanOnce:
		c.offer = ui.Item{Label: "Stop", Tip: "Pause the search. You can step it and look at its frontier.", Do: s.transport.toggle}
	case m.Agent.Name == lab.PlanOnce &&
		(m.Status == agent.Broken || m.Status == agent.Stuck && m.Mixed && len(m.Last().Reachable()) > 0):
		c.offer = ui.Item{Label: "Plan again", Do: s.rethink}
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
	}}, s.app.savePicture()}
}

func (s *arcadeScene) film(t canvas.Theme) canvas.Film {
	if len(s.matches) == 0 {
		return mazeview.StillFilm(s.Maze)
	}
	return mazeview.MatchFilm(t, s.matches)
}
