// Package watch is what the Maze, Graph and Puzzle tabs share: one search, or a race, with its panel, quiz and audit.
package scenes

import (
	"slices"
	"time"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/searchview"
)

// A searcher is one search of a problem, or a race of several, on a transport.
type searcher struct {
	shell     Shell
	spec      lab.Spec
	transport transport
	keep      search.History

	traces    []*searchview.Trace // none if the problem cannot be searched
	whyNone   string
	reference *lab.Run // finds the cheapest path, to compare with
	rerun     func()   // searches the scene's problem again under spec

	pointed search.NodeID // the frontier entry under the pointer
	typing  typedHeuristic
	quiz    quiz
	auditor auditor
}

// lookAhead is how many steps are worked out unasked, so that the timeline has its length from the start.
const lookAhead = 400_000

func (s *searcher) init(shell Shell, history search.History, speed int, rerun func()) {
	s.shell, s.keep, s.rerun, s.pointed = shell, history, rerun, search.None
	s.transport = newTransport(s, "step", speed)
}

// search starts on a problem. If the last search was at its end, so is this one: an edit re-solves at once.
func (s *searcher) search(p lab.Problem, fault string) {
	t := &s.transport
	step := max(t.at, t.goal)
	if t.atEnd() && len(s.traces) > 0 {
		step = toTheEnd
	}
	s.traces, s.whyNone, s.reference, s.pointed, s.quiz.feedback = nil, fault, nil, search.None, ""
	s.auditor.reset()
	for _, algo := range s.contestants() {
		spec := s.spec
		spec.Algo = algo
		if s.racing() && spec.MaxNodes == 0 {
			spec.MaxNodes = lab.RaceBudget(p)
		}
		if s.whyNone != "" {
			break
		}
		run, err := s.shell.Lab().Search(p, spec, s.keep)
		if err != nil {
			s.traces, s.whyNone = nil, inWindowWords(err, p)
			break
		}
		s.traces = append(s.traces, &searchview.Trace{Run: run})
	}
	s.think(25*time.Millisecond, min(step, lookAhead))
	t.seek(step)
}

// opened puts the transport where a newly opened Spec asks, or else at the start.
func (s *searcher) opened(play bool) {
	s.quiz = quiz{order: s.quiz.order}
	if s.spec.Step != 0 {
		s.transport.pauseAt(s.spec.Step)
		return
	}
	s.transport.seek(0)
	s.transport.playing = play
}

// restart searches again and plays from the start.
func (s *searcher) restart() {
	s.transport.seek(0)
	s.rerun()
	s.transport.seek(0)
	s.transport.playing = !s.quiz.on
}

func (s *searcher) racing() bool { return len(s.spec.Race) > 0 }

func (s *searcher) contestants() []string {
	if s.racing() {
		return s.spec.Race[:min(len(s.spec.Race), 4)]
	}
	return []string{s.spec.Algo}
}

func (s *searcher) length() (steps int) {
	for _, t := range s.traces {
		steps = max(steps, t.Steps())
	}
	return steps
}

func (s *searcher) complete() bool {
	return !slices.ContainsFunc(s.traces, func(t *searchview.Trace) bool { return !t.Done() })
}

// extend advances every search by as much, which keeps a race in step.
func (s *searcher) extend(pace) bool {
	for _, t := range s.traces {
		t.Advance(t.Stride())
	}
	return true
}

// think works ahead for a while, up to a step, and then on the cheapest path if that is in doubt.
// It reports whether there is more to do.
func (s *searcher) think(slice time.Duration, upTo int) (more bool) {
	for deadline := time.Now().Add(slice); time.Now().Before(deadline); {
		doubt := slices.IndexFunc(s.traces, func(t *searchview.Trace) bool { return t.Status() == search.Solved && !t.Optimal() })
		switch {
		case doubt >= 0 && s.reference == nil:
			s.reference = s.shell.Lab().Reference(s.traces[0].Problem)
			for _, t := range s.traces {
				t.Reference = s.reference
			}
		case doubt >= 0 && !s.reference.Done():
			s.reference.Advance(s.reference.Stride())
		case !s.complete() && s.length() < upTo:
			s.extend(rushing)
		default:
			return false
		}
	}
	return true
}

func (s *searcher) update() {
	u, t := s.shell.UI(), &s.transport
	if s.think(800*time.Microsecond, lookAhead) {
		u.Wake()
	}
	t.slice = 300 * time.Microsecond
	if s.length() >= lookAhead { // a search this long would rather end than look smooth
		t.slice = 10 * time.Millisecond
	}
	t.update(u)
	s.auditor.update(s)
}

func (s *searcher) Close() { s.auditor.reset() }

func (s *searcher) Conceal(search, _ bool) {
	for _, t := range s.traces {
		t.Secret = search
	}
}

func (s *searcher) Fault() string {
	if s.typing.problem != "" {
		return "what is in the box is not a heuristic"
	}
	return ""
}

func (s *searcher) controls() *transport { return &s.transport }

// narrate fills in a caption's legend and sentence.
func (s *searcher) narrate(c caption) caption {
	c.sentence = s.whyNone
	if len(s.traces) > 0 {
		c.legend, c.sentence = s.traces[0].Keys(s.shell.UI().Theme), searchview.TraceCaption(s.traces, s.transport.at)
	}
	if len(s.traces) > 0 && s.traces[0].Secret {
		c.sentence = WatchFirst
	}
	if s.quizzing() {
		return s.quiz.caption(s, c)
	}
	return c
}

func (s *searcher) raceButton(rivals ...string) ui.Item {
	return ui.Item{Label: "Race", Tip: "Two to four searches, side by side and step for step.", On: s.racing(), Do: func() {
		s.quiz.on = false
		if s.racing() {
			s.spec.Race = nil
		} else if s.spec.Race = rivals; len(s.traces) > 0 && !slices.Contains(rivals, s.traces[0].Algorithm.Name) {
			s.spec.Race = []string{s.traces[0].Algorithm.Name, rivals[len(rivals)-1]}
		}
		s.restart()
	}}
}

func (s *searcher) actions() []ui.Item {
	return []ui.Item{s.raceButton("greedy", "astar"), s.quizButton(), s.shell.savePicture()}
}
