// Package searchpanel is what the Maze, Graph and Puzzle tabs share:
// one search, or a race, with its panel, quiz and audit.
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

// A Searcher is one search of a problem, or a race of several, each held in a Trace.
// It works out steps ahead of the picture, and its Transport says which of them is on show.
type Searcher struct {
	Shell     tab.Shell
	Spec      config.Spec // the user's choices, such as the algorithm and the heuristic
	Transport transport.Transport
	history   search.History

	Traces    []*searchview.Trace // none if the problem cannot be searched
	WhyNone   string              // and then the reason
	reference *run.Run            // finds the cheapest path, to compare with
	rerun     func()              // searches the tab's problem again, as Spec now says

	// Lit is the node or state under the pointer, wherever that is.
	// Whatever draws one sets Pointing, for the next frame.
	Lit, Pointing searchview.Highlight

	TreeOnShow bool // the stage has a search tree, so the legend must explain that too

	inLesson bool // so it holds back some words that the reader may not have met yet
	guide    tab.Guide
	shelf    shelf
	Typing   TypedHeuristic
	quiz     quiz
	person   person
	Auditor  auditor
}

// lookAhead is how many steps are worked out unasked, so that the timeline has its length from the start.
const lookAhead = 400_000

// How long a Searcher works at a time.
const (
	afterEdit      = 25 * time.Millisecond  // so that most edits are solved before they are drawn
	aheadEachFrame = 800 * time.Microsecond // working ahead
	smoothSlice    = 300 * time.Microsecond // catching up with the transport
	hurriedSlice   = 30 * time.Millisecond  // the same, when ending matters more than looking smooth
	hurriedLull    = 300 * time.Millisecond
)

// Init must be called first. The searches keep at least the given history.
// speed is an index of transport.Speeds. rerun is called whenever the Spec changes,
// and must call Search with the tab's problem. In the Maze tab it is searchMaze.
func (s *Searcher) Init(shell tab.Shell, history search.History, speed int, rerun func()) {
	s.Shell = shell
	s.history = history
	s.rerun = rerun
	s.Lit, s.Pointing = searchview.NoHighlight(), searchview.NoHighlight()
	s.Transport = transport.New(s, "step", speed)
}

// Search starts on a problem, unless a fault says why it cannot be searched.
// If the last search was at its end, so is this one: an edit re-solves at once.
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
	s.workAhead(afterEdit, min(step, lookAhead))
	t.Seek(step)
	if s.ByHand() {
		t.PauseAt(t.Length())
	}
}

// start throws away the searches on show, and begins new ones.
func (s *Searcher) start(p run.Problem, fault string) {
	s.Close()
	s.Traces, s.WhyNone = nil, fault
	s.reference = nil
	s.quiz.feedback = ""
	s.person = person{}
	s.Lit, s.Pointing = searchview.NoHighlight(), searchview.NoHighlight()

	for _, algorithm := range s.Contestants() {
		if s.WhyNone != "" {
			break
		}
		if r, err := s.newRun(p, algorithm); err != nil {
			s.Traces, s.WhyNone = nil, inWindowWords(err, p)
		} else {
			s.Traces = append(s.Traces, &searchview.Trace{Run: r})
		}
	}

	s.Spec.Quiz = s.Spec.Quiz && !s.showsUsersSearch()
	s.Transport.First = 0
	if s.Solving() { // the first step only lists the start's actions
		s.Transport.First = 1
	}
	s.Transport.Beats, s.Transport.Hidden = nil, 0
	if s.Spec.ByLine && len(s.Traces) == 1 && !s.ByHand() && !s.showsUsersSearch() {
		s.Transport.Beats = func(step int) int { return len(s.Traces[0].Beats(step)) }
	}
}

