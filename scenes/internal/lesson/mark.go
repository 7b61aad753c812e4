package lesson

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/algo"
	"searchlab/game/match"
	"searchlab/game/textfile"
	"searchlab/game/words"
)

// Answer returns the right answer as the page shows it. A task has none.
func (s Sheet) Answer() string {
	var right []string
	for _, c := range s.Choices {
		if c.Right {
			right = append(right, c.Label)
		}
	}
	for _, t := range s.Ticks {
		if t.needed {
			right = append(right, strings.ToLower(t.Label))
		}
	}
	return cmp.Or(words.List(right), s.answer)
}

// canonical makes two ways of writing one answer the same.
func canonical(answer string) string {
	if n := number(answer); !math.IsNaN(n) {
		return words.Number(n)
	}
	return strings.ToLower(strings.ReplaceAll(answer, "-", " "))
}

// Mark takes what was typed, or a choice's label. If that is wrong it says why, but not the answer.
func (s Sheet) Mark(answer string) (right bool, reason string) {
	chosen := slices.IndexFunc(s.Choices, func(c Choice) bool { return c.Label == answer })
	switch typed, want := number(answer), number(s.answer); {
	case s.judge != nil:
		reason = s.judge(answer)
		return reason == "", reason
	case chosen >= 0:
		right, reason = s.Choices[chosen].Right, s.Choices[chosen].Reason
	case s.Choices != nil:
		return false, "That is not one of the choices."
	case math.IsNaN(typed):
		return false, "Type a number."
	case typed < want:
		reason = "The answer is more than " + words.Number(typed) + "."
	default:
		right = typed == want
		reason = "The answer is less than " + words.Number(typed) + "."
	}

	foreseen := s.reasons[canonical(answer)]
	reason = cmp.Or(foreseen, strings.TrimSpace(reason+" "+s.Hint))
	return right, strings.TrimSpace("Not quite. " + reason)
}

// number reads one as people write it, such as 34,304 or 67 × 2^9, or gives NaN.
func number(text string) float64 {
	product := 1.0
	plain := strings.NewReplacer(",", "", " ", "", "∞", "inf", "×", "*", "x", "*").Replace(textfile.Clean(text))
	for factor := range strings.SplitSeq(plain, "*") {
		base, exponent, _ := strings.Cut(factor, "^")
		x, baseErr := strconv.ParseFloat(base, 64)
		power, powerErr := strconv.ParseFloat(cmp.Or(exponent, "1"), 64)
		if baseErr != nil || powerErr != nil {
			return math.NaN()
		}
		product *= math.Pow(x, power)
	}
	return product
}

// phrase puts a query into words, such as "the path cost for BFS".
func (e engine) phrase(query []string) string {
	fact := strings.ToLower(query[0])
	text := cmp.Or(map[string]string{
		"cost":       "the path cost",
		"steps":      "the number of steps",
		"status":     "the result",
		"outcome":    "the outcome",
		"explored":   "the number of nodes explored",
		"expanded":   "the number of nodes expanded",
		"generated":  "the number of nodes generated",
		"peak":       "the largest size of the frontier",
		"memory":     "the number of nodes in memory",
		"nodes":      "the number of positions examined",
		"skipped":    "the number of leaves skipped",
		"move":       "the number of the best move",
		"value":      "the value with best play",
		"admissible": `the answer to "Is h admissible?"`,
		"consistent": `the answer to "Is h consistent?"`,
	}[fact], strconv.Quote(fact))
	if len(query) > 1 && !strings.HasSuffix(query[1], "="+e.title(query[1])) {
		text += " for " + e.title(query[1])
	}
	return text
}

// title names the value of a setting as the window does.
func (e engine) title(setting string) string {
	_, value, _ := strings.Cut(setting, "=")
	names := slices.Concat(e.lab.AllHeuristics(), match.TreeAlgorithms(), algo.RepeatChecks())
	for _, a := range e.lab.Algorithms {
		names = append(names, a.Describe())
	}
	for _, a := range e.lab.Agents {
		names = append(names, a.Describe())
	}
	info, _ := words.Lookup(names, value)
	return cmp.Or(info.Title, value)
}
