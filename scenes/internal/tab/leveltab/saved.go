package leveltab

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/level"
	"searchlab/game/play"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/view/mazeview"
)

// The values of a Spec's Help.
const hintHelp, bestHelp = "hint", "best"

// Open shows a level that comes from outside the tab, as from a link. Undo leads back to what it replaces.
func (s *levelTab) Open(spec config.Spec) error {
	replaced, wasInLevel := tab.AsItStands(s), s.visit != nil
	if err := s.enter(spec); err != nil || !wasInLevel {
		return err
	}
	back := func() { s.shell.Report(s.enter(replaced)) }
	s.history.Past = slices.Insert(s.history.Past, 0, tab.Step{Restore: back, Replaced: true})
	return nil
}

// enter goes to the level in a Spec, or to the list if it names none, and remembers the one that is left.
func (s *levelTab) enter(spec config.Spec) error {
	v, err := s.visitOf(spec)
	if err != nil {
		return err
	}
	s.remember()
	s.Close()
	s.visit = v
	s.history.Past = nil
	if v == nil {
		return nil
	}

	v.transport = transport.New(v, "move", 4)
	v.match = &mazeview.Match{} // a still, until the first try is done
	v.match.Play, _ = v.lab.Play(v.Board, config.Spec{Players: config.Players{Agent: play.Reflex, Ghosts: v.Spec.Ghosts}})
	v.solving = host.BeginWithin(20*time.Second, func(ctx context.Context) level.Par {
		return v.Par(ctx, v.lab)
	})

	s.try(v.read(spec))
	v.step = spec.Step
	v.wanted = spec.Help
	if !v.Builds() && spec.Step != 0 {
		v.transport.PauseAt(spec.Step)
	}

	// A reopened attempt can still be undone.
	var earlier []level.Attempt
	for i := range v.attempt.Moves {
		earlier = append(earlier, level.Attempt{Moves: v.attempt.Moves[:i]})
	}
	for i := range v.attempt.Walls {
		earlier = append(earlier, level.Attempt{Walls: v.attempt.Walls[:i]})
	}
	for _, a := range earlier {
		s.history.Past = append(s.history.Past, tab.Step{Restore: s.restorer(a)})
	}
	return nil
}

// visitOf finds or reads the level in a Spec. It returns nil if the Spec names none.
func (s *levelTab) visitOf(spec config.Spec) (v *visit, err error) {
	v = &visit{lab: s.shell.Lab(), text: spec.Text, hint: grid.Nowhere}
	v.Info = words.Info{Name: spec.Problem, Title: ownTitle(spec)}

	date, notDate := time.Parse(time.DateOnly, spec.Problem)
	switch {
	case spec.Text != "":
		v.Level, err = level.Parse(v.lab, textfile.File{Name: spec.Problem, Text: spec.Text})
	case spec.Problem == "":
		return nil, nil
	case notDate == nil:
		v.Level = level.OfTheDay(v.lab, date)
		v.Title = "The level of " + date.Format("2 January")
	default:
		var found shelved
		found, err = words.Find(s.shelf, "level", spec.Problem)
		v.Level, v.Info = found.Level, found.Info
	}
	return v, err
}

func ownTitle(spec config.Spec) string {
	return strings.TrimSuffix(filepath.Base(spec.Problem), ".level")
}

// read takes the legal part of the attempt in a Spec.
func (v *visit) read(spec config.Spec) (a level.Attempt) {
	for _, c := range spec.Picks {
		if cell := grid.Cell(c); c >= 0 && c < len(v.Board.Items) && v.TakesWall(cell) && len(a.Walls) < v.Walls && !slices.Contains(a.Walls, cell) {
			a.Walls = append(a.Walls, cell)
		}
	}
	if !v.Builds() {
		a.Moves = level.ParseMoves(spec.Moves[:min(len(spec.Moves), 10_000)])
	}
	return a
}

func (s *levelTab) Save() config.Spec {
	if s.visit == nil {
		return config.Spec{}
	}
	spec := config.Spec{
		Source:   config.Source{Problem: s.Name, Text: s.text},
		Progress: config.Progress{Moves: s.attempt.MovesText(), Step: s.transport.At},
	}
	for _, c := range s.attempt.Walls {
		spec.Picks = append(spec.Picks, int(c))
	}

	if s.trying != nil || s.wanted != "" { // it has not yet reached the step that it was opened at
		spec.Step = s.step
	}
	switch {
	case s.best != nil:
		spec.Help = bestHelp
	case s.remark != "":
		spec.Help = hintHelp
	default:
		spec.Help = s.wanted
	}
	return spec
}

// restoreHelp shows the help that the level was opened with, as soon as par is known.
func (s *levelTab) restoreHelp() {
	if s.wanted == "" || s.par == nil || s.trying != nil {
		return
	}
	help := s.wanted
	s.wanted = ""

	switch {
	case !s.hasPar():
	case help == hintHelp:
		s.askHint()
	case help == bestHelp:
		s.showBest()
		s.transport.PauseAt(s.step)
	}
}
