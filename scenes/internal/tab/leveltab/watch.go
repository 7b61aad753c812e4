package leveltab

import (
	"context"
	"fmt"

	"searchlab/game/level"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/castview"
	"searchlab/scenes/internal/view/mazeview"
)

// A watch is something that plays by itself in the place of the player's attempt.
type watch struct {
	job *host.Job[recording]
	recording
	playback playback // counts the turns of the best attempt, or the cells of a thought
}

// A recording is the best attempt, or a character's thought.
type recording struct {
	best    level.Try
	thought level.Thought
	err     error
}

func (v *visit) isWatching() bool { return v.view == bestShown || v.view == thoughtSeen }

func (s *levels) watchTheBest() {
	v := s.visit
	v.setView(bestShown)
	if !s.hasAllStars() {
		s.noteEffort(func(e *host.Effort) { e.Watched = true })
	}

	puzzle, l := v.Level, v.lab
	best := v.par.Attempt
	v.watch.job = host.Begin(func(ctx context.Context) recording {
		return recording{best: puzzle.Try(ctx, l, best)}
	})
}

// watchItThinkItem returns one item, or none if the level has no character.
func (s *levels) watchItThinkItem() []ui.Item {
	who, found := s.character()
	if !found {
		return nil
	}
	return []ui.Item{{Label: "Watch " + who.Title + " think", Do: s.watchItThink}}
}

func (s *levels) watchItThink() {
	v := s.visit
	who, found := s.character()
	if !found {
		return
	}

	v.setView(thoughtSeen)
	try, l := v.try, v.lab
	v.watch.job = host.Begin(func(ctx context.Context) recording {
		thought, err := try.FirstThought(ctx, l, who.Search)
		return recording{thought: thought, err: err}
	})
}

// stopWatching goes back to the player's own attempt, and to its card if it is a win.
func (s *levels) stopWatching() {
	v := s.visit
	if v.isOver() {
		v.setView(cardShown)
	} else {
		v.setView(playing)
	}
}

func (s *levels) advanceWatch(u *ui.UI) {
	const (
		bestRate       = 4.0  // steps a second, which is slow enough to learn from
		slowestThought = 7.0  // cells a second
		longestThought = 10.0 // seconds
	)
	v := s.visit
	w := &v.watch
	switch {
	case w.job != nil:
	case w.err != nil:
		s.shell.Report(w.err)
		s.stopWatching()
	case v.view == bestShown:
		w.playback.target = w.best.Moves()
		w.playback.advance(u, max(bestRate, tripRate(w.best.Play)/3))
		s.voice(u, &w.playback, w.best.Play)
	default:
		w.playback.target = len(w.thought.Looked)
		w.playback.advance(u, max(slowestThought, float64(len(w.thought.Looked))/longestThought))
	}
}

// drawThought shades the cells that a search has looked at so far, and at the end draws its route.
func (w *watch) drawThought(c *canvas.Canvas, board mazeview.Board, search string) {
	const fading = 8.0 // cells
	color := castview.Color(&c.Theme, search)
	seen, _ := w.playback.turn()
	for i, cell := range w.thought.Looked[:seen] {
		freshness := 0.0
		if w.playback.moving() {
			freshness = max(1-(w.playback.at-float64(i))/fading, 0)
		}
		mazeview.Shade(c, board, cell, canvas.Fade(color, 0.3+0.5*min(freshness, 1)))
	}
	if !w.playback.moving() && len(w.thought.Route) > 0 {
		mazeview.Trail(board, board.Centre(w.thought.From), w.thought.Route, func(from, to canvas.Point) {
			c.Segment(from, to, board.Size*0.12, c.Text)
		})
	}
}

// watchSentence says what is being watched.
func (s *levels) watchSentence() string {
	v := s.visit
	w := &v.watch
	switch {
	case v.view == bestShown && v.par.Proven:
		return "This is the best: " + v.Units(v.par.Score) + "."
	case v.view == bestShown:
		return "This is the best that Searchlab found: " + v.Units(v.par.Score) + "."
	}

	who, _ := s.character()
	seen, _ := w.playback.turn()
	cells := words.Plural(seen, "cell")
	switch {
	case w.job != nil || w.playback.moving():
		return fmt.Sprintf("%s is searching, and has looked at %s.", who.Title, cells)
	case len(w.thought.Route) == 0:
		return fmt.Sprintf("%s looked at %s, and found no way.", who.Title, cells)
	}

	steps, goal := words.Plural(len(w.thought.Route), "step"), "its first pellet"
	if len(v.try.Last().Ghosts) > 0 {
		goal = "you"
	}
	return fmt.Sprintf("%s looked at %s, and found a way of %s to %s.", who.Title, cells, steps, goal)
}
