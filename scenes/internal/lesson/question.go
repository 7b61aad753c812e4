package lesson

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"searchlab/ai/search"
	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/run"
	"searchlab/game/words"
)

// A Sheet is a page with its facts filled in and its question worked out.
type Sheet struct {
	Page
	Choices []Choice // if the answer is not a number to type
	Ticks   []Tick   // if it is some things to tick
	Prompt  string   // or else what to type

	answer  string
	reasons map[string]string               // for wrong answers that are foreseen, by their values
	judge   func(typed string) (why string) // for an answer that is a list; "" if it is right
}

// A Choice is one answer on offer.
type Choice struct {
	Label  string
	State  string // that it stands for, if the question is which is next
	Right  bool
	Reason string // why it is wrong
}

// A question is an answer: line.
type question struct {
	kind   string // fact, or else the line's first word; "" if the page has none
	query  []string
	rivals []string // the settings that a|b|c stands for
}

func parseQuestion(line []string) (q question, err error) {
	if len(line) == 0 {
		return q, errors.New("answer: needs a fact")
	}
	q = question{kind: strings.ToLower(line[0]), query: line[1:]}
	switch q.kind {
	case "next", "order", "cuts":
		return q, nil
	case "holds":
		if len(q.query) != 1 || !slices.Contains([]string{"reach", "eat", "scared"}, q.query[0]) {
			err = errors.New("holds takes reach, eat or scared")
		}
		return q, err
	case "least", "most", "which":
	default:
		return question{kind: "fact", query: line}, checkQuery(line)
	}
	name, values, _ := strings.Cut(line[len(line)-1], "=")
	for value := range strings.SplitSeq(values, "|") {
		q.rivals = append(q.rivals, name+"="+value)
	}
	if len(q.rivals) < 2 {
		return q, fmt.Errorf("%s must end with a choice such as algo=dfs|bfs", q.kind)
	}
	_, err = apply(config.Spec{}, q.rivals)
	q.query = q.query[:len(q.query)-1]
	if q.kind != "which" {
		err = cmp.Or(err, checkQuery(q.query))
	}
	return q, err
}

// Work fills in a page.
func (p Page) Work(ctx context.Context, l *lab.Lab) (s Sheet, err error) {
	e := engine{ctx, l, p.oldProblem}
	s.Page = p
	s.slips, s.reasons = slices.Clone(p.slips), map[string]string{}
	fact := func(query []string) (string, error) { return e.fact(p.Spec, query) }
	if s.Text, err = fillText(s.Text, fact); err != nil {
		return s, err
	}
	texts := []*string{&s.Ask, &s.Hint, &s.Then, &s.Formula}
	for i := range s.slips {
		texts = append(texts, &s.slips[i].reason)
	}
	for _, text := range texts {
		if *text, err = fill(*text, fact); err != nil {
			return s, err
		}
	}
	switch q := p.question; q.kind {
	case "":
		return s, nil
	case "next":
		s.Choices, err = e.next(p.Spec)
	case "order":
		err = e.order(&s)
	case "cuts":
		err = cuts(&s)
	case "holds":
		s.Ticks, err = e.holds(p.Spec, q.query[0])
	case "which":
		s.Choices, err = e.which(p.Spec, q.rivals)
	case "least", "most":
		s.Choices, err = e.extreme(p.Spec, q)
	default:
		err = e.plain(&s, q.query)
	}
	for _, slip := range s.slips {
		if query := splitWords(slip.answer); err == nil && checkQuery(query) == nil {
			slip.answer, err = e.fact(p.Spec, query)
		}
		s.reasons[canonical(slip.answer)] = slip.reason
	}
	return s, err
}

// plain asks for one fact. Any other number about the same run is a likely slip.
func (e engine) plain(s *Sheet, query []string) error {
	name := strings.ToLower(query[0])
	facts, err := e.facts(s.Spec, query)
	s.answer, s.Prompt = facts[name], "a number"
	for _, value := range choicesOf(name) {
		label := words.Sentence(strings.ReplaceAll(value, "-", " "))
		s.Choices = append(s.Choices, Choice{Label: label, Right: value == s.answer})
	}
	for _, other := range []string{"cost", "steps", "generated", "expanded", "explored", "nodes"} {
		if value := facts[other]; number(value) > 3 {
			given, asked := e.phrase([]string{other}), e.phrase([]string{name})
			s.reasons[canonical(value)] = fmt.Sprintf("%s is %s. The question asks for %s.", value, given, asked)
		}
	}
	return err
}

// next offers the states on the frontier.
func (e engine) next(spec config.Spec) (choices []Choice, err error) {
	r, err := e.search(spec, search.KeepDropped)
	if err != nil {
		return nil, err
	}
	r.Advance(min(spec.Step, 100_000) + 1)
	if r.Steps() <= spec.Step || spec.Step < 0 {
		return nil, fmt.Errorf("the search has no step after step %d", spec.Step)
	}
	now, next := r.At(spec.Step), r.At(spec.Step+1).Current
	titles := map[string]string{r.Label(next): r.Title(next)}
	for _, id := range now.Next(8) {
		titles[r.Label(id)] = r.Title(id)
	}
	for _, label := range slices.Sorted(maps.Keys(titles)) {
		choices = append(choices, Choice{titles[label], label, label == r.Label(next), r.WhyNot(spec.Step, label)})
	}
	return choices, nil
}

// which takes as right any rival that explores in the same order as the search on show.
func (e engine) which(spec config.Spec, rivals []string) (choices []Choice, err error) {
	for _, rival := range rivals {
		other, _ := e.apply(spec, []string{rival})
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
				c.Right = false
				c.Reason = fmt.Sprintf("%s would pick a different node at step %d. %s", c.Label, r.Steps(), itDoes(r))
			}
		}
		choices = append(choices, c)
	}
	return choices, nil
}

// extreme asks for which rival a fact is the least, or the most.
func (e engine) extreme(spec config.Spec, q question) (choices []Choice, err error) {
	best, beyond := slices.Min[[]float64], "lower"
	if q.kind == "most" {
		best, beyond = slices.Max, "higher"
	}
	var values []float64
	for _, rival := range q.rivals {
		text, err := e.fact(spec, append(slices.Clone(q.query), rival))
		if err != nil {
			return nil, err
		}
		values = append(values, number(text))
		fact := words.Sentence(e.phrase([]string{q.query[0], rival}))
		reason := fmt.Sprintf("%s is %s. Another choice has a %s number.", fact, text, beyond)
		choices = append(choices, Choice{Label: e.title(rival), Reason: reason})
	}
	for i, value := range values {
		choices[i].Right = value == best(values)
	}
	return choices, nil
}

// itDoes gives a subject to the description of a run's search, which begins with a verb.
func itDoes(r *run.Run) string {
	first, size := utf8.DecodeRuneInString(r.Algorithm.About)
	if size == 0 {
		return ""
	}
	return "It " + string(unicode.ToLower(first)) + r.Algorithm.About[size:]
}
