// Package arcadetab is the Arcade: agents eat pellets on a board that can be drawn on.
package arcadetab

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"searchlab/ai/agent"
	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/classic"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/edit"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

type arcadeTab struct {
	edit.MazeEditor
	transport transport.Transport
	spec      config.Spec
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
	hideOutcome   bool // its first sentence would say what the agent can and cannot do
	played        int  // the lineage of the board that the games began on
}

// Kind describes the tab to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info:  words.Info{Name: "arcade"},
		Group: "Arcade",
		First: "switchyard",
		Keys: append([]tab.KeyHelp{
			{Keys: "Arrows or W A S D", Does: "steer, as the agent You"},
		}, tab.DrawKeys()...),
		New:        newTab,
		Files:      tab.Files{Fits: fits},
		StartsHere: true,
		BareSlides: true,
	}
}

func newTab(shell tab.Shell) tab.Tab {
	s := &arcadeTab{}
	s.MazeEditor = edit.MazeEditor{Document: edit.Document{Shell: shell, Ext: ".lay", Changed: s.edited}, Tool: edit.WallTool(), Occupant: s.standingIn}
	s.Attach(s, &s.spec)
	s.BeforeSave = s.showPresentBoard
	s.transport = transport.New(s, "move", 3)
	return s
}

func (s *arcadeTab) Open(spec config.Spec) error {
	spec.Agent = cmp.Or(spec.Agent, play.Replan)
	p, err := openBoard(s.Shell.Lab(), spec)
	if err != nil {
		return err
	} else if p.ReadAs != "" {
		s.Shell.Say("Read as " + p.ReadAs + ".")
	}
	script, err := readScript(s.Shell.Lab(), spec, p.Maze)
	if err != nil {
		return err
	}
	spec.Moves, spec.Changes = "", nil
	matches, err := s.newMatches(script.changes[0].board, script.changes[0].spec)
	if err != nil {
		return err
	}
	s.Replace(edit.DraftOf(p, spec))
	if p.Maze.Start == grid.Nowhere {
		s.Tool = edit.StartTool()
	}
	s.spec, s.results = spec, map[string]*mazeview.Match{}
	s.begin(matches)
	s.script = script
	for _, m := range matches {
		m.Mixed = script.changes[len(script.changes)-1].turn > 0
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

func (s *arcadeTab) Save() config.Spec {
	spec := s.Describe(s.spec)
	spec.Step = s.transport.Destination()
	if s.transport.AtEnd() && len(s.matches) > 0 {
		spec.Step++ // an agent learns that it is stuck only when it tries one more move
	}
	return spec
}

func (s *arcadeTab) Forget(spec config.Spec) config.Spec {
	spec.Heuristic, spec.Repeats, spec.Course, spec.Seconds = "", "", "", 0
	if spec.Agent == play.Replan || spec.Agent == play.PlanOnce {
		spec.Depth = 0
	}
	return spec
}

func (s *arcadeTab) Guide(g tab.Guide) { s.hideOutcome = g.HideOutcome }

func (s *arcadeTab) newMatches(board *grid.Maze, spec config.Spec) (matches []*mazeview.Match, err error) {
	if board.Start == grid.Nowhere {
		return nil, nil
	}
	for _, name := range s.players(spec) {
		spec.Agent = name
		if name != "survivor" || len(spec.Race) > 0 {
			spec.You = ""
		}
		play, err := s.Shell.Lab().Play(board, spec)
		if err != nil {
			return nil, err
		}
		matches = append(matches, &mazeview.Match{Play: play, Raced: len(spec.Race) > 0})
	}
	return matches, nil
}

func (s *arcadeTab) players(spec config.Spec) []string {
	if len(spec.Race) > 0 {
		return spec.Race[:min(len(spec.Race), 4)]
	}
	return []string{spec.Agent}
}

func (s *arcadeTab) begin(matches []*mazeview.Match) {
	s.Close()
	s.matches, s.thinkingFor, s.inspected, s.played = matches, 0, nil, s.Lineage
	s.script = script{changes: []change{{board: s.Maze, spec: s.spec}}, done: 1}
	s.transport.Seek(0)
	s.transport.Playing = true
}

func (s *arcadeTab) Close() {
	for _, m := range s.matches {
		m.Close()
	}
}

func (s *arcadeTab) restart() {
	matches, err := s.newMatches(s.Maze, s.spec)
	s.Shell.Report(err)
	s.begin(matches)
}

// edited carries the games over to a changed board, or restarts them if it cannot.
func (s *arcadeTab) edited() {
	s.results, s.inspected = map[string]*mazeview.Match{}, nil
	t := &s.transport
	carries := len(s.matches) > 0 && s.Maze.Start != grid.Nowhere && s.played == s.Lineage &&
		!(t.AtEnd() && s.matches[0].Outcome() == "won" && len(s.Refilled) == 0)
	if !carries || !s.commit(change{turn: t.At, board: s.Maze, refilled: s.Refilled, spec: s.spec}) {
		wasPlaying := t.Playing || t.AtEnd()
		s.restart()
		t.Playing = wasPlaying
	}
	t.At = min(t.At, t.Length())
	t.Goal = t.At
}

// replan goes on from the move on show under the present settings.
func (s *arcadeTab) replan() {
	t := &s.transport
	if len(s.matches) != 1 || s.matches[0].Turns[t.At].Ended() ||
		s.matches[0].Turns[t.At].Board != s.Maze && !s.commit(change{turn: t.At, board: s.Maze, spec: s.spec}) {
		s.restart()
		return
	}
	if s.results[s.spec.Agent] == s.matches[0] {
		delete(s.results, s.spec.Agent) // its game is about to be rewritten
	}
	if !s.commit(change{turn: t.At, spec: s.spec}) {
		s.restart()
	}
	s.thinkingFor, s.inspected, t.Playing, t.Goal = 0, nil, true, t.At
}

// standingIn returns the home of the agent or ghost that is in a cell now.
func (s *arcadeTab) standingIn(board int, c grid.Cell) grid.Cell {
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

func (s *arcadeTab) turnOf(m *mazeview.Match) *play.Turn {
	return &m.Turns[min(s.transport.At, m.Moves())]
}

func (s *arcadeTab) Update() {
	u := s.Shell.UI()
	s.History().Keys(u)
	s.restartIfRewound()
	if s.person() || s.haunting() {
		s.steer()
	}
	if s.tour() != nil && s.transport.Playing {
		s.thinkingFor += u.In.Elapsed
	}
	if t := &s.transport; (s.person() || s.haunting()) && t.Playing {
		t.Speed = min(t.Speed, 5) // no one can steer faster
	}
	if s.Stroke == nil || s.Stroke.Carried == grid.Nowhere { // hold still while something is dragged
		s.transport.Update(u)
	}
	for _, m := range s.matches {
		if m.Done() && !m.Mixed && s.transport.At >= m.Moves() {
			s.results[m.Agent.Name] = m
		}
	}
}

func (s *arcadeTab) Controls() *transport.Transport { return &s.transport }

func (s *arcadeTab) Tools() (left, right []ui.Item) {
	more := s.ToolChips(append(edit.WaterTools(), edit.Tool{Label: "Capsule", Tip: "Scares every ghost for 40 moves.", Item: grid.Capsule},
		edit.Tool{Label: "Ghost", Tip: "Click to add one. Any tool can drag it.", Item: grid.Ghost})...)
	others := ui.Dropdown("", more)
	others.On = others.Label != "none"
	if !others.On {
		others.Label, others.Tip = "Ghosts, water", ""
	}
	left = append(s.ToolChips(edit.WallTool(), edit.EraseTool(), edit.Tool{Label: "Pellet", Item: grid.Pellet}, edit.StartTool()), others)

	generators := classic.Generators()
	slices.Reverse(generators)
	remake := s.RemakeMenu(generators, arcade.MaxSide, arcade.Stocked)
	left = slices.Insert(left, 0, ui.Item{Label: "Play levels", Tip: "Earn stars on 24 puzzles.", Do: func() { s.Shell.Turn("levels") }})
	return left, append(s.FileChips(s, "Board", edit.Builtins("boards"), s.levelMenu()), remake)
}

func (s *arcadeTab) Stage(r canvas.Rect) {
	u := s.Shell.UI()
	defer u.Clip(r)()
	switch {
	case len(s.matches) == 0:
		s.Pointer([]mazeview.Board{mazeview.Still(u.Canvas, r, s.Maze, s.Camera, s.Maze.Find(grid.Pellet), grid.Nowhere)})
	case s.inspected != nil:
		s.Pointer([]mazeview.Board{mazeview.Still(u.Canvas, r, s.Maze, s.Camera, s.inspected, s.inspectedAt)})
	default:
		at, glide := s.transport.At, s.transport.Shown(u)
		boards := mazeview.Matches(u.Canvas, r, s.matches, s.Camera, at, glide)
		if !u.Still && len(boards) == 1 && s.player.flourish.Draw(u.Canvas, boards[0], s.matches[0], at, glide, u.Now) {
			u.Wake()
		}
		if s.haunting() {
			s.markGhost(u, boards[0])
		}
		if steers := s.person() || s.haunting(); !steers || !u.Steer(r) {
			s.Pointer(boards)
		}
	}
}

func (s *arcadeTab) Caption() tab.Caption {
	c := tab.Caption{
		Hint:     "Drag to draw walls, even while it runs",
		Sentence: "This board has no start. Click an open cell to place it.",
	}
	if len(s.matches) == 0 {
		return c
	}
	c.Legend, c.Sentence = mazeview.ArcadeKeys(&s.Shell.UI().Theme, s.matches), mazeview.MatchCaption(s.matches, s.transport.At)
	m := s.matches[0]
	if s.turnOf(m).Board != s.Maze {
		c.Hint = "This is the board before your edit"
	}
	switch {
	case s.hideOutcome && s.transport.At == 0 && !s.transport.Moving():
		c.Sentence = tab.WatchFirst
	case s.haunting() && !s.turnOf(m).Ended() && len(s.turnOf(m).Ghosts) > 0:
		c.Sentence = s.ghostAdvice(s.turnOf(m))
	case s.inspected != nil:
		c.Sentence = fmt.Sprintf("This is one state on the frontier: the agent at %s, with %s left.",
			s.Maze.Name(s.inspectedAt), words.Plural(len(s.inspected), "pellet"))
	case len(s.matches) > 1 && s.transport.AtEnd() && s.Builtin && s.Name != "bait":
		c.Offer = ui.Item{Label: "Race on Bait", Tip: "A small board that shows why nearest-first loses.", Do: func() {
			s.Shell.Report(s.Open(tab.WithProblem(s.spec, "bait", "")))
		}}
	case s.offersRepairBoard():
		c.Offer = s.repairOffer()
	case len(s.matches) > 1 || s.transport.At < m.Moves():
	case s.person() && len(m.Last().Ghosts) == 0 && !m.Last().Ended():
		c.Offer = ui.Item{Label: "Play with ghosts", Do: func() {
			spec := s.spec
			spec.GhostKind, spec.Ghosts = "chasing", nil
			s.haunt(spec)
		}}
	case m.Last().Ended() && (s.person() || len(m.Last().Ghosts) > 0):
		c.Offer = ui.Item{Label: "Play again", Do: s.nextSeed}
	case m.Status == agent.Thinking && m.Thought != nil && m.Thought.Formulation != "" && m.Thought.Cost > 0:
		c.Offer = ui.Item{Label: "Go with this plan", Do: func() { m.Thought.Enough, s.transport.Playing = true, true }}
	case m.Status == agent.Thinking && s.transport.Moving() && m.Thinking() > 0 && m.Agent.Name == play.PlanOnce:
		c.Offer = ui.Item{Label: "Stop", Tip: "Pause the search. You can step it and look at its frontier.", Do: s.transport.Toggle}
	case m.Agent.Name == play.PlanOnce &&
		(m.Status == agent.Broken || m.Status == agent.Stuck && m.Mixed && len(m.Last().Reachable()) > 0):
		c.Offer = ui.Item{Label: "Plan again", Do: s.replan}
	}
	return c
}

func (s *arcadeTab) Actions() []ui.Item {
	racing := len(s.spec.Race) > 0
	youPlay := ui.Item{Label: "You play", Tip: play.Person().About, On: s.person(), Do: func() {
		if s.person() {
			s.setAgent(play.Replan)
		} else {
			s.setAgent(play.You)
		}
	}}
	return []ui.Item{youPlay, s.ghostButton(), {Label: "Race all three", Tip: "Reflex, replan and plan-once, side by side.", On: racing, Do: func() {
		s.spec.Race = nil
		if !racing {
			s.spec.Race, s.spec.Depth = []string{play.Reflex, play.Replan, play.PlanOnce}, 0
			if _, err := words.Find(s.Shell.Lab().General(), "", s.spec.Algo); err != nil {
				s.spec.Algo = "" // it suits only one of them
			}
		}
		s.restart()
	}}}
}

func (s *arcadeTab) Film(t canvas.Theme) canvas.Film {
	if len(s.matches) == 0 {
		return mazeview.StillFilm(s.Maze)
	}
	return mazeview.MatchFilm(t, s.matches)
}
