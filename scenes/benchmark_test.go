package scenes

import (
	"math"
	"os"
	"path"
	"slices"
	"testing"
	"time"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/python/pythontest"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/transport"
)

func largeMap() config.Spec {
	spec := config.Spec{
		Scene:  "maze",
		Source: config.Source{Problem: "scatter:512x512"},
		Search: config.Search{Algo: "ucs"},
	}
	if folder := os.Getenv("SEARCHLAB_DATA"); folder != "" {
		spec.Problem, spec.From, spec.To = folder+"/movingai/64room_000.map", "2,2", "509,509"
	}
	return spec
}

func report(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

// A playing is a scene for BenchmarkFrame.
type playing struct {
	name  string
	spec  config.Spec
	speed float64 // in steps a second, for a tab
}

func hauntedBy(ghosts, agent string) config.Spec {
	return config.Spec{
		Scene:   "arcade",
		Source:  config.Source{Problem: "haunt"},
		Players: config.Players{Agent: agent, GhostKind: ghosts},
	}
}

func playingScenes() []playing {
	named := func(scene, problem string) config.Spec {
		return config.Spec{Scene: scene, Source: config.Source{Problem: problem}}
	}
	return []playing{
		{"replan", hauntedBy("hunting", "replan"), 60},
		{"survivor", hauntedBy("chasing", "survivor"), 60},
		{"alphabeta", hauntedBy("chasing", "alphabeta"), 60},
		{"expectimax", hauntedBy("chasing", "expectimax"), 60},
		{"maze", largeMap(), 20_000},
		{"graph", config.Spec{
			Scene:  "graph",
			Source: config.Source{Problem: "romania", To: "Neamt"},
			Search: config.Search{Algo: "bfs", Repeats: "none"},
		}, 60},
		{"python", config.Spec{Scene: "python"}, 6},
		{"puzzle", config.Spec{
			Scene:  "puzzle",
			Source: config.Source{Problem: "puzzle:8,6,7,2,5,4,3,0,1"},
			View:   config.View{Watch: true},
		}, 2000},
		{"tictactoe", config.Spec{
			Scene:   "tictactoe",
			Source:  config.Source{Text: "1"},
			Players: config.Players{You: config.BothSides},
			View:    config.View{Hints: true},
		}, 250},
		{"gametree", config.Spec{Scene: "gametree"}, 8},
		{"connect4", config.Spec{
			Scene:   "connect4",
			Search:  config.Search{Depth: 6},
			Players: config.Players{You: config.NeitherSide},
		}, 8},
		{"lessons", named("lessons", "costs"), 8},
		{name: "home", spec: config.Spec{Scene: "home"}},
		{name: "map", spec: config.Spec{Scene: "levels"}},
		{name: "level", spec: named("levels", "saboteur-2")},
		{name: "maker", spec: config.Spec{Scene: "maker"}},
		{name: "versus", spec: config.Spec{Scene: "versus"}},
	}
}

// BenchmarkFrame times our own work for a frame of each scene while it plays.
// With -tags window that includes Draw.
func BenchmarkFrame(b *testing.B) {
	for _, scene := range playingScenes() {
		b.Run(path.Join(scene.name, "window"), func(b *testing.B) { scene.timeFrames(b, false) })
		if isTab := scene.speed > 0; isTab {
			b.Run(path.Join(scene.name, "present"), func(b *testing.B) { scene.timeFrames(b, true) })
		}
	}
}

func (scene playing) timeFrames(b *testing.B, present bool) {
	u := newUser(b, scene.spec)
	if scene.spec.Scene == "python" {
		faulty := pythontest.Save(b, "search.py", pythontest.Search("g: g)", "g: age)"))
		u.look(func() { u.app.RunYours(faulty) })
		u.see("3 of 4 are right.")
	}
	if present {
		u.press("F5")
	}

	var times []time.Duration
	for b.Loop() {
		for frame := range 100 {
			scene.keepGoing(u, frame)
			times = append(times, u.frameTime())
		}
	}
	report(b, times)
}

// keepGoing plays a tab. On a screen of the game it moves the pointer, or else the window would rest.
func (scene playing) keepGoing(u *user, frame int) {
	if scene.speed == 0 {
		u.move(canvas.Pt(float64(600+frame), 400))
		return
	}
	u.look(func() {
		t := u.app.Tab().Controls()
		t.Speed = slices.Index(transport.Speeds(), scene.speed)
		if !t.Moving() {
			t.Toggle()
		}
	})
}

// BenchmarkEnd presses End on the largest mazes, and compares the wait with what solve does before it prints.
func BenchmarkEnd(b *testing.B) {
	for _, spec := range []config.Spec{{
		Source: config.Source{Problem: "scatter:4096x4096"},
		Search: config.Search{Algo: "ucs"},
	}, {
		Source: config.Source{Problem: "scatter:4096x4096"},
		Search: config.Search{Algo: "astar"},
	},
		{Source: config.Source{Problem: "backtracker:4096x4096"}, Search: config.Search{Algo: "bfs"}}, {
			Source: config.Source{Problem: "backtracker:4096x4096"},
			Search: config.Search{Algo: "dfs"},
		}} {
		b.Run(spec.Problem+"/"+spec.Algo, func(b *testing.B) {
			spec.Step = -1 // paused at the start
			var solved, bare, waited, longest time.Duration
			for b.Loop() {
				launched := time.Now()
				p, _ := lab.New().Open(spec)
				began := time.Now()
				r, _ := lab.New().Search(p, spec, search.NoHistory)
				r.Advance(math.MaxInt)
				solved, bare = solved+time.Since(launched), bare+time.Since(began)

				u := newUser(b, spec)
				began = time.Now()
				u.press("End")
				for done := false; !done; {
					last := time.Now()
					u.look(func() { done = u.app.Tab().Controls().AtEnd() })
					longest = max(longest, time.Since(last))
				}
				waited += time.Since(began)
			}
			b.ReportMetric(waited.Seconds()/float64(b.N), "End-s")
			b.ReportMetric(solved.Seconds()/float64(b.N), "solve-s")
			b.ReportMetric(bare.Seconds()/float64(b.N), "search-s")
			b.ReportMetric(longest.Seconds()*1000, "longest-frame-ms")
		})
	}
}
