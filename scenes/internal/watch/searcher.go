// Package watch is what the Maze, Graph and Puzzle tabs share: one search, or a race, with its panel, quiz and audit.
package watch

import (
	"slices"
	"time"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/scenes/internal/player"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// A Searcher is one search of a problem, or a race of several, on a transport.
type Searcher struct {
	Shell     tab.Shell
	Spec      lab.Spec
	Transport player.Transport
	record    search.History

	Traces    []*searchview.Trace // none if the problem cannot be searched
	WhyNone   string
	reference *lab.Run // finds the cheapest path, to compare with
	rerun     func()   // searches the tab's problem again under spec

	Pointed search.NodeID // the frontier entry under the pointer
	Typing  TypedHeuristic
	Quiz    quiz
	You     you
	Auditor auditor
}

// lookAhead is how many steps are worked out unasked, so that the timeline has its length from the start.
const lookAhead = 400_000

func (s *Searcher) Init(shell tab.Shell, history search.History, speed int, rerun func()) {
	s.Shell, s.record, s.rerun, s.Pointed = shell, history, rerun, search.None
	s.Transport = player.New(s, "step", speed)
}

// Search starts on a problem. If the last search was at its end, so is this one: an edit re-solves at once.
func (s *Searcher) Search(p lab.Problem, fault string) {
	t := &s.Transport
	step := max(t.At, t.Goal)
	if t.AtEnd() && len(s.Traces) > 0 {
		step = player.ToTheEnd
	}
	s.Traces, s.WhyNone, s.reference, s.Pointed, s.Quiz.feedback = nil, fault, nil, search.None, ""
	s.Auditor.reset()
	for _, algo := range s.contestants() {
		spec := s.Spec
		spec.Algo = algo
		if s.Racing() && spec.MaxNodes == 0 {
			spec.MaxNodes = lab.RaceBudget(p)
		}
		if s.WhyNone != "" {
			break
		}
		run, err := s.begin(p, spec)
		if err != nil {
			s.Traces, s.WhyNone = nil, inWindowWords(err, p)
			break
		}
		s.Traces = append(s.Traces, &searchview.Trace{Run: run})
	}
	s.think(25*time.Millisecond, min(step, lookAhead))
	t.Seek(step)
	if s.You.Mode != Watching {
		t.PauseAt(t.Length())
	}
}

func (s *Searcher) begin(p lab.Problem, spec lab.Spec) (*lab.Run, error) {
	if s.You.Mode == Watching {
		return s.Shell.Lab().Search(p, spec, s.record)
	}
	if s.You.picks = nil; s.You.Mode == Solving {
		s.You.picks = []search.NodeID{search.Start}
	}
	return s.You.begin(s.Shell.Lab(), p, spec, s.record)
}

// Opened puts the transport where a newly opened Spec asks, or else at the start.
func (s *Searcher) Opened(play bool) {
	s.Quiz = quiz{order: s.Quiz.order}
	if s.You.Mode != Watching {
		return
	} else if s.Spec.Step != 0 {
		s.Transport.PauseAt(s.Spec.Step)
		return
	}
	s.Transport.Seek(0)
	s.Transport.Playing = play
}

// restart searches again and plays from the start.
func (s *Searcher) restart() {
	s.You = you{}
	s.Transport.Seek(0)
	s.rerun()
	s.Transport.Seek(0)
	s.Transport.Playing = !s.Quiz.on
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
	return s.You.Mode != Watching || !slices.ContainsFunc(s.Traces, func(t *searchview.Trace) bool { return !t.Done() })
}

// Extend advances every search by as much, which keeps a race in step.
func (s *Searcher) Extend(player.Pace) bool {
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
			s.Extend(player.Rushing)
		default:
			return false
		}
	}
	return true
}

func (s *Searcher) Update() {
	u, t := s.Shell.UI(), &s.Transport
	if s.You.Mode == Solving && t.At == 0 && len(s.Traces) > 0 { // the first step only lists the start's actions
		t.Seek(1)
	}
	if s.think(800*time.Microsecond, lookAhead) {
		u.Wake()
	}
	t.Slice = 300 * time.Microsecond
	if s.Length() >= lookAhead { // a search this long would rather end than look smooth
		t.Slice = 10 * time.Millisecond
	}
	t.Update(u)
	s.Auditor.Update(s)
}

func (s *Searcher) Close() { s.Auditor.reset() }

func (s *Searcher) Conceal(search, _ bool) {
	for _, t := range s.Traces {
		t.Secret = search
	}
}

func (s *Searcher) Fault() string {
	if s.Typing.Problem != "" {
		return "what is in the box is not a heuristic"
	}
	return ""
}

func (s *Searcher) Controls() *player.Transport { return &s.Transport }

// Narrate fills in a caption's legend and sentence.
func (s *Searcher) Narrate(c tab.Caption) tab.Caption {
	c.Sentence = s.WhyNone
	if len(s.Traces) > 0 {
		c.Legend, c.Sentence = s.Traces[0].Keys(s.Shell.UI().Theme), searchview.TraceCaption(s.Traces, s.Transport.At)
	}
	if len(s.Traces) > 0 && s.Traces[0].Secret {
		c.Sentence = tab.WatchFirst
	}
	if s.Quizzing() {
		return s.Quiz.Caption(s, c)
	} else if s.You.Mode != Watching && len(s.Traces) == 1 {
		return s.You.caption(s, c)
	}
	return c
}

func (s *Searcher) RaceButton(rivals ...string) ui.Item {
	return ui.Item{Label: "Race", Tip: "Two to four searches, side by side and step for step.", On: s.Racing(), Do: func() {
		s.Quiz.on = false
		if s.Racing() {
			s.Spec.Race = nil
		} else if s.Spec.Race = rivals; len(s.Traces) > 0 && s.You.Mode == Watching && !slices.Contains(rivals, s.Traces[0].Algorithm.Name) {
			s.Spec.Race = []string{s.Traces[0].Algorithm.Name, rivals[len(rivals)-1]}
		}
		s.restart()
	}}
}

func (s *Searcher) Actions() []ui.Item {
	return []ui.Item{s.RaceButton("greedy", "astar"), s.QuizButton(), s.Shell.SavePicture()}
}
