package class

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"searchlab/game/homework"
	"searchlab/game/homework/grader"
	"searchlab/game/python"
)

// Points say what checks are worth, by their names. A check that is not there is worth 1.
type Points map[string]float64

// ParsePoints reads text such as "dfs=3,uniformCostSearch=2".
func ParsePoints(text string) (Points, error) {
	const mostPoints = 1e6

	points := Points{}
	for item := range strings.SplitSeq(text, ",") {
		item = strings.TrimSpace(item)
		if item == "" {
			continue
		}

		given, amount, _ := strings.Cut(item, "=")
		name, err := checkName(strings.TrimSpace(given))
		if err != nil {
			return nil, err
		}
		if _, repeated := points[name]; repeated {
			return nil, fmt.Errorf("%s is given twice", name)
		}

		worth, err := strconv.ParseFloat(strings.TrimSpace(amount), 64)
		if inRange := worth >= 0 && worth <= mostPoints; err != nil || !inRange {
			return nil, fmt.Errorf("%q needs a number from 0 to a million, as in %s=2", item, name)
		}
		points[name] = worth
	}
	return points, nil
}

// checkName finds a check by its own name or by the course's, in any letter case.
func checkName(given string) (string, error) {
	longNames := map[string]string{
		"depthfirstsearch":         "dfs",
		"breadthfirstsearch":       "bfs",
		"uniformcostsearch":        "ucs",
		"astarsearch":              "astar",
		"a*":                       "astar",
		"iterativedeepeningsearch": "ids",
		"minimaxagent":             "minimax",
		"alphabetaagent":           "alphabeta",
		"alpha-beta":               "alphabeta",
		"expectimaxagent":          "expectimax",
	}
	plain := python.PlainName(given)

	for _, name := range grader.CheckNames() {
		if python.PlainName(name) == plain || name == longNames[plain] {
			return name, nil
		}
	}
	return "", fmt.Errorf("there is no check %q: choose from %s", given, strings.Join(grader.CheckNames(), ", "))
}

// Worth returns the most that a check can earn.
func (p Points) Worth(check homework.Check) float64 {
	if check.Supplied {
		return 0
	}
	for name, worth := range p {
		if python.PlainName(name) == python.PlainName(check.Name) { // the file may be in snake_case
			return worth
		}
	}
	return 1
}

// Earned returns the score for a check, or nil if it is untested.
func (p Points) Earned(check homework.Check) *float64 {
	switch {
	case check.Verdict == homework.Untested:
		return nil
	case check.Verdict == homework.Right || check.CausedBy != "":
		return new(p.Worth(check))
	case check.Verdict == homework.Wasteful:
		return new(p.Worth(check) / 2)
	}
	return new(0.0)
}

// A Mark is a score, and the most that it could have been.
type Mark struct {
	Score *float64 `json:"score"` // nil if a person must look
	OutOf float64  `json:"out_of"`
}

func zeroMark() Mark { return Mark{Score: new(0.0)} }

func (m Mark) plus(other Mark) Mark {
	sum := Mark{OutOf: rounded(m.OutOf + other.OutOf)}
	if m.Score != nil && other.Score != nil {
		sum.Score = new(rounded(*m.Score + *other.Score))
	}
	return sum
}

// rounded makes 0.1 + 0.2 come to 0.3.
func rounded(points float64) float64 { return math.Round(points*1e6) / 1e6 }

func formatPoints(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }

// Sentence gives the mark to a reader.
func (m Mark) Sentence() string {
	if m.Score == nil {
		return "There is no score, because not everything could be tested. A person must look."
	}
	return fmt.Sprintf("The score is %s out of %s.", formatPoints(*m.Score), formatPoints(m.OutOf))
}
