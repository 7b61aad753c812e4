package tab

import (
	"cmp"
	"reflect"

	"searchlab/game/config"
)

// AsItStands returns a Spec that opens a tab just as it is now, paused at its present step.
func AsItStands(s Scene) config.Spec {
	spec := s.Save()
	if replayer, ok := s.(Replayer); ok {
		spec = replayer.WithScript(spec)
	}
	spec.Step = cmp.Or(spec.Step, config.PausedAtStart)
	return spec
}

// ForNextLaunch is AsItStands, unless a flag has made a setting that no control could clear.
// Such a setting is for one launch, and the tab's progress goes with it.
func ForNextLaunch(s Scene) config.Spec {
	spec := s.Save()
	cameWithProblem := s.History().Loan != nil
	if cleared := withoutHidden(s, spec); !cameWithProblem && !reflect.DeepEqual(cleared, spec) {
		return cleared.WithoutProgress()
	}

	if _, isBook := s.(Book); isBook { // its script is the user's deck, which the settings hold already
		return spec
	}
	return AsItStands(s)
}

// withoutHidden clears the settings that only a flag or a demo can make.
func withoutHidden(s Scene, spec config.Spec) config.Spec {
	spec.MaxNodes = 0
	spec.Ghosts = nil
	if f, ok := s.(Forgetter); ok {
		return f.Forget(spec)
	}
	return spec
}

// Keep returns the settings that go on from a tab's problem to its next: those that the user has chosen.
func Keep(s Scene) config.Spec {
	if settings := s.History().Settings; settings != nil { // which saves writing out a large problem
		return forNextProblem(s, *settings)
	}
	return forNextProblem(s, s.Save())
}

func forNextProblem(s Scene, spec config.Spec) config.Spec {
	spec = withoutHidden(s, s.History().Loan.Return(spec)).WithoutProblem()
	if spec.You.Searches() || spec.You == config.Ghost { // a part that the user had in the last problem
		spec.You = ""
	}
	return spec
}

// WithProblem keeps a Spec's settings for another problem.
func WithProblem(spec config.Spec, name, text string) config.Spec {
	spec = spec.WithoutProblem()
	spec.Problem = name
	spec.Text = text
	return spec
}
