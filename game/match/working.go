package match

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/textfile"
)

// A Working is a game tree done by hand: the value that each inner node passes
// up, and the branches that are cut. Nodes are numbered as in its TreeStory.
type Working struct {
	Values map[int]float64
	Bounds map[int]adversarial.Bound // of values that were written as ≥ 7 or ≤ 7
	Cuts   map[int]bool
	// Windows holds α and β as each node is left. Unless it is nil they are asked for.
	Windows map[int][2]float64
}

// NewWorking returns one with no answers.
func NewWorking() Working {
	return Working{Values: map[int]float64{}, Bounds: map[int]adversarial.Bound{}, Cuts: map[int]bool{}}
}

// Renumbered returns a copy for a search of the tree after an edit.
// It keeps the answers about the nodes that remain.
func (w Working) Renumbered(from, to TreeStory) Working {
	copied := NewWorking()
	if w.Windows != nil {
		copied.Windows = map[int][2]float64{}
	}

	var carry func(old, id int)
	carry = func(old, id int) {
		copied.Cuts[id] = w.Cuts[old]
		if value, given := w.Values[old]; given && len(to.Nodes[id].Children) > 0 {
			copied.Values[id], copied.Bounds[id] = value, w.Bounds[old]
		}
		if window, given := w.Windows[old]; given {
			copied.Windows[id] = window
		}

		// A child is the same node if it is untouched, or else if it has the same place among as many children.
		before, after := from.Nodes[old].Children, to.Nodes[id].Children
		for place, child := range after {
			untouched := func(other int) bool { return from.Nodes[other].State.Node == to.Nodes[child].State.Node }
			if i := slices.IndexFunc(before, untouched); i >= 0 {
				carry(before[i], child)
			} else if len(before) == len(after) {
				carry(before[place], child)
			}
		}
	}
	carry(0, 0)
	return copied
}

// ParseValue reads a node's value as the window shows one, or as people write one: 7, ≥ 7, <=7, 17/3 or -inf.
func ParseValue(text string) (float64, adversarial.Bound, error) {
	number := strings.TrimSpace(strings.NewReplacer(">=", "≥", "<=", "≤").Replace(text))
	bound := adversarial.Exactly
	if rest, ok := strings.CutPrefix(number, "≥"); ok {
		number, bound = rest, adversarial.AtLeast
	} else if rest, ok := strings.CutPrefix(number, "≤"); ok {
		number, bound = rest, adversarial.AtMost
	}

	number = strings.NewReplacer("∞", "inf", " ", "").Replace(textfile.Clean(number))
	top, bottom, _ := strings.Cut(number, "/")
	x, topErr := strconv.ParseFloat(top, 64)
	y, bottomErr := strconv.ParseFloat(cmp.Or(bottom, "1"), 64)
	if topErr != nil || bottomErr != nil || math.IsNaN(x/y) || y == 0 {
		return 0, bound, fmt.Errorf("%q is not a number, or a bound such as >=7", text)
	}
	return x / y, bound, nil
}
