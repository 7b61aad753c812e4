package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

const steering = "\x1b\a\u009b\u202e"

func TestNoNameSteersTheTerminal(t *testing.T) {
	t.Chdir(t.TempDir())
	name := "A" + steering
	save(t, "g.dot", `digraph { S -> "`+name+`" -> G }`)

	for _, args := range [][]string{
		{"solve", "g.dot", "--trace"},
		{"solve", "g.dot", "--json"},
		{"solve", "g.dot", "--to", "nowhere"},
		{"check", "g.dot", "--order", "S,G"},
		{"solve", name + ".txt"},
		{"list", "--" + name},
	} {
		out, _ := command(t, args...)
		if strings.ContainsAny(out, steering) || !strings.Contains(out, `\u202e`) {
			t.Errorf("%q printed %q", args, out)
		}
	}

	out, _ := command(t, "solve", "g.dot", "--json")
	var reply solveReply
	err := json.Unmarshal([]byte(out[strings.Index(out, "{"):]), &reply)
	if err != nil || !slices.Equal(reply.Path, []string{"S", name, "G"}) {
		t.Errorf("the JSON has the path %q; error: %v", reply.Path, err)
	}
}
