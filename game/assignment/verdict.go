package assignment

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"searchlab/game/config"
	"searchlab/game/words"
)

// A Verdict is the marking of one answer.
type Verdict struct {
	Question Question
	Typed    string
	Right    bool
	Fault    // empty if the answer is right
}

// A Fault is the first place where an answer goes wrong.
type Fault struct {
	Mistake Mistake
	Like    Skill  // with OtherSearch: the search whose order it is
	Where   string // a sentence such as "Step 4 is wrong.", or ""
	Why     string // sentences that make sense without the answer beside them

	// Step is where to draw the question's Search or Story. For a graph it is the number of steps
	// that the answer has right. For a tree it is the number of events that show the fault.
	Step int
	// Places are what to point at: states of the Graph, or nodes of the Story. For an order they are the
	// state that the student gave, if any. For h they are a state, or the two ends of an arc.
	Places []int
}

// Reason tells the student where the answer goes wrong, and why. It is "" for a right answer.
func (f Fault) Reason() string { return strings.TrimSpace(f.Where + " " + f.Why) }

// Mark marks one answer. One that is blank or cannot be read is wrong, with a Mistake that says so.
func (q Question) Mark(typed string) Verdict {
	fault, err := q.findFault(typed)
	if err != nil {
		why := words.Sentence(err.Error()) + "."
		fault = Fault{Mistake: Unreadable, Where: "The answer cannot be read.", Why: why}
	}
	return Verdict{Question: q, Typed: typed, Right: fault.Mistake == "", Fault: fault}
}

func (q Question) findFault(typed string) (Fault, error) {
	typed, err := tidy(typed)
	if err != nil {
		return Fault{}, err
	}
	if typed == "" {
		return Fault{Mistake: Unanswered, Why: "The question has no answer."}, nil
	}

	switch q.Skill.Form() {
	case YesOrNo:
		return q.markYesOrNo(typed)
	case ValueList:
		return q.markValues(typed)
	case LeafSet:
		return q.pruning().Mark(typed)
	}
	return q.markOrder(typed)
}

const longestAnswer = 4000 // characters

// tidy gives the plainForm of an answer that is not too long.
func tidy(typed string) (string, error) {
	if utf8.RuneCountInString(typed) > longestAnswer {
		return "", fmt.Errorf("the answer is over the limit of %d characters", longestAnswer)
	}
	return plainForm(typed), nil
}

// plainForm puts an answer on one line, with the plain form of each comma, minus and arrow.
func plainForm(typed string) string {
	plain := strings.NewReplacer(
		"、", ",", "。", ".", "−", "-", "“", `"`, "”", `"`,
		"-->", "→", "->", "→", "=>", "→", "–>", "→", "—>", "→", "⇒", "→", "⟶", "→", "➔", "→", "➡", "→",
	)
	return plain.Replace(width.Fold.String(oneLine(typed)))
}

// Spec opens the question's scene at the fault. It holds nothing that the student typed, nor their ID.
func (v Verdict) Spec() config.Spec {
	spec := v.Question.Spec()
	spec.Step = v.Step
	if v.Step == 0 {
		spec.Step = config.PausedAtStart
	}
	return spec
}
