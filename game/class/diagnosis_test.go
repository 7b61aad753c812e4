package class

import (
	"strings"
	"testing"

	"searchlab/game/homework"
)

func TestADiagnosisIsPrintedAndCounted(t *testing.T) {
	const diagnosis = "Your code leaves h out of the priority."
	resultWith := func(brief, diagnosis string) Result {
		walk := homework.Walkthrough{Steps: []homework.Step{{Line: 3}, {Line: 26}}, FirstWrong: 1, Seen: "It is seen."}
		check := homework.Check{Name: "astar", Verdict: homework.Wrong, Brief: brief, Reason: "It is long."}
		check.Diagnosis = diagnosis
		check.Walkthrough = walk
		return Result{InOrder: []homework.Check{check}}
	}

	first := resultWith("long", diagnosis)
	if want := diagnosis + "\n  Where to look, at line 26: It is seen.\n"; !strings.Contains(first.Text(), want) {
		t.Error(first.Text())
	}
	if got := first.worstFault(); got != "astar: "+diagnosis+" It is long." {
		t.Error(got)
	}

	common := commonFaults([]Result{resultWith("long", ""), first, resultWith("out of order", diagnosis)})
	if len(common) != 2 || common[0].Diagnosis != diagnosis || common[0].Count != 2 || common[1].Diagnosis != "" {
		t.Fatalf("%+v", common)
	}
	for i, want := range []string{"astar: " + diagnosis, "astar: long"} {
		if fault := common[i]; fault.Headline() != want || fault.Example.Diagnosis != fault.Diagnosis {
			t.Errorf("%q has the example %+v", fault.Headline(), fault.Example)
		}
	}
}

func TestTheReasonIsTheWorstFault(t *testing.T) {
	result := newResult("search.py", []homework.Check{
		{Name: "dfs", Verdict: homework.Wasteful, Reason: "It repeats."},
		{Name: "bfs", Verdict: homework.Missing, Reason: "It is not there."},
		{Name: "ucs", Verdict: homework.Wrong, Reason: "It costs too much."},
		{Name: "astar", Verdict: homework.Wrong, Reason: "It crashes."},
	}, nil, nil)
	if got := (Row{Done: true, Results: []Result{result}}).Reason(); got != "ucs: It costs too much." {
		t.Error(got)
	}
}
