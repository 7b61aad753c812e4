package host

import (
	"slices"
	"strings"

	"searchlab/game/config"
)

// Work is what the settings keep of one tab.
type Work struct {
	config.Spec
	Made    bool          `json:"made,omitempty"`    // by hand, so it exists nowhere else
	Loan    *config.Loan  `json:"loan,omitempty"`    // the settings that came with it
	Earlier []config.Spec `json:"earlier,omitempty"` // what was made before it, the oldest first
}

// SameProblem reports whether two Specs hold one problem, whatever their settings.
func SameProblem(a, b config.Spec) bool {
	return a.Text == b.Text && a.Problem == b.Problem && a.From == b.From && a.To == b.To
}

// Shelve returns a list of problems with some more at its end. The oldest go once it has 30, or 32 MB.
func Shelve(list []config.Spec, specs ...config.Spec) []config.Spec {
	const mostProblems, mostBytes = 30, 32 << 20
	for _, spec := range specs {
		isSame := func(old config.Spec) bool { return SameProblem(old, spec) }
		list = append(slices.DeleteFunc(slices.Clone(list), isSame), spec)
	}

	bytes := 0
	for i, spec := range slices.Backward(list) {
		if bytes > mostBytes || len(list)-i > mostProblems {
			return list[i+1:]
		}
		bytes += len(spec.Text)
	}
	return list
}

// mergeWork joins this window's work with the file's, which another window may have
// written. base is this window's as it was last loaded or saved.
func mergeWork(base, ours, theirs Work) Work {
	merged := ours
	merged.Earlier = Shelve(theirs.Earlier, ours.Earlier...)
	theyMadeAnother := theirs.Made && !SameProblem(theirs.Spec, base.Spec)
	switch {
	case !theyMadeAnother:
	case SameProblem(ours.Spec, base.Spec): // we have changed only the settings
		merged.Problem, merged.Text = theirs.Problem, theirs.Text
		merged.From, merged.To = theirs.From, theirs.To
		merged.MinFirst, merged.Made = theirs.MinFirst, true
	default:
		merged.Earlier = Shelve(merged.Earlier, theirs.Spec)
	}
	if ours.Made && !SameProblem(merged.Spec, ours.Spec) {
		merged.Earlier = Shelve(merged.Earlier, ours.Spec)
	}
	return merged
}

// readVersion1 converts the work of version 1, which kept one replaced drawing under a name of its own.
func readVersion1(all map[string]Work) {
	for name, w := range all {
		if !strings.HasSuffix(name, ", replaced") {
			w.Made = w.Text != "" && slices.Contains([]string{"arcade", "maze", "graph", "gametree"}, name)
			if replaced, ok := all[name+", replaced"]; ok {
				w.Earlier = []config.Spec{replaced.Spec}
			}
			all[name] = w
			delete(all, name+", replaced")
		}
	}
}
