package cli

import (
	"fmt"
	"strings"
	"time"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/run"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
)

// searches runs each algorithm to its end, and draws them if -o asks.
// With no picture to draw, it returns only the last run, to save memory.
func (s *session) searches(p run.Problem, algorithms []string) ([]*run.Run, []solveReply, error) {
	if s.figure != "" && s.picture != "" && p.Puzzle != nil {
		return nil, nil, canvas.ErrNoFigure
	}

	history := search.NoHistory
	if s.picture != "" && p.Drawn() != nil {
		history = search.KeepDropped
	} else if s.picture != "" && (p.Maze != nil || len(algorithms) > 1) {
		history = search.KeepSteps
	}

	var kept []*run.Run
	var replies []solveReply
	var reference *run.Run
	for _, name := range algorithms {
		spec := s.spec
		spec.Algo = name
		if s.picture == "" {
			kept = nil
		} else if spec.MaxNodes == 0 && len(algorithms) > 1 {
			spec.MaxNodes = domain.RaceBudget(p)
		}

		if err := s.prepare(p, spec); err != nil {
			return nil, nil, err
		}
		r, err := s.lab.Search(p, spec, history)
		if err != nil {
			return nil, nil, err
		}
		reply, err := s.finish(r)
		if err != nil {
			return nil, nil, err
		}

		mayCostMore := r.Status() == search.Solved && !r.Optimal()
		forAPerson := !s.json || s.picture != ""
		if reference == nil && mayCostMore && forAPerson {
			reference = s.cheapest(p)
		}
		r.Reference = reference
		reply.Reason = r.Ending()
		kept = append(kept, r)
		replies = append(replies, reply)
	}
	return kept, replies, s.draw(func(t canvas.Theme) canvas.Film { return film(t, kept) })
}

// cheapest spends a second at most on finding the best path to compare with.
func (s *session) cheapest(p run.Problem) *run.Run {
	r := s.lab.Reference(p)
	if r == nil {
		return nil
	}

	deadline := time.Now().Add(time.Second)
	for running := true; running && time.Now().Before(deadline); {
		running = r.Advance(r.Stride())
	}
	return r
}

// prepare builds any tables that the heuristic needs. It fails only after Ctrl-C.
func (s *session) prepare(p run.Problem, spec config.Spec) error {
	if work := s.lab.Preparation(p, spec); work != nil {
		meter := s.meter()
		defer meter.Clear()
		work(s.ctx, func(done float64) {
			meter.Tick(func() string { return fmt.Sprintf("building pattern tables: %.0f%%", 100*done) })
		})
	}
	return s.ctx.Err()
}

// finish runs a search until it ends, or its time does.
func (s *session) finish(r *run.Run) (solveReply, error) {
	const maxTrace = 10_000_000
	meter := s.meter()
	defer meter.Clear()
	status := func() string { return r.Algorithm.Title + ": " + words.Count(r.Steps()) + " explored" }
	outside := r.Algorithm.Outside != nil // Python minds the time itself, and its order is in its replay

	order := []string{}
	for !r.Done() && (outside || !meter.Overtime()) {
		meter.Tick(status)
		switch {
		case s.ctx.Err() != nil:
			return solveReply{}, s.ctx.Err()
		case !s.trace || outside:
			r.Advance(r.Stride())
		case len(order) < maxTrace:
			r.Step()
			order = append(order, r.Label(r.Now().Current))
		default:
			return solveReply{}, fmt.Errorf("the trace is over the limit of %s states: leave out --trace", words.Count(maxTrace))
		}
	}

	if t := r.Replay; t != nil {
		for _, call := range t.Calls {
			order = append(order, t.Table.States[call.State].Name)
		}
		if r.Err == nil {
			s.noteLastPrinted(t.Function, t.Printed)
		}
	}

	reply := replyToRun(r)
	reply.Seconds = meter.Elapsed()
	if s.trace {
		reply.Order = &order
	}
	return reply, r.Err
}

// noteLastPrinted shows the end of what a user's function printed, if it printed anything.
func (s *session) noteLastPrinted(function, printed string) {
	const mostLines = 3
	lines := strings.Split(strings.TrimSpace(printed), "\n")
	if lines[0] != "" {
		last := lines[max(len(lines)-mostLines, 0):]
		s.note("these are the last lines that " + function + " printed:\n  " + strings.Join(last, "\n  "))
	}
}
