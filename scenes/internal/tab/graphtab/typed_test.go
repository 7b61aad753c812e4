package graphtab

import (
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
)

func TestAComplaintNamesTheFieldAndTheLine(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		typed typedGraph
		want  string
	}{
		{typedGraph{arcs: "S A 2\nA G x"}, "In the arcs, line 2: "},
		{typedGraph{arcs: "S A 2\nA G 1", estimates: "S 1\nA 1\nG x"}, "In the values of h, line 3: "},
	} {
		_, err := lab.New().Open(c.typed.over(config.Spec{}))
		if err == nil {
			t.Fatalf("%+v was accepted", c.typed)
		}
		if got := complaintAbout(err); !strings.HasPrefix(got, c.want) {
			t.Errorf("the complaint is %q, want it to begin with %q", got, c.want)
		}
	}
}
