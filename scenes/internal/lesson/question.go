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
	kind   questionKind
	query  []string
	rivals []string // the settings that a|b|c stands for
}

// A questionKind is the first word of an answer: line, unless that names a fact.
type questionKind string

const (
	noQuestion questionKind = ""
	askFact    questionKind = "fact"
	askNext    questionKind = "next"
	askOrder   questionKind = "order"
	askCuts    questionKind = "cuts"
	askHolds   questionKind = "holds"
	askWhich   questionKind = "which"
	askLeast   questionKind = "least"
	askMost    questionKind = "most"
)

// mostSteps is how far a question follows a search, one step at a time.
const mostSteps = 100_000

func parseQuestion(line []string) (question, error) {
	if len(line) == 0 {
		return question{}, errors.New("answer: needs a fact")
	}

	q := question{kind: questionKind(strings.ToLower(line[0])), query: line[1:]}
	switch q.kind {
	case askNext, askOrder, askCuts:
		return q, nil
	case askHolds:
		if len(q.query) != 1 || !slices.Contains([]string{"reach", "eat", "scared"}, q.query[0]) {
			return q, errors.New("holds takes reach, eat or scared")
		}
		return q, nil
	case askLeast, askMost, askWhich:
		return q.withRivals(line[len(line)-1])
	}
	return question{kind: askFact, query: line}, checkQuery(line)
}

// withRivals takes the last word of the line, such as algo=dfs|bfs, out of the query.
func (q question) withRivals(last string) (question, error) {
	name, values, _ := strings.Cut(last, "=")
	for value := range strings.SplitSeq(values, "|") {
		q.rivals = append(q.rivals, name+"="+value)
	}
	if len(q.rivals) < 2 {
		return q, fmt.Errorf("%s must end with a choice such as algo=dfs|bfs", q.kind)
	}

	q.query = q.query[:len(q.query)-1]
	if _, err := apply(config.Spec{}, q.rivals); err != nil || q.kind == askWhich {
		return q, err
	}
	return q, checkQuery(q.query)
}

// Work fills in a page's facts, and works out the answer to its question. That may take long, and
// it fails if ctx ends. With an error, the Sheet still holds the Page.
func (p Page) Work(ctx context.Context, l *lab.Lab) (Sheet, error) {
	e := engine{ctx, l, p.oldProblem}
	s := Sheet{Page: p, reasons: map[string]string{}}
	s.slips = slices.Clone(p.slips)
	if err := e.fillIn(&s); err != nil || p.question.kind == noQuestion {
		return s, err
	}

	if err := e.solve(&s); err != nil {
		return s, err
	}
	err := e.foreseeSlips(&s)
	return s, err
}

// fillIn replaces the facts in all of a sheet's texts.
func (e engine) fillIn(s *Sheet) (err error) {
	fact := func(query []string) (string, error) { return e.fact(s.Spec, query) }
	if s.Text, err = fillText(s.Text, fact); err != nil {
		return err
	}

	texts := []*string{&s.Ask, &s.Hint, &s.Then, &s.Formula}
	for i := range s.slips {
		texts = append(texts, &s.slips[i].reason)
	}
	for _, text := range texts {
		if *text, err = fill(*text, fact); err != nil {
			return err
		}
	}
	return nil
}

// solve gives a sheet its answer, or its choices.
func (e engine) solve(s *Sheet) (err error) {
	switch q := s.question; q.kind {
	case askNext:
		s.Choices, err = e.next(s.Spec)
	case askOrder:
		err = e.order(s)
	case askCuts:
		err = cuts(s)
	case askHolds:
		s.Ticks, err = e.holds(s.Spec, q.query[0])
	case askWhich:
		s.Choices, err = e.which(s.Spec, q.rivals)
	case askLeast, askMost:
		s.Choices, err = e.extreme(s.Spec, q)
	case askFact:
		err = e.plain(s, q.query)
	}
	return err
}

// foreseeSlips files the reason of each wrong: line under the answer that it explains.
func (e engine) foreseeSlips(s *Sheet) (err error) {
	for _, slip := range s.slips {
		if query := splitWords(slip.answer); checkQuery(query) == nil {
			if slip.answer, err = e.fact(s.Spec, query); err != nil {
				return err
			}
		}
		s.reasons[canonical(slip.answer)] = slip.reason
	}
	return nil
}

// plain asks for one fact. Any other number about the same run is a likely slip.
func (e engine) plain(s *Sheet, query []string) error {
	const largestGuess = 3 // so small a number is more likely a guess than another fact
	name := strings.ToLower(query[0])
	facts, err := e.facts(s.Spec, query)
	s.answer = facts[name]
	s.Prompt = "a number"

	for _, value := range choicesOf(name) {
		label := words.Sentence(strings.ReplaceAll(value, "-", " "))
		s.Choices = append(s.Choices, Choice{Label: label, Right: value == s.answer})
	}

	for _, other := range []string{"cost", "steps", "generated", "expanded", "explored", "nodes"} {
		if value := facts[other]; number(value) > largestGuess {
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
	r.Advance(min(spec.Step, mostSteps) + 1)
	if r.Steps() <= spec.Step || spec.Step < 0 {
		return nil, fmt.Errorf("the search has no step after step %d", spec.Step)
	}

	const mostOffered = 8
	now, next := r.At(spec.Step), r.At(spec.Step+1).Current
	titles := map[string]string{r.Label(next): r.Title(next)}
	for _, id := range now.Next(mostOffered) {
		titles[r.Label(id)] = r.Title(id)
	}

	for _, state := range slices.Sorted(maps.Keys(titles)) {
		choices = append(choices, Choice{
			Label:  titles[state],
			State:  state,
			Right:  state == r.Label(next),
			Reason: r.WhyNot(spec.Step, state),
		})
	}
	return choices, nil
}

// which takes as right any rival that explores in the same order as the search on show.
func (e engine) which(spec config.Spec, rivals []string) (choices []Choice, err error) {
	for _, rival := range rivals {
		other, _ := e.apply(spec, []string{rival}) // parseQuestion has checked it
		shown, shownErr := e.search(spec, search.NoHistory)
		r, err := e.search(other, search.NoHistory)
		if err := cmp.Or(shownErr, err); err != nil {
			return nil, err
		}

		c := Choice{Label: e.title(rival), Right: stepsAlike(shown, r)}
		if !c.Right {
			c.Reason = fmt.Sprintf("%s would pick a different node at step %d. %s", c.Label, r.Steps(), itDoes(r))
		}
		choices = append(choices, c)
	}
	return choices, nil
}

// stepsAlike steps two searches together, and stops them at the first step at which they differ.
func stepsAlike(a, b *run.Run) bool {
	for !a.Done() && !b.Done() && a.Steps() < mostSteps {
		a.Step()
		b.Step()
		if a.Label(a.Now().Current) != b.Label(b.Now().Current) {
			return false
		}
	}
	return true
}

// extreme asks for which rival a fact is the least, or the most.
func (e engine) extreme(spec config.Spec, q question) (choices []Choice, err error) {
	best, beyond := slices.Min[[]float64], "lower"
	if q.kind == askMost {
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
