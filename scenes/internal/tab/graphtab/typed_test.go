package graphtab

import (
	"slices"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/graph"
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

func TestAGraphThatIsTypedAgainKeepsItsNames(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"A", "New York", "1,2", "a;b", `the "end"`} {
		g := &graph.Graph{
			States: []graph.State{{Name: "S", H: 2}, {Name: name, H: 1}, {Name: "G", Goal: true}},
			Arcs:   []graph.Arc{{From: 0, To: 1, Cost: 2}, {From: 1, To: 2, Cost: 1.5}},
		}
		typed := retype(g)
		p, err := lab.New().Open(typed.over(config.Spec{}))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}

		again := p.Graph
		if !slices.Equal(again.Arcs, g.Arcs) || again.States[1].Name != name || again.States[1].H != 1 {
			t.Errorf("%s comes back as %+v with %+v", name, again.States, again.Arcs)
		}
	}
}
