// Package endlesstab is the screen of Endless. The rules are in package endless.
package endlesstab

import (
	"cmp"
	"math/rand/v2"
	"time"

	"searchlab/game/config"
	"searchlab/game/endless"
	"searchlab/game/words"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

const (
	tick = time.Second / endless.Second

	// breath is how long the chase stays still after a pause, so that the player can find their place.
	breath = 700 * time.Millisecond

	seeds = 1_000_000 // how many runs there are to draw from
)

// Kind describes the scene.
func Kind() tab.Kind {
	return tab.Kind{
		Info: words.Info{Name: gamekit.EndlessScene, Title: "Endless", About: "Outrun the searches, wave after wave."},
		Help: help(),
		Keys: []tab.KeyHelp{
			{Keys: "Arrows or W, A, S, D", Does: "run"},
			{Keys: "Click", Does: "drop a wall there"},
			{Keys: "Space", Does: "drop a wall behind you"},
			{Keys: "P or Esc", Does: "pause, and go on"},
		},
		NewScreen: newScreen,
	}
}

type screen struct {
	shell   tab.Shell
	u       *ui.UI
	history *tab.History

	game    *endless.Game
	effects effects
	newBest bool // this run has beaten the best one

	paused    bool
	owed      time.Duration // time that has passed and is not yet a tick; it is below 0 during a breath
	lastShown time.Duration
}

func newScreen(shell tab.Shell) tab.Scene {
	s := &screen{shell: shell, u: shell.UI()}
	s.history = tab.NewHistory(s, func() func() { return tab.Nothing })
	return s
}

func (s *screen) History() *tab.History { return s.history }

// Open brings back a Spec's run, or starts a new one. Either waits for the player's first move.
func (s *screen) Open(spec config.Spec) error {
	if spec.Run == nil {
		s.begin(endless.New(cmp.Or(spec.Seed, freshSeed())))
		return nil
	}

	game, err := endless.Restore(spec.Seed, *spec.Run)
	if err != nil {
		return err
	}
	s.begin(game)
	return nil
}

func (s *screen) Save() config.Spec {
	spec := config.Spec{Scene: gamekit.EndlessScene}
	spec.Run = s.game.Save()
	if spec.Run != nil {
		spec.Seed = s.game.Seed
	}
	return spec
}

func freshSeed() uint64 { return 1 + rand.Uint64N(seeds) }

func (s *screen) begin(game *endless.Game) {
	s.game = game
	s.effects = effects{}
	s.newBest = false
	s.paused = false
	s.owed = 0
}

func (s *screen) newRun() { s.begin(endless.New(freshSeed())) }

func (s *screen) Update() {
	u := s.u
	wasAway := u.Now-s.lastShown > u.In.Elapsed
	s.lastShown = u.Now
	interrupted := wasAway || u.In.LostFocus || u.Covered()
	if interrupted && s.game.Phase == endless.Running {
		s.pause()
	}

	switch {
	case s.game.Phase == endless.Over:
		if !u.Focused() && u.Key("Enter") {
			u.Later(s.newRun)
		}
	case s.paused:
		if u.Key("p", "P", "Escape", " ") || (!u.Focused() && u.Key("Enter")) {
			u.Later(s.resume)
		}
	case u.Key("p", "P", "Escape"):
		s.pause()
	default:
		s.play()
	}
}

func (s *screen) pause() {
	s.paused = true
	s.shell.Changed()
}

func (s *screen) resume() {
	s.paused = false
	if s.game.Phase == endless.Running {
		s.owed = -breath
	}
}

// play reads the player's keys, and lets a frame's time pass.
func (s *screen) play() {
	for _, move := range gamekit.Steering(s.u) {
		s.game.Steer(move)
	}
	if s.u.Key(" ") {
		s.game.DropBehind()
	}
	s.answerEvents()
	if s.game.Phase == endless.Ready {
		return
	}

	s.u.Wake()
	for s.owed += s.u.In.Elapsed; s.owed >= tick; s.owed -= tick {
		s.game.Tick()
		s.effects.tick()
		s.answerEvents()
	}
	if s.game.Phase == endless.Ready {
		s.effects = effects{}
	}
}
