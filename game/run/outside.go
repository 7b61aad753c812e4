package run

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// mostCalls is how often a search outside may ask for successors, unless a budget says otherwise.
const mostCalls = 200_000

// A consultation is a search at work outside. The problem is not safe for two goroutines,
// so its questions wait for poll. If nobody polls for a second, the run has been dropped, and it is stopped.
type consultation struct {
	table      *transcript.Table
	page       int
	questions  chan int
	answers    chan transcript.Page
	transcript chan transcript.Transcript // closed if it was stopped
	patience   *time.Timer
}

func consult(s *transcript.Searcher, table *transcript.Table, q transcript.Question, page int) *consultation {
	ctx, cancel := context.WithCancel(context.Background())
	c := &consultation{table, page, make(chan int), make(chan transcript.Page, 1), make(chan transcript.Transcript, 1), time.AfterFunc(time.Second, cancel)}
	table.Rewind()
	q.Page, q.Board = table.Page(0, page), table.Board
	go func() {
		defer close(c.transcript)
		t := s.Search(ctx, q, func(state int) transcript.Page {
			select {
			case c.questions <- state:
				return <-c.answers
			case <-ctx.Done():
				return transcript.Page{}
			}
		})
		c.patience.Stop()
		if ctx.Err() == nil {
			c.transcript <- t
		}
	}()
	return c
}

// poll waits a moment at most.
func (c *consultation) poll() (t *transcript.Transcript, stopped bool) {
	c.patience.Reset(time.Second)
	select {
	case state := <-c.questions:
		c.answers <- c.table.Page(state, c.page)
	case t, ok := <-c.transcript:
		return &t, !ok
	case <-time.After(time.Millisecond / 2):
	}
	return nil, false
}

// gated hides a problem's goals until a replay ends.
type gated[S comparable] struct {
	search.Problem[S]
	run *Run
}

func (g gated[S]) IsGoal(s S) bool {
	return g.run.Replay != nil && g.run.Replay.Ending() && g.Problem.IsGoal(s)
}

// openOutside makes a run whose first steps only wait for a transcript, and whose others replay it.
func (sp *Space[S]) openOutside(r *Run, options search.Options[S], budget int) *search.Search[S] {
	outside, h := r.Algorithm.Outside, options.Heuristic
	if !r.Strategy.Informed {
		h = nil
	}
	table, _ := sp.table(r.Problem, h)
	r.Strategy.Routine = func(s *search.Script) { r.Replay.Routine(s) }
	options.MaxDepth, options.MaxNodes = 0, math.MaxInt
	s := search.New(gated[S]{sp.Problem, r}, r.Strategy, options)
	question := transcript.Question{MostCalls: cmp.Or(budget, mostCalls), Informed: h != nil, Detail: 1}
	if options.History != search.NoHistory {
		question.Detail = 2000
	}
	var c *consultation
	r.Step = func() bool {
		if r.Done() {
			return false
		} else if r.Replay != nil {
			return s.Step() || r.endReplay()
		}
		if c == nil {
			c = consult(outside, table, question, 8*r.pace())
		}
		if t, stopped := c.poll(); stopped {
			c = nil
		} else if t != nil {
			r.Replay = transcript.NewReplay(outside, table, *t)
			sp.compareOrders(r, options)
			r.Err = cmp.Or(r.Err, sp.err())
			if r.Replay.Steps() == 0 {
				r.Err = cmp.Or(r.Err, fmt.Errorf("your %s %s", outside.Function, r.Replay.Fault))
			}
		}
		return !r.Done()
	}
	return s
}

// endReplay reports a failure, unless there was no path to return.
func (r *Run) endReplay() (more bool) {
	t := r.Replay
	proven := t.ProvesNoPath(t.Table)
	r.unproven = !proven
	if t.Failure != nil && (!proven || t.Failure.Kind.RanAway()) {
		r.Err = fmt.Errorf("your %s %s", t.Function, t.Fault)
	}
	return false
}

// compareOrders runs our own search under each course's conventions, with the successors in the same order.
func (sp *Space[S]) compareOrders(r *Run, options search.Options[S]) {
	t, theirs := r.Replay, r.Replay.Expanded()
	for _, course := range []string{"CS188", "CS50", "AIMA", "Searchlab"} {
		m, _ := algo.Resolve(algo.All(), config.Spec{Search: config.Search{Algo: t.Of, Course: strings.Replace(course, "Searchlab", "", 1)}}, "")
		ours := search.New(sp.Problem, m.Strategy, search.Options[S]{Heuristic: options.Heuristic, MaxNodes: math.MaxInt})
		alike, next := 0, ""
		for more := true; more && next == ""; {
			more = ours.Step()
			if ours.Counts().Expanded > alike {
				next = r.Problem.title(sp.Label(ours.State(ours.Now().Current)))
				if alike < len(theirs) && next == t.Table.States[theirs[alike]].Name {
					alike, next = alike+1, ""
				}
			}
		}
		if alike == len(theirs) && next == "" {
			t.Courses = append(t.Courses, course)
		} else if t.Departs == "" {
			does, oursDoes := "stops", "stops"
			if alike < len(theirs) {
				does = "takes " + t.Table.States[theirs[alike]].Name
			}
			if next != "" {
				oursDoes = "takes " + next
			}
			t.Departs = fmt.Sprintf("It leaves %s's order at expansion %s: it %s, and that search %s.",
				course, words.Count(alike+1), does, oursDoes)
		}
	}
}

func (r *Run) explainCall(step int) string {
	if r.Replay == nil {
		return "Your " + r.Algorithm.Outside.Function + " is running…"
	} else if step == 0 {
		return "Your code has run. Each step is one of its calls for successors."
	}
	call, current := r.Replay.At(step), r.At(step).Current
	name := func(state int) string { // as the user's code has it
		if at := r.Replay.Table.States[state].At; r.Problem.Maze != nil {
			return fmt.Sprintf("(%d, %d)", at[0], at[1])
		}
		return r.Replay.Table.States[state].Name
	}
	var told []string
	for _, e := range r.Replay.Table.Edges(call.State) {
		if r.Replay.Of == "ucs" || r.Replay.Of == "astar" {
			told = append(told, name(e.To)+" at g = "+words.Number(r.Node(current).G+e.Cost))
		} else {
			told = append(told, name(e.To))
		}
	}
	if len(told) == 0 || len(told) > 5 || r.Tiles != nil {
		told = []string{words.Count(len(told))}
	}
	asked := r.mention(current)
	if r.Problem.Maze != nil {
		asked = name(call.State)
	}
	return fmt.Sprintf("Your code asks for the successors of %s, and is told of %s.", asked, words.List(told))
}

func (r *Run) replayEnding() string {
	t := r.Replay
	order, expanded := t.Departs, words.Plural(len(t.Calls), "expansion")
	if t.Courses != nil {
		var whose []string
		for _, course := range t.Courses {
			whose = append(whose, course+"'s")
		}
		order = "Its order is " + words.List(whose) + "."
	}
	switch r.Status() {
	case search.Solved:
		return fmt.Sprintf("Your plan has %s and costs %s, after %s. %s %s", words.Plural(r.Moves(), "step"), words.Number(r.Cost()), expanded, r.verdict(), order)
	case search.NoPath:
		return fmt.Sprintf("No path: your code has expanded every state that can be reached, and then it %s.", t.Fault)
	}
	return fmt.Sprintf("After %s your %s %s. %s", expanded, t.Function, t.Fault, order)
}