// newRun begins one search: by an algorithm, or by hand if the Spec says so.
func (s *Searcher) newRun(p run.Problem, algorithm string) (r *run.Run, err error) {
	const mostCellsKeptByLine = 250_000 // on a larger maze, the dropped nodes would take too much memory
	spec := s.Spec
	spec.Algo = algorithm
	if s.Racing() && spec.MaxNodes == 0 {
		spec.MaxNodes = domain.RaceBudget(p)
	}
	if spec.You.Searches() && !s.Racing() {
		r, s.person.pick, err = byhand.Begin(s.Shell.Lab(), p, spec)
		return r, err
	}

	history := s.history
	if spec.ByLine && (p.Maze == nil || len(p.Maze.Terrain) <= mostCellsKeptByLine) {
		history = search.KeepDropped
	}
	return s.Shell.Lab().Search(p, spec, history)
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

// anyTrace reports whether some search on show passes a test.
func (s *Searcher) anyTrace(test func(*searchview.Trace) bool) bool {
	return slices.ContainsFunc(s.Traces, test)
}

// Length returns how many steps of the longest search have been worked out.
func (s *Searcher) Length() (steps int) {
	for _, t := range s.Traces {
		steps = max(steps, t.Steps())
	}
	return steps
}

// Complete reports whether there are no more steps to work out.
func (s *Searcher) Complete() bool {
	return s.ByHand() || !s.anyTrace(func(t *searchview.Trace) bool { return !t.Done() })
}

// Extend advances every search by as much, which keeps a race in step.
// This is the way down to the search loop: Advance calls the Run's Step.
func (s *Searcher) Extend(transport.Pace) bool {
	for _, t := range s.Traces {
		t.Advance(t.Stride())
	}
	return true
}

// workAhead takes steps before they are shown, for one slice of time and up to a step. It also looks for
// the cheapest path, if a search has found one that may cost more. It reports whether there is more to do.
func (s *Searcher) workAhead(slice time.Duration, upTo int) (more bool) {
	mayCostTooMuch := func(t *searchview.Trace) bool { return t.Status() == search.Solved && !t.Optimal() }
	for deadline := time.Now().Add(slice); time.Now().Before(deadline); {
		inDoubt := s.anyTrace(mayCostTooMuch)
		switch {
		case inDoubt && s.reference == nil:
			s.reference = s.Shell.Lab().Reference(s.Traces[0].Problem)
			for _, t := range s.Traces {
				t.Reference = s.reference
			}
		case inDoubt && !s.reference.Done():
			s.reference.Advance(s.reference.Stride())
		case !s.Complete() && s.Length() < upTo:
			s.Extend(transport.Rushing)
		default:
			return false
		}
	}
	return true
}

// Update does one frame's work. A tab calls it before it draws.
func (s *Searcher) Update() {
	u, t := s.Shell.UI(), &s.Transport
	if s.ByHand() {
		s.updateByHand()
	}
	if s.workAhead(aheadEachFrame, lookAhead) {
		u.Wake()
	}

	t.Slice, t.Lull = smoothSlice, 0
	jumping := t.Goal > s.Length()+1
	if jumping || s.Length() >= lookAhead {
		t.Slice, t.Lull = hurriedSlice, hurriedLull
	}
	t.Update(u)
	if len(s.Traces) == 1 {
		s.Traces[0].Hold(t.At, t.Hidden)
	}

	s.Auditor.update(s)
	s.updateLit()
}

// Close stops the work that is going on in the background.
func (s *Searcher) Close() {
	s.Auditor.reset()
	s.person.comparing.Abandon()
	s.person.comparing = nil
}

// Guide sets what a lesson hides and asks.
func (s *Searcher) Guide(g tab.Guide) {
	s.inLesson = true
	s.guide = g
	for _, t := range s.Traces {
		t.Secret = g.HideSearch
	}
}

// HidesSearch reports whether a lesson has asked that no search be named.
func (s *Searcher) HidesSearch() bool { return s.guide.HideSearch }

// Controls returns the transport.
func (s *Searcher) Controls() *transport.Transport { return &s.Transport }

// Narrate fills in a caption's legend and sentence.
func (s *Searcher) Narrate(c tab.Caption) tab.Caption {
	c.Sentence = s.WhyNone
	if len(s.Traces) > 0 {
		c.Legend = searchview.KeysAt(s.Shell.UI().Theme, s.Traces, s.Transport.At, s.TreeOnShow)
		c.Sentence = searchview.TraceCaption(s.Traces, s.Transport.At)
	}

	switch {
	case s.guide.HideSearch:
		c.Sentence = tab.WatchFirst(s.Shell.Presenting())
	case s.guide.Answer != nil:
		c.Sentence = "Click the next node, in the picture or in the list."
	case s.Transport.Beats != nil:
		c.Sentence = s.Traces[0].ExplainBeat()
	}

	switch {
	case s.Quizzing():
		return s.quizCaption(c)
	case s.ByHand():
		return s.byHandCaption(c)
	}
	return c
}

// Actions returns the buttons at the foot of the panel.
func (s *Searcher) Actions() []ui.Item {
	if s.showsUsersSearch() {
		race := s.RaceButton(s.Traces[0].Algorithm.Outside.Of)
		race.Label = "Race ours"
		return []ui.Item{race}
	}
	return []ui.Item{
		s.HandOver(config.Frontier, "You choose", "You decide the order. Click any node on the frontier to explore it."),
		s.QuizButton(),
		s.RaceButton("greedy", "astar"),
	}
}
