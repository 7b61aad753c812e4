package host

import (
	"testing"

	"searchlab/game/config"
)

func TestTheOldHybridKeyBecomesAParameter(t *testing.T) {
	t.Parallel()
	const saved = `{"version": 2, "best_scores": {"hybrid": 70}, "levels": {"guide-1": {"hybrid": 6, "order": 1}},
		"work": {"maze": {"hybrid": 1, "made": true, "changes": [{"hybrid": 2}], "earlier": [{"hybrid": 3}],
			"loan": {"lent": {"hybrid": 4}, "own": {"hybrid": 5}}}}}`
	s := defaultSettings()
	if err := s.read([]byte(saved)); err != nil {
		t.Fatal(err)
	}

	work := s.Work["maze"]
	specs := []config.Spec{
		work.Spec, work.Changes[0].Spec, work.Earlier[0], work.Loan.Lent, work.Loan.Own, s.Levels["guide-1"].Spec,
	}
	for i, spec := range specs {
		if got := spec.Parameters[config.HybridSize]; got != i+1 {
			t.Errorf("the size that was saved as %d is now %d", i+1, got)
		}
	}
	if !work.Made || s.BestScores["hybrid"] != 70 {
		t.Errorf("other settings have changed: %+v", s)
	}
}
