package mark

import (
	"strings"
	"testing"

	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/graph"
	"searchlab/game/run"
	"searchlab/game/textfile"
)

func TestATraceMayBeTypedAsPaths(t *testing.T) {
	t.Parallel()
	g, err := graph.ParseDOT(textfile.File{Text: "digraph { S -> A -> G }"}, textfile.Answers{})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ algo, typed, want string }{
		{"ucs", "S, S-A, S-A-G", "SAG"},
		{"ucs", "S, S -> A, S -> A -> G", "SAG"},
		{"ucs", "S S→A S → A → G", "SAG"},
		{"ucs", "s, sa, sag", "SAG"},
		{"ucs", "S\nS,A\nS,A,G\n", "SAG"},
		{"ucs", "[['S'], ['S', 'A'], ['S', 'A', 'G']]", "SAG"},
		{"ucs", "S-A-G", "SAG"},
		{"ucs", "S, A, S, G", "SASG"},
		{"ids", "S; S A; S A G", "SSASAG"},
		{"ids", "S, S, S-A, S, S-A, S-A-G", "SSASAG"},
	} {
		asked := trial{
			engine:  domain.Engine{Algorithms: algo.All()},
			problem: run.Problem{Graph: g},
			spec:    config.Spec{Search: config.Search{Algo: c.algo}},
		}
		if order, err := asked.parseOrder(c.typed); err != nil || strings.Join(order, "") != c.want {
			t.Errorf("%s, %q: %v, %v; want %s", c.algo, c.typed, order, err, c.want)
		}
	}
}
