package scenes

import (
	"os"
	"slices"
	"testing"
	"time"

	"searchlab/game/lab"
)

func largeMap(b *testing.B) *user {
	spec := lab.Spec{Scene: "maze", Problem: "scatter:512x512", Algo: "ucs"}
	if folder := os.Getenv("SEARCHLAB_DATA"); folder != "" {
		spec.Problem, spec.From, spec.To = folder+"/movingai/64room_000.map", "2,2", "509,509"
	}
	return newUser(b, spec)
}

func report(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

// BenchmarkFrame times our own work for each frame of whole searches. With -tags window that includes Draw.
func BenchmarkFrame(b *testing.B) {
	u := largeMap(b)
	t := u.app.Tab().Controls()
	var times []time.Duration
	for b.Loop() {
		u.click("Search: ", "UCS")
		for done := false; !done; u.look(func() { done = t.AtEnd() }) {
			times = append(times, u.frameTime())
		}
	}
	report(b, times)
}
