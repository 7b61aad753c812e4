// Package searchpanel is what the Maze, Graph and Puzzle tabs share: one search, or a race, with its panel, quiz and audit.
package searchpanel

import (
	"slices"
	"time"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/run"
	"searchlab/scenes/internal/byhand"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// A Searcher is one search of a problem, or a race of several, on a transport.
type Searcher struct {
	Shell     tab.Shell
	Spec      config.Spec
	Transport transport.Transport
	record    search.History

	Traces    []*searchview.Trace // none if the problem cannot be searched
	WhyNone   string
	reference *run.Run // finds the cheapest path, to compare with
	rerun     func()   // searches the tab's problem again under spec

	// Lit is the node or state under the pointer, wherever that is. Whatever draws one sets Pointing, for the next frame.
	Lit, Pointing searchview.Highlight
	guide         tab.Guide
	shelf         shelf
	Typing        TypedHeuristic
	Quiz          quiz
	you           you
	Auditor       auditor
}

// lookAhead is how many steps are worked out unasked, so that the timeline has its length from the start.
const lookAhead = 400_000

func (s *Searcher) Init(shell tab.Shell, history search.History, speed int, rerun func()) {
	s.Shell, s.record, s.rerun = shell, history, rerun
	s.Lit.Node, s.Pointing.Node = search.None, search.None
	s.Transport = transport.New(s, "step", speed)
}

// Search starts on a problem. If the last search was at its end, so is this one: an edit re-solves at once.
func (s *Searcher) Search(p run.Problem, fault string) {
	t := &s.Transport
	step := t.Destination()
	if t.AtEnd() && len(s.Traces) > 0 {
		step = transport.ToTheEnd
	}
	if len(s.Traces) > 0 && s.Traces[0].Problem != p { // the picks were for another problem
		s.Spec.Picks = nil
	}
	s.start(p, fault)
	s.think(25*time.Millisecond, min(step, lookAhead))
	t.Seek(step)
	if s.ByHand() {
		t.PauseAt(t.Length())
	}
}

func (s *Searcher) start(p run.Problem, fault string) {
	s.Close()
	s.Traces, s.WhyNone, s.reference, s.Quiz.feedback, s.you = nil, fault, nil, "", you{}
	s.Lit, s.Pointing = searchview.Highlight{Node: search.None}, searchview.Highlight{Node: search.None}
	history := s.record
	if s.Spec.ByLine && (p.Maze == nil || len(p.Maze.Terrain) <= 250_000) {
		history = search.KeepDropped
	}
	for i := 0; i < len(s.contestants()) && s.WhyNone == ""; i++ {
		var run *run.Run
		var err error
		spec := s.Spec
		spec.Algo = s.contestants()[i]
		if s.Racing() && spec.MaxNodes == 0 {
			spec.MaxNodes = domain.RaceBudget(p)
		}
		if spec.You.Searches() && !s.Racing() {
			run, s.you.pick, err = byhand.Begin(s.Shell.Lab(), p, spec)
		} else {
			run, err = s.Shell.Lab().Search(p, spec, history)
		}
		s.Traces = append(s.Traces, &searchview.Trace{Run: run})
		if err != nil {
			s.Traces, s.WhyNone = nil, inWindowWords(err, p)
		}
	}
	s.Spec.Quiz = s.Spec.Quiz && !s.showsUsersSearch()
	s.Transport.Beats, s.Transport.Hidden = nil, 0
	if s.Spec.ByLine && len(s.Traces) == 1 && !s.ByHand() && !s.showsUsersSearch() {
		s.Transport.Beats = func(step int) int { return len(s.Traces[0].Beats(step)) }
	}
}

// Begin takes up a newly opened Spec, and puts the transport where that asks, or else at the start.
func (s *Searcher) Begin(spec config.Spec, play bool) {
	s.Spec = spec
	s.Traces = nil
	s.Transport.Seek(0)
	s.rerun()

	switch {
	case spec.Step != 0:
		s.Transport.PauseAt(spec.Step)
		s.Transport.HoldBack(spec.Line)
	case !s.ByHand():
		s.Transport.Seek(0)
		s.Transport.Playing = play
	}
}

// Saved adds to a Spec how far the search has come.
func (s *Searcher) Saved(spec config.Spec) config.Spec {
	spec.Step = s.Transport.Destination()
	spec.Line = s.Transport.Hidden
	spec.Picks = s.Spec.Picks
	spec.Quiz = s.Spec.Quiz
	spec.Score = s.Spec.Score
	return spec
}

// restart searches again and plays from the start.
func (s *Searcher) restart() {
	s.Spec.You, s.Spec.Picks = "", nil
	s.Transport.Seek(0)
	s.rerun()
	s.Transport.Seek(0)
	s.Transport.Playing = !s.Spec.Quiz && !s.Spec.ByLine
}

func (s *Searcher) Racing() bool { return len(s.Spec.Race) > 0 }

func (s *Searcher) contestants() []string {
	if s.Racing() {
		return s.Spec.Race[:min(len(s.Spec.Race), 4)]
	}
	return []string{s.Spec.Algo}
}

func (s *Searcher) Length() (steps int) {
	for _, t := range s.Traces {
		steps = max(steps, t.Steps())
	}
	return steps
}

func (s *Searcher) Complete() bool {
	return s.ByHand() || !slices.ContainsFunc(s.Traces, func(t *searchview.Trace) bool { return !t.Done() })
}

// Extend advances every search by as much, which keeps a race in step.
func (s *Searcher) Extend(transport.Pace) bool {
	for _, t := range s.Traces {
		t.Advance(t.Stride())
	}
	return true
}

// think works ahead for a while, up to a step, and then on the cheapest path if that is in doubt.
// It reports whether there is more to do.
func (s *Searcher) think(slice time.Duration, upTo int) (more bool) {
	for deadline := time.Now().Add(slice); time.Now().Before(deadline); {
		doubt := slices.IndexFunc(s.Traces, func(t *searchview.Trace) bool { return t.Status() == search.Solved && !t.Optimal() })
		switch {
		case doubt >= 0 && s.reference == nil:
			s.reference = s.Shell.Lab().Reference(s.Traces[0].Problem)
			for _, t := range s.Traces {
				t.Reference = s.reference
			}
		case doubt >= 0 && !s.reference.Done():
			s.reference.Advance(s.reference.Stride())
		case !s.Complete() && s.Length() < upTo:
			s.Extend(transport.Rushing)
		default:
			return false
		}
	}
	return true
}

func (s *Searcher) Update() {
	u, t := s.Shell.UI(), &s.Transport
	if s.ByHand() {
		s.you.update(s)
	}
	if s.think(800*time.Microsecond, lookAhead) {
		u.Wake()
	}
	t.Slice, t.Lull = 300*time.Microsecond, 0
	if s.Length() >= lookAhead || t.Goal > s.Length()+1 { // a long search, or a jump, would rather end than look smooth
		t.Slice, t.Lull = 30*time.Millisecond, 300*time.Millisecond
	}
	t.Update(u)
	s.Auditor.Update(s)
	if s.Lit != s.Pointing {
		u.Wake()
	}
	s.Lit, s.Pointing = s.Pointing, searchview.Highlight{Node: search.None}
	if len(s.Traces) == 1 {
		s.Traces[0].Hold(t.At, t.Hidden)
		if f := s.Traces[0].At(t.At); s.Lit.Node < f.Root || s.Lit.Node >= f.End {
			s.Lit.Node = search.None
		}
	}
}

func (s *Searcher) Close() {
	s.Auditor.reset()
	s.you.comparing.Abandon()
	s.you.comparing = nil
}

func (s *Searcher) Guide(g tab.Guide) {
	s.guide = g
	for _, t := range s.Traces {
		t.Secret = g.HideSearch
	}
}

// Marked returns the node to single out on the stage: the one under the pointer, or the successor that a line is about.
func (s *Searcher) Marked() search.NodeID {
	if s.Lit.Node == search.None && s.Transport.Beats != nil {
		return s.Traces[0].Beat().Child
	}
	return s.Lit.Node
}

// Picking reports whether a click on a node or a state picks it.
func (s *Searcher) Picking() bool { return s.Quizzing() || s.ByHand() || s.guide.Answer != nil }

// Locked reports whether a click must not begin an edit.
func (s *Searcher) Locked() bool { return s.Picking() || s.guide.Locked }

// Pick takes a click on a node, or on a state.
func (s *Searcher) Pick(h searchview.Highlight) {
	if !s.Picking() || len(s.Traces) != 1 || h == (searchview.Highlight{Node: search.None}) {
		return
	}
	t := s.Traces[0]
	f := t.Run.At(s.Transport.At)
	switch {
	case s.guide.Answer != nil && h.Node != search.None:
		s.guide.Answer(t.Label(h.Node))
	case s.guide.Answer != nil:
		s.guide.Answer(h.State)
	case s.Quizzing() && h.Node != search.None:
		s.Quiz.AnswerNode(s, h.Node)
	case s.Quizzing():
		s.Quiz.AnswerState(s, h.State)
	default:
		for id := f.End - 1; id >= 0 && h.Node == search.None; id-- {
			if f.Fate(id) == search.Waiting && t.Label(id) == h.State {
				h.Node = id
			}
		}
		if h.Node != search.None {
			s.explore(h.Node)
		}
	}
}

func (s *Searcher) Controls() *transport.Transport { return &s.Transport }

// Narrate fills in a caption's legend and sentence.
func (s *Searcher) Narrate(c tab.Caption) tab.Caption {
	c.Sentence = s.WhyNone
	if len(s.Traces) > 0 {
		c.Legend, c.Sentence = s.Traces[0].Keys(s.Shell.UI().Theme), searchview.TraceCaption(s.Traces, s.Transport.At)
	}
	switch {
	case s.guide.HideSearch:
		c.Sentence = tab.WatchFirst
	case s.guide.Answer != nil:
		c.Sentence = "Choose on the picture, or in the frontier."
	case s.Transport.Beats != nil:
		c.Sentence = s.Traces[0].ExplainBeat()
	}
	if s.Quizzing() {
		return s.Quiz.Caption(s, c)
	} else if s.ByHand() {
		return s.you.caption(s, c)
	}
	return c
}

func (s *Searcher) RaceButton(rivals ...string) ui.Item {
	return ui.Item{Label: "Race", Tip: "Two to four searches, side by side and step for step.", On: s.Racing(), Do: func() {
		s.Spec.Quiz = false
		if s.Racing() {
			s.Spec.Race = nil
		} else if s.Spec.Race = rivals; len(s.Traces) > 0 && !s.ByHand() && !slices.Contains(rivals, s.Traces[0].Algorithm.Name) {
			s.Spec.Race = []string{s.Traces[0].Algorithm.Name, rivals[len(rivals)-1]}
		}
		s.restart()
	}}
}

func (s *Searcher) Actions() []ui.Item {
	if s.showsUsersSearch() {
		race := s.RaceButton(s.Traces[0].Algorithm.Outside.Of)
		race.Label = "Race ours"
		return []ui.Item{race}
	}
	return []ui.Item{s.HandOver(config.Frontier, "You choose", "Be the frontier: click any waiting node to explore it."),
		s.QuizButton(), s.RaceButton("greedy", "astar")}
}
