package config

import (
	"strings"
	"testing"

	"searchlab/game/textfile"
)

func TestADemosOldHybridKeyBecomesAParameter(t *testing.T) {
	t.Parallel()
	const text = `{"searchlab_demo": 2, "hybrid": 9, "parameters": {"width": 3},
		"changes": [{"step": 1}, {"hybrid": 6, "refilled": [4]}]}`
	spec, _, err := ParseDemo(textfile.File{Text: text})
	if err != nil {
		t.Fatal(err)
	}

	if spec.Parameters[HybridSize] != 9 || spec.Parameters["width"] != 3 {
		t.Errorf("the parameters are %v", spec.Parameters)
	}
	first, second := spec.Changes[0], spec.Changes[1]
	if first.Parameters != nil || second.Parameters[HybridSize] != 6 || len(second.Refilled) != 1 {
		t.Errorf("the changes are %+v", spec.Changes)
	}
}

func TestABadValueIsNamedByItsKey(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"depth", "hybrid"} {
		_, _, err := ParseDemo(textfile.File{Text: `{"searchlab_demo": 2, "` + key + `": "nine"}`})
		want := `the demo's "` + key + `" cannot be a string`
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
