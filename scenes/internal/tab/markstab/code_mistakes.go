package markstab

import (
	"searchlab/game/class"
	"searchlab/game/config"
	"searchlab/game/homework"
)

// codeMistakes leaves out what is missing or untested, since neither is a mistake to teach from.
//
// A check's Reason may quote what a student's code returned or raised, so no mistake holds it.
// The Brief, the Diagnosis and the case are all our own.
func codeMistakes(report class.Report) (mistakes []mistake) {
	for _, fault := range report.Common {
		if !fault.Example.Faulty() {
			continue
		}

		m := mistake{headline: fault.Headline(), count: fault.Count, example: caseOf(fault.Example)}
		if m.example.Scene != "" {
			m.lesson = "This small case shows the mistake. What should " + fault.Check + " do here?"
		}
		mistakes = append(mistakes, m)
	}
	return mistakes
}

// caseOf opens a check's failing case with our own search on it, at the start.
// It is the zero Spec if no scene can show the case.
func caseOf(check homework.Check) (spec config.Spec) {
	if check.Exhibit == nil {
		return spec
	}

	spec = check.Exhibit.Case(check.Counterexample)
	if spec.Scene != "" {
		spec.Step = config.PausedAtStart
	}
	return spec
}
