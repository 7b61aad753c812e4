package class

import (
	"encoding/json"
	"strings"

	"searchlab/game/homework"
	"searchlab/game/textfile"
)

type gradescopeResults struct {
	Score  *float64         `json:"score,omitempty"`
	Output string           `json:"output,omitempty"`
	Tests  []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name     string   `json:"name"`
	Score    *float64 `json:"score,omitempty"`
	MaxScore float64  `json:"max_score"`
	Status   string   `json:"status,omitempty"`
	Output   string   `json:"output"`
}

// Gradescope returns a result as that site's results.json. What is untested has no score and
// no status there, and then the whole has no score either: a 0 would be a false mark.
func Gradescope(result Result, points Points) []byte {
	shared := result.sharedNotes()
	lines := append([]string{result.Error}, shared...)
	if result.Score == nil {
		lines = append(lines, result.Sentence())
	}
	results := gradescopeResults{
		Score:  result.Score,
		Output: textfile.Printable(strings.TrimSpace(strings.Join(lines, "\n"))),
		Tests:  []gradescopeTest{},
	}

	for _, check := range result.InOrder {
		results.Tests = append(results.Tests, gradescopeTest{
			Name:     check.Function,
			Score:    points.Earned(check),
			MaxScore: points.Worth(check),
			Status:   gradescopeStatus(check.Verdict),
			Output:   textfile.Printable(describe(check, shared)),
		})
	}

	data, _ := json.MarshalIndent(results, "", "\t") // it is plain data
	return append(data, '\n')
}

func gradescopeStatus(verdict homework.Verdict) string {
	switch verdict {
	case homework.Right:
		return "passed"
	case homework.Untested:
		return ""
	}
	return "failed"
}
