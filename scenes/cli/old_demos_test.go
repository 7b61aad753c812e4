package cli

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

// An oldAnswer is the part of solve's reply that shows how a problem was read.
type oldAnswer struct {
	Status               string
	Cost                 float64
	Path, Actions, Order []string
	Explored, Generated  int
}

// Each line of the sample is a demo of version 1 or 2, and what the release that wrote such demos answered.
func TestOldDemosMeanWhatTheyDid(t *testing.T) {
	samples := contents(t, "testdata/old-demos.jsonl")
	t.Chdir(t.TempDir())
	for line := range strings.Lines(samples) {
		var sample struct {
			Demo    json.RawMessage
			Answers map[string]oldAnswer
		}
		if err := json.Unmarshal([]byte(line), &sample); err != nil {
			t.Fatal(err)
		}
		save(t, "old.demo", string(sample.Demo))

		for algo, want := range sample.Answers {
			out, _ := command(t, "solve", "old.demo", "--json", "--trace", "--max-nodes", "3000", "--algo", algo)
			var got oldAnswer
			_, reply, _ := strings.Cut(out, `{"algo"`) // notes may come first
			err := json.NewDecoder(strings.NewReader(`{"algo"` + reply)).Decode(&got)
			got.Order = append([]string{}, got.Order[:min(len(got.Order), 40)]...)
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%.200s\ngives %.400s\nand gave %+v", sample.Demo, out, want)
			}
		}
	}
}
