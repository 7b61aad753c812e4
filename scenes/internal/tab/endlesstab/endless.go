// Package endlesstab is the screen of Endless. The rules are in package endless.
package endlesstab

import (
	"cmp"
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

	// firstSeed is that of a player's first run, and each run after it has the next seed. A seed drawn by
	// chance would be lost in a reload, since a scene that is as it first opened is not saved.
	firstSeed = 1
)

// Kind describes the scene.
func Kind() tab.Kind {
	return tab.Kind{
		Info: words.Info{Name: gamekit.EndlessScene, Title: "Endless", About: "Outrun the searches, wave after wave."},
		Help: help(),
		Keys: []tab.KeyHelp{
			{Keys: "Arrows, WASD or a drag", Does: "run"},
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
	s.history = tab.NewHistory(s, func() (restore func()) {
		game := s.game
		return func() {
			s.begin(game)
			s.paused = true
		}
	})
	return s
}

func (s *screen) History() *tab.History { return s.history }

// Open brings back a Spec's run, or starts a new one. Either waits for the player's first move.
func (s *screen) Open(spec config.Spec) error {
	if spec.Run == nil {
		s.replaceRun(endless.New(cmp.Or(spec.Seed, firstSeed)))
		return nil
	}

	game, err := endless.Restore(spec.Seed, *spec.Run)
	if err != nil {
		return err
	}
	s.replaceRun(game)
	return nil
}

// Save holds the run or, once that is lost, the one that follows it.
func (s *screen) Save() config.Spec {
	game := s.game
	if game.Lives == 0 {
		game = s.nextRun()
	}

	spec := runSpec(game.Seed)
	spec.Run = game.Save()
	return spec
}

// runSpec returns the Spec that begins the run with a seed.
func runSpec(seed uint64) config.Spec {
	return config.Spec{Scene: gamekit.EndlessScene, Players: config.Players{Seed: seed}}
}

// replaceRun begins another run. If the one on show is under way, Undo brings it back.
func (s *screen) replaceRun(game *endless.Game) {
	if underWay := s.game != nil && s.game.Lives > 0 && s.game.Score > 0; underWay {
		s.history.Replace()
	}
	s.begin(game)
}

func (s *screen) begin(game *endless.Game) {
	s.game = game
	s.effects = effects{}
	s.newBest = false
	s.paused = false
	s.owed = 0
}

func (s *screen) nextRun() *endless.Game { return endless.New(s.game.Seed + 1) }

func (s *screen) newRun() { s.replaceRun(s.nextRun()) }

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
