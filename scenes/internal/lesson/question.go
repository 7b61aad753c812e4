package lesson

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/lab"
	"searchlab/scenes/internal/games"
)

// A Sheet is a page with its facts filled in and its question worked out.
type Sheet struct {
	Page
	Choices []Choice // if the answer is not a number to type
	number  string
}

// A Choice is one answer on offer.
type Choice struct {
	Label  string
	Right  bool
	Reason string // why it is wrong
}

// parseQuestion splits an answer: line into its kind, its query, and the rivals: the settings that a|b|c stands for.
func parseQuestion(line []string) (kind string, query, rivals []string, err error) {
	kind, query = strings.ToLower(line[0]), line[1:]
	switch kind {
	case "next":
		return kind, nil, nil, nil
	case "least", "most", "which":
	default:
		return "", line, nil, checkQuery(line)
	}
	name, values, _ := strings.Cut(line[len(line)-1], "=")
	for value := range strings.SplitSeq(values, "|") {
		rivals = append(rivals, name+"="+value)
	}
	if len(rivals) < 2 {
		return kind, nil, nil, fmt.Errorf("%s must end with a choice such as algo=dfs|bfs", kind)
	}
	_, err = apply(lab.Spec{}, rivals)
	query = query[:len(query)-1]
	if kind != "which" {
		err = cmp.Or(err, checkQuery(query))
	}
	return kind, query, rivals, err
}

// Work fills in a page.
func (p Page) Work(ctx context.Context, l *lab.Lab) (s Sheet, err error) {
	e := engine{ctx, l}
	s.Page = p
	for _, text := range []*string{&s.Text, &s.Ask, &s.Hint, &s.Then} {
		if *text, err = fill(*text, func(query []string) (string, error) { return e.fact(p.Spec, query) }); err != nil {
			return s, err
		}
	}
	if p.question == nil {
		return s, nil
	}
	switch kind, query, rivals, _ := parseQuestion(p.question); kind {
	case "next":
		s.Choices, err = e.next(p.Spec)
	case "which":
		s.Choices, err = e.which(p.Spec, rivals)
	case "least", "most":
		s.Choices, err = e.extreme(p.Spec, kind, query, rivals)
	default:
		s.number, err = e.fact(p.Spec, query)
		for _, value := range choicesOf(strings.ToLower(query[0])) {
			s.Choices = append(s.Choices, Choice{
				Label: lab.Sentence(strings.ReplaceAll(value, "-", " ")),
				Right: value == s.number,
			})
		}
	}
	return s, err
}

// next offers the states on the frontier.
func (e engine) next(spec lab.Spec) (choices []Choice, err error) {
	r, err := e.search(spec, search.KeepDropped)
	if err != nil {
		return nil, err
	}
	r.Advance(min(spec.Step, 100_000) + 1)
	if r.Steps() <= spec.Step || spec.Step < 0 {
		return nil, fmt.Errorf("the search has no step after step %d", spec.Step)
	}
	f, next := r.At(spec.Step), r.Label(r.At(spec.Step+1).Current)
	titles := map[string]string{next: r.Title(r.At(spec.Step + 1).Current)}
	for _, id := range f.Next(8) {
		titles[r.Label(id)] = r.Title(id)
	}
	for _, label := range slices.Sorted(maps.Keys(titles)) {
		choices = append(choices, Choice{titles[label], label == next, r.WhyNot(spec.Step, label)})
	}
	return choices, nil
}

// which takes as right any rival that explores in the same order as the search on show.
func (e engine) which(spec lab.Spec, rivals []string) (choices []Choice, err error) {
	for _, rival := range rivals {
		other, _ := apply(spec, []string{rival})
		shown, shownErr := e.search(spec, search.NoHistory)
		r, err := e.search(other, search.NoHistory)
		if err := cmp.Or(shownErr, err); err != nil {
			return nil, err
		}
		c := Choice{Label: e.title(rival), Right: true}
		for c.Right && !shown.Done() && !r.Done() && shown.Steps() < 100_000 {
			shown.Step()
			r.Step()
			if seen, would := shown.Label(shown.Now().Current), r.Label(r.Now().Current); seen != would {
				c.Right, c.Reason = false, fmt.Sprintf("%s would take another cell at step %d.", c.Label, r.Steps())
			}
		}
		choices = append(choices, c)
	}
	return choices, nil
}

func (e engine) extreme(spec lab.Spec, kind string, query, rivals []string) (choices []Choice, err error) {
	best, beyond := slices.Min[[]float64], "less"
	if kind == "most" {
		best, beyond = slices.Max, "more"
	}
	var values []float64
	for _, rival := range rivals {
		text, err := e.fact(spec, append(slices.Clone(query), rival))
		if err != nil {
			return nil, err
		}
		values = append(values, number(text))
		fact := lab.Sentence(e.phrase([]string{query[0], rival}))
		reason := fmt.Sprintf("%s is %s, and for another it is %s.", fact, text, beyond)
		choices = append(choices, Choice{Label: e.title(rival), Reason: reason})
	}
	for i, value := range values {
		choices[i].Right = value == best(values)
	}
	return choices, nil
}

// title names the value of a setting as the window does.
func (e engine) title(setting string) string {
	_, value, _ := strings.Cut(setting, "=")
	names := slices.Concat(e.lab.AllHeuristics(), games.TreeAlgorithms(), lab.RepeatChecks())
	for _, a := range e.lab.Algorithms {
		names = append(names, a.Describe())
	}
	for _, a := range e.lab.Agents {
		names = append(names, a.Describe())
	}
	info, _ := lab.Find(names, "", value)
	return cmp.Or(info.Title, value)
}

// number reads one as people write it, such as 34,304 or 67 × 2^9, or gives NaN.
func number(text string) float64 {
	product := 1.0
	for factor := range strings.SplitSeq(strings.NewReplacer(",", "", " ",
		"", "−", "-", "∞", "inf", "×", "*", "x", "*").Replace(text), "*") {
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

// Mark takes a typed number or a choice's label. If it is wrong, it says what can be said without giving the answer.
func (s Sheet) Mark(answer string) (right bool, reason string) {
	chosen := slices.IndexFunc(s.Choices, func(c Choice) bool { return c.Label == answer })
	switch typed, want := number(answer), number(s.number); {
	case chosen >= 0:
		right, reason = s.Choices[chosen].Right, s.Choices[chosen].Reason
	case math.IsNaN(typed):
		return false, "Type a number."
	case typed < want:
		reason = "It is more than that."
	default:
		right, reason = typed == want, "It is less than that."
	}
	return right, strings.TrimSpace("No. " + strings.TrimSpace(reason+" "+s.Hint))
}

// phrase words a query: the path cost for BFS.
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
		"peak":       "the largest frontier",
		"memory":     "the number of nodes in memory",
		"nodes":      "the number of positions examined",
		"skipped":    "the number of leaves skipped",
		"value":      "the value with best play",
		"admissible": "the verdict on admissibility",
		"consistent": "the verdict on consistency",
	}[fact], strconv.Quote(fact))
	if len(query) > 1 && !strings.HasSuffix(query[1], "="+e.title(query[1])) {
		text += " for " + e.title(query[1])
	}
	return text
}
