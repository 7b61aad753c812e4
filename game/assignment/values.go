package assignment

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"searchlab/ai/adversarial"
	"searchlab/game/gametree"
	"searchlab/game/match"
	"searchlab/game/words"
)

// This file reads and marks the values of a game tree.

func anyNode(root *gametree.Node, is func(*gametree.Node) bool) bool {
	return is(root) || slices.ContainsFunc(root.Children, func(n *gametree.Node) bool { return anyNode(n, is) })
}

func (q Question) turns() string {
	const shapes = "MAX moves at a triangle that points up, and MIN moves at one that points down."
	switch {
	case q.Tree.HasChance():
		return shapes + " The value of a circle is the expected value of its children."
	case anyNode(q.Tree, func(n *gametree.Node) bool { return n.Kind != gametree.InTurn }):
		return shapes
	}
	return "MAX moves at the root, and the players take turns."
}

func (q Question) howToGiveValues() string {
	how := fmt.Sprintf("Give %s, with commas between them. Begin at the root, and go down row by row, from left to right.",
		words.Plural(len(innerNodes(q.Story())), "number"))
	if q.Tree.HasChance() {
		how += " Give a fraction such as 7/3, or round to two places, as in 2.33."
	}
	return how
}

// innerNodes lists the nodes that are not leaves, row by row.
func innerNodes(story match.TreeStory) []int {
	inner := []int{0}
	for i := 0; i < len(inner); i++ {
		for _, child := range story.Nodes[inner[i]].Children {
			if len(story.Nodes[child].Children) > 0 {
				inner = append(inner, child)
			}
		}
	}
	return inner
}

func valueOf(story match.TreeStory, node int) float64 {
	last, _ := story.At(node, len(story.Events))
	return last.Value
}

func (q Question) rightValues() string {
	story := q.Story()
	var values []string
	for _, node := range innerNodes(story) {
		value := valueOf(story, node)
		if q.Tree.HasChance() {
			value = math.Round(value*100)/100 + 0 // the sum makes -0 into 0
		}
		values = append(values, writeNumber(value))
	}
	return strings.Join(values, ", ")
}

func (q Question) readValues(typed string) ([]float64, error) {
	var values []float64
	for _, entry := range EntriesOf(typed) {
		value, ok := readNumber(entry)
		if !ok {
			return nil, fmt.Errorf("%q is not a number", entry)
		}
		values = append(values, value)
	}

	if wanted := len(innerNodes(q.Story())); len(values) != wanted {
		return nil, fmt.Errorf("the answer needs %s, and it has %d", words.Plural(wanted, "number"), len(values))
	}
	return values, nil
}

// markValues finds the wrong value that the search works out first, since those above it may follow from it.
func (q Question) markValues(typed string) (Fault, error) {
	given, err := q.readValues(typed)
	if err != nil {
		return Fault{}, err
	}

	story := q.Story()
	inner := innerNodes(story)
	givenFor := func(node int) float64 {
		if place := slices.Index(inner, node); place >= 0 {
			return given[place]
		}
		return valueOf(story, node)
	}

	for i, event := range story.Events {
		if event.Kind != adversarial.Return {
			continue
		}
		place := slices.Index(inner, event.Node)
		isRight := given[place] == event.Value
		if !isRight && q.Tree.HasChance() { // a student may go on from values that they have rounded
			fromRounded := backUp(story, event.Node, givenFor)
			isRight = roundsTo(event.Value, given[place]) || roundsTo(fromRounded, given[place])
		}
		if !isRight {
			fault := valueFault(story, event.Node, given[place])
			fault.Where = fmt.Sprintf("Value %d is wrong.", place+1)
			fault.Step = i + 1
			return fault, nil
		}
	}
	return Fault{}, nil
}

// roundsTo reports whether a number is as near to an exact one as rounding to two places leaves it.
func roundsTo(exact, rounded float64) bool {
	const halfAHundredth = 0.005 + 1e-9
	return math.Abs(exact-rounded) <= halfAHundredth
}

// backUp works out a node's value from some values for its children.
func backUp(story match.TreeStory, node int, valueFor func(child int) float64) float64 {
	position := story.Nodes[node].State
	var values []float64
	for _, child := range story.Nodes[node].Children {
		values = append(values, valueFor(child))
	}

	switch story.Game.Player(position) {
	case adversarial.Max:
		return slices.Max(values)
	case adversarial.Min:
		return slices.Min(values)
	}

	expected := 0.0
	for i, value := range values {
		expected += gametree.Game{}.Probability(position, i) * value
	}
	return expected
}

func valueFault(story match.TreeStory, node int, given float64) Fault {
	var values []float64
	var listed []string
	for _, child := range story.Nodes[node].Children {
		values = append(values, valueOf(story, child))
		listed = append(listed, story.Number(valueOf(story, child)))
	}

	rule := "Chance takes the expected value of"
	opponents := math.NaN() // what the other player would take
	switch story.Game.Player(story.Nodes[node].State) {
	case adversarial.Max:
		rule = "MAX takes the highest of"
		opponents = slices.Min(values)
	case adversarial.Min:
		rule = "MIN takes the lowest of"
		opponents = slices.Max(values)
	}

	fault := Fault{Mistake: WrongValue, Places: []int{node}}
	fault.Why = fmt.Sprintf("%s %s, which is %s.", rule, words.List(listed), story.Number(valueOf(story, node)))
	if given == opponents {
		fault.Mistake = SwappedPlayers
	}
	return fault
}

// joiningDash matches the dash in 3-5 and in 3 - 5, which is no minus.
var joiningDash = regexp.MustCompile(`([\pL\d])(?:[-–—]| [-–—] )`)

// EntriesOf cuts a list of numbers or names at all that people put between things.
func EntriesOf(typed string) (entries []string) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(` ,;|→>()[]{}"`, r) }
	for entry := range strings.FieldsFuncSeq(joiningDash.ReplaceAllString(plainForm(typed), "$1,"), isSeparator) {
		entry = strings.TrimRight(entry, ".")
		if entry != "" && !strings.EqualFold(entry, "and") {
			entries = append(entries, entry)
		}
	}
	return entries
}

// readNumber takes a decimal, a fraction or an infinity. A word processor makes a minus into a dash.
func readNumber(text string) (float64, bool) {
	text = strings.ReplaceAll(text, "–", "-")
	above, below, isFraction := strings.Cut(strings.ReplaceAll(text, "∞", "inf"), "/")
	value, err := strconv.ParseFloat(above, 64)
	if err == nil && isFraction {
		var divisor float64
		divisor, err = strconv.ParseFloat(below, 64)
		value /= divisor
	}
	return value, err == nil && !math.IsNaN(value)
}

func writeNumber(value float64) string {
	return strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(value, 'f', -1, 64), "+"))
}
