package format

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/textfile"
	"searchlab/game/words"
)

// A vocabulary is the words, between spaces, that people write above one kind of column.
type vocabulary string

const (
	fromHeading      vocabulary = "from source src start origin parent u node1 city1 vertex1 state1"
	toHeading        vocabulary = "to target dst dest end destination child v node2 city2 vertex2 state2"
	stateHeading     vocabulary = "state node name city vertex"
	indexHeading     vocabulary = "id index idx key no nr number row edge edgeid arc unnamed0"
	directionHeading vocabulary = "oneway twoway directed undirected direction bidirectional both"
	estimateHeading  vocabulary = "h hn hvalue heuristic estimate"
	unitHeading      vocabulary = "unit units currency"
	measureHeading   vocabulary = "cost costs weight w value distance dist length km miles time minutes hours price"
)

// matches allows for case, a unit in brackets, and the noun in from_node or Target ID.
func (v vocabulary) matches(text string) bool {
	text, _, _ = strings.Cut(strings.ToLower(text), "(")
	word := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !isAlphanumeric(r) }), "")
	words := strings.Fields(string(v))
	return slices.ContainsFunc([]string{"", "node", "city", "state", "vertex", "id", "name"}, func(noun string) bool {
		return slices.Contains(words, strings.TrimSuffix(word, noun))
	})
}

var errSomeCosts = errors.New("some arcs have a cost and some have none: give a cost to every arc, or to none")

// A candidate is a column or an attribute that could hold the costs.
type candidate struct {
	name   string
	column int // noColumn for an attribute
}

// answer is what a user says to choose it.
func (c candidate) answer() string {
	if c.name == "" {
		return strconv.Itoa(c.column + 1)
	}
	return c.name
}

func (c candidate) label() string {
	if c.name == "" {
		return "column " + c.answer()
	}
	return c.name
}

// chooseCost returns the candidate that the user chose, or the only one, or the one called cost or weight.
// Otherwise it asks. If the arcs have no costs, the result has no name and noColumn.
func chooseCost(f File, line int, candidates []candidate) (candidate, error) {
	none := candidate{column: noColumn}
	answer := f.Answers.Cost
	switch {
	case answer == textfile.NoCost, answer == "" && len(candidates) == 0:
		return none, nil
	case answer == "" && len(candidates) == 1:
		return candidates[0], nil
	}

	if answer != "" {
		for _, c := range candidates {
			isItsNumber := c.column != noColumn && answer == strconv.Itoa(c.column+1)
			if strings.EqualFold(answer, c.name) || isItsNumber {
				return c, nil
			}
		}
		return none, askCost(f, line, fmt.Sprintf("there are no costs under %q", answer), candidates)
	}

	for _, settling := range []vocabulary{"cost", "weight"} {
		isOther := func(c candidate) bool { return !settling.matches(c.name) }
		named := slices.DeleteFunc(slices.Clone(candidates), isOther)
		if len(named) == 1 {
			return named[0], nil
		} else if len(named) > 1 {
			break
		}
	}

	var labels []string
	for _, c := range candidates[:min(len(candidates), maxChoices)] {
		labels = append(labels, c.label())
	}
	return none, askCost(f, line, "the numbers in "+words.List(labels)+" could each be the costs", candidates)
}

// maxChoices is as many as a question offers.
const maxChoices = 12

func askCost(f File, line int, why string, candidates []candidate) error {
	question := textfile.Question{Topic: textfile.Cost, Why: why, Ask: "Which is the cost?"}
	for i, c := range candidates[:min(len(candidates), maxChoices)] {
		isNamesake := func(other candidate) bool { return strings.EqualFold(other.name, c.name) }
		if c.column != noColumn && slices.ContainsFunc(candidates[:i], isNamesake) {
			c.name = "" // only its number tells it apart
		}
		question.Choices = append(question.Choices, textfile.Choice{Label: c.label(), Answer: c.answer()})
	}
	question.Choices = append(question.Choices, textfile.Choice{Label: "Each arc costs 1", Answer: textfile.NoCost})
	return f.Ask(line, question)
}
