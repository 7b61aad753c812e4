package adversarial_test

import (
	"fmt"

	"searchlab/ai/adversarial"
)

// sticks is a game in which players take 1 to 3 sticks, and taking the last one wins.
type sticks struct{}

type pile struct {
	left int
	turn adversarial.Player
}

func (sticks) Player(p pile) adversarial.Player { return p.turn }
func (sticks) Result(p pile, take int) pile     { return pile{p.left - take, 1 - p.turn} }
func (sticks) Terminal(p pile) bool             { return p.left == 0 }

func (sticks) AppendActions(dst []int, p pile) []int {
	return append(dst, []int{1, 2, 3}[:min(p.left, 3)]...)
}

func (sticks) Utility(p pile) float64 {
	if p.turn == adversarial.Min {
		return 1
	}
	return -1
}

func ExampleSearch() {
	for _, prune := range []bool{false, true} {
		d := adversarial.Search(sticks{}, pile{left: 10}, adversarial.Options[pile, int]{Prune: prune})
		fmt.Println("take", d.Action, "value", d.Value, "nodes", d.Nodes)
	}
	// Output:
	// take 2 value 1 nodes 600
	// take 2 value 1 nodes 329
}
