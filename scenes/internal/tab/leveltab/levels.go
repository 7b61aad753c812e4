// Package leveltab is the Arcade's levels: the list, and one level being played.
package leveltab

import (
	"context"
	"time"

	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/level"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

type levelTab struct {
	shell   tab.Shell
	history *tab.History
	shelf   []shelved
	*visit  // nil at the list
	idle    transport.Transport
}

// A visit is one level, and what has been done on it.
type visit struct {
	level.Level
	words.Info
	lab     *lab.Lab
	text    string // unless it is built in
	attempt level.Attempt

	solving *host.Job[level.Par]
	par     *level.Par
	trying  *host.Job[level.Try]
	hinting *host.Job[level.Par]
	hinted  int // the turn that a walk's hint follows
	hint    grid.Cell
	remark  string
	wanted  string // the help that a Spec had on show, until par is known

	match, best *mazeview.Match // best is nil unless it is on show
	tried       level.Attempt   // what match is of
	transport   transport.Transport
	step        int // at which a demo was saved, until its walls have been tried
	flourish    mazeview.Flourish
	heard       int // the last turn whose sound was played
	landed      int // stars
	landing     time.Duration
}

// Kind describes the tab to the window.
func Kind() tab.Kind {
	return tab.Kind{
		Info:  words.Info{Name: "levels"},
		Group: "Arcade",
		Keys: []tab.KeyHelp{
			{Keys: "Arrows, or a click", Does: "walk"},
			{Keys: "W", Does: "wait a turn, in a chase"},
			{Keys: "Backspace, R", Does: "undo, start again"},
		},
		New:        newTab,
		Files:      tab.Files{Owns: level.Is},
		OwnsArrows: true,
	}
}

func newTab(shell tab.Shell) tab.Tab {
	s := &levelTab{shell: shell, shelf: builtins(shell.Lab()), idle: transport.New(transport.Recorded(func() int { return 0 }), "move", 0)}
	s.history = tab.NewHistory(s, func() func() {
		if s.visit == nil {
			return tab.Nothing
		}
		return s.restorer(s.attempt)
	})
	return s
}

// restorer returns a step of undo, which does nothing once the level is left.
func (s *levelTab) restorer(a level.Attempt) func() {
	v := s.visit
	return func() {
		if s.visit == v {
			s.try(a)
		}
	}
}

func (s *levelTab) AskSave() {
	if s.visit == nil {
		s.shell.Say("Open a level to save it.")
		return
	}
	s.shell.AskSave(s.Name, []tab.Format{tab.TextFormat("Level", ".level", "Its par is worked out whenever it is opened.", s.Text())}, 0)
}

func (s *levelTab) History() *tab.History { return s.history }

func (s *levelTab) Controls() *transport.Transport {
	if s.visit == nil {
		return &s.idle
	}
	return &s.transport
}

func (s *levelTab) Close() {
	if v := s.visit; v != nil {
		v.solving.Abandon()
		v.trying.Abandon()
		v.hinting.Abandon()
	}
}

func (v *visit) Complete() bool             { return true }
func (v *visit) Extend(transport.Pace) bool { return false }

func (v *visit) Length() int {
	if v.best != nil {
		return max(v.match.Moves(), v.best.Moves())
	}
	return v.match.Moves()
}

// try replaces the attempt. A walk is played at once; an agent may have to think.
func (s *levelTab) try(a level.Attempt) {
	v, l := s.visit, s.shell.Lab()
	v.trying.Abandon()
	v.dropHint()
	v.attempt, v.best, v.trying, v.step = a, nil, nil, 0
	v.wanted = ""
	if v.Builds() {
		v.trying = host.Begin(func(ctx context.Context) level.Try { return v.Try(ctx, l, a) })
		return
	}
	v.match, v.tried = &mazeview.Match{Play: v.Try(context.Background(), l, a).Play, Raced: true, Hunter: v.ghostSearch}, a
	v.attempt.Moves = a.Moves[:v.match.Moves()] // a walk ends when it is caught
	if v.transport.At > v.match.Moves() || v.match.Moves()-v.transport.At > 60 {
		v.transport.PauseAt(v.match.Moves())
	}
	v.transport.Playing = true
}

func (s *levelTab) change(a level.Attempt) {
	s.history.Record()
	s.try(a)
}

func (s *levelTab) Update() {
	u, v := s.shell.UI(), s.visit
	if v == nil {
		return
	}
	if par, ready := v.solving.Take(u); ready {
		v.solving, v.par = nil, &par
	}
	if p, ready := v.trying.Take(u); ready {
		v.trying, v.match, v.tried, v.heard = nil, &mazeview.Match{Play: p.Play}, v.attempt, 0
		v.transport.PauseAt(v.step)
		v.transport.Playing = v.step == 0 && (!p.Cleared() || len(v.tried.Walls) > 0) // a trip that has ended would look like a level that has
	}
	if !v.Builds() && v.standing() != v.hinted {
		v.dropHint()
	}
	if rest, ready := v.hinting.Take(u); ready {
		v.hinting = nil
		v.hintAt(rest)
	}
	s.restoreHelp()
	s.history.Keys(u)
	s.keys(u)
	v.transport.Update(u)
	s.sounds()
	s.award(u)
}

// shown returns the try that is on show.
func (v *visit) shown() level.Try {
	return level.Try{Play: v.match.Play, Level: v.Level, Walls: v.tried.Walls}
}

// earned returns the stars of the attempt on show.
func (v *visit) earned() int {
	score, cleared := v.shown().Score(), v.shown().Cleared()
	if v.par == nil || !cleared {
		return 0
	}
	return v.Stars(*v.par, score)
}

// award saves the stars at once, and lands them one by one. A walk's wait until it has been seen to end.
func (s *levelTab) award(u *ui.UI) {
	earned, stars := s.earned(), s.shell.Settings().Stars
	if earned > stars[s.Name] && s.text == "" {
		stars[s.Name] = earned
		s.shell.Changed()
	}
	s.landed = min(s.landed, earned)
	if s.landed < earned && (s.Builds() || s.transport.At >= s.match.Moves()) {
		u.Wake()
		if u.Still || u.Now > s.landing+350*time.Millisecond {
			s.shell.Sound(host.StarSound + host.Sound(s.landed))
			s.landed, s.landing = s.landed+1, u.Now
		}
	}
}

func (s *levelTab) sounds() {
	at := min(s.transport.At, s.match.Moves())
	if now, before := s.match.Turns[at], s.match.Turns[max(at-1, 0)]; at == s.heard+1 && now.Caught {
		s.shell.Sound(host.CaughtSound)
	} else if at == s.heard+1 && now.Pellets.Len() < before.Pellets.Len() {
		s.shell.Sound(host.BiteSound + host.Sound(now.Pellets.Len()%2))
	}
	s.heard = at
}
