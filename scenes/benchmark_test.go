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

// BenchmarkFrame times our own work for a frame of each tab while it plays. With -tags window that includes Draw.
func BenchmarkFrame(b *testing.B) {
	for _, scene := range []struct {
		config.Spec
		speed int // an index of player.Speeds
	}{
		{config.Spec{
			Scene:   "arcade",
			Source:  config.Source{Problem: "haunt"},
			Players: config.Players{Agent: "replan", GhostKind: "hunting"},
		}, 7},
		{config.Spec{
			Scene:   "arcade",
			Source:  config.Source{Problem: "haunt"},
			Players: config.Players{Agent: "survivor"},
		}, 3},
		{largeMap(), 10},
		{config.Spec{
			Scene:  "graph",
			Source: config.Source{Problem: "romania", To: "Neamt"},
			Search: config.Search{Algo: "bfs", Repeats: "none"},
		}, 7},
		{config.Spec{Scene: "python"}, 3},
		{config.Spec{
			Scene:  "puzzle",
			Source: config.Source{Problem: "puzzle:8,6,7,2,5,4,3,0,1"},
			View:   config.View{Watch: true},
		}, 9},
		{config.Spec{Scene: "tictactoe", Source: config.Source{Text: "1"}, Players: config.Players{You: config.BothSides}}, 8},
		{config.Spec{Scene: "gametree"}, 4},
		{config.Spec{Scene: "connect4", Search: config.Search{Depth: 6}, Players: config.Players{You: config.NeitherSide}}, 4},
		{config.Spec{Scene: "lessons", Source: config.Source{Problem: "costs"}}, 4},
	} {
		for _, view := range []string{"tab", "present"} {
			b.Run(path.Join(scene.Scene, scene.Agent, view), func(b *testing.B) {
				u := newUser(b, scene.Spec)
				if scene.Scene == "python" {
					u.look(func() { u.app.RunYours(pythontest.Save(b, "search.py", pythontest.Search("g: g)", "g: age)"))) })
					u.see("It returns S → G")
				}
				if view == "present" {
					u.press("F5")
				}
				var times []time.Duration
				for b.Loop() {
					for range 100 {
						u.look(func() {
							t := u.app.Tab().Controls()
							if t.Speed = scene.speed; !t.Moving() {
								t.Toggle()
							}
						})
						times = append(times, u.frameTime())
					}
				}
				report(b, times)
			})
		}
	}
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
