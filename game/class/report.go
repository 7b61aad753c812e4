package class

import (
	"cmp"
	"slices"

	"searchlab/game/homework"
)

// A Report sums up a class.
type Report struct {
	Graded    int       `json:"graded"`  // files
	Passing   int       `json:"passing"` // of those files
	Results   []Result  `json:"results"`
	Skipped   []Absence `json:"skipped"`
	Common    []Fault   `json:"common"`
	NotMarked []Absence `json:"not_marked,omitempty"` // because the marking was stopped
	Ignored   []string  `json:"ignored,omitempty"`

	Incomplete []Shortfall `json:"incomplete,omitempty"`
}

// A Shortfall is a student who left out some of the homework, with their total for all of it.
type Shortfall struct {
	Absence
	Mark
}

// An Absence is a student who lacks a result.
type Absence struct {
	Student string `json:"student"`
	ID      string `json:"id"`
	File    string `json:"file"`
	Reason  string `json:"reason"`
}

// A Fault is one way in which a check failed, and the students for whom it did.
type Fault struct {
	Check    string           `json:"check"`
	Verdict  homework.Verdict `json:"verdict"`
	Brief    string           `json:"brief"`
	Count    int              `json:"count"`
	Students []string         `json:"students"`

	// Diagnosis is that of all these students, if they have one. Brief is then the first student's.
	Diagnosis string `json:"diagnosis,omitempty"`

	Example homework.Check `json:"-"` // the first student's
}

// Headline says what all of a fault's students have in common. No two faults of a class share one.
func (f Fault) Headline() string {
	subject := f.Check
	if f.Verdict == homework.Wasteful && f.Diagnosis != "" { // one cause can lead to either verdict
		subject += " is wasteful"
	}
	return subject + ": " + cmp.Or(f.Diagnosis, f.Brief)
}

const stoppedReason = "This student was not marked, because the marking was stopped."

// NewReport sums up some rows. ignored is the Download's.
func NewReport(rows []Row, ignored []string) Report {
	report := Report{Results: []Result{}, Skipped: []Absence{}, Ignored: ignored}
	for _, row := range rows {
		absence := Absence{Student: row.Student.Name, ID: row.Student.ID, File: row.Student.Path}
		switch {
		case !row.Done:
			absence.Reason = stoppedReason
			report.NotMarked = append(report.NotMarked, absence)
		case len(row.Results) == 0:
			absence.Reason = row.Skipped
			report.Skipped = append(report.Skipped, absence)
		case len(row.Gaps) > 0:
			absence.Reason = row.whatIsMissing()
			report.Incomplete = append(report.Incomplete, Shortfall{absence, row.Total()})
		}
		report.Results = append(report.Results, row.Results...)
	}

	report.Graded = len(report.Results)
	for _, result := range report.Results {
		if result.Passed {
			report.Passing++
		}
	}
	report.Common = commonFaults(report.Results)
	return report
}

// AllPass reports whether every student has all their results, and those passed.
func (r Report) AllPass() bool {
	return r.Passing == r.Graded && len(r.Skipped)+len(r.NotMarked)+len(r.Incomplete) == 0
}

// commonFaults lists the faults, with the most frequent first.
func commonFaults(results []Result) []Fault {
	type kind struct {
		check   string
		verdict homework.Verdict
		fault   string
	}

	faults := []Fault{}
	places := map[kind]int{}
	for _, result := range results {
		for _, check := range result.InOrder {
			if check.Verdict == homework.Right {
				continue
			}

			key := kind{check.Name, check.Verdict, cmp.Or(check.Diagnosis, check.Brief)}
			if _, known := places[key]; !known {
				places[key] = len(faults)
				faults = append(faults, Fault{
					Check:     check.Name,
					Verdict:   check.Verdict,
					Brief:     check.Brief,
					Diagnosis: check.Diagnosis,
					Example:   check,
				})
			}
			fault := &faults[places[key]]
			fault.Count++
			fault.Students = append(fault.Students, result.Student)
		}
	}

	slices.SortStableFunc(faults, func(a, b Fault) int { return b.Count - a.Count })
	return faults
}
