package scenes

import (
	"slices"
	"strings"

	"searchlab/game/lab"
)

// work is what the settings keep of one scene.
type work struct {
	lab.Spec
	Made    bool       `json:"made,omitempty"`    // by hand, so it exists nowhere else
	Earlier []lab.Spec `json:"earlier,omitempty"` // what was made before it, the oldest first
}

func sameProblem(a, b lab.Spec) bool {
	return a.Text == b.Text && a.Problem == b.Problem && a.From == b.From && a.To == b.To
}

// shelve adds problems to a list of them. The oldest go once it has 30, or 32 MB.
func shelve(list []lab.Spec, specs ...lab.Spec) []lab.Spec {
	for _, spec := range specs {
		spec = lab.Spec{Problem: spec.Problem, Text: spec.Text, From: spec.From, To: spec.To, MinFirst: spec.MinFirst}
		list = append(slices.DeleteFunc(slices.Clone(list), func(old lab.Spec) bool { return sameProblem(old, spec) }), spec)
	}
	bytes := 0
	for i, spec := range slices.Backward(list) {
		if bytes > 32<<20 || len(list)-i > 30 {
			return list[i+1:]
		}
		bytes += len(spec.Text)
	}
	return list
}

// merge joins this window's work with the file's, which another window may have
// written. base is this window's as it was last loaded or saved.
func merge(base, ours, theirs work) work {
	merged := ours
	merged.Earlier = shelve(theirs.Earlier, ours.Earlier...)
	switch {
	case sameProblem(theirs.Spec, base.Spec) || !theirs.Made:
	case sameProblem(ours.Spec, base.Spec):
		merged.Problem, merged.Text, merged.From, merged.To = theirs.Problem, theirs.Text, theirs.From, theirs.To
		merged.MinFirst, merged.Made = theirs.MinFirst, true
	default:
		merged.Earlier = shelve(merged.Earlier, theirs.Spec)
	}
	if ours.Made && !sameProblem(merged.Spec, ours.Spec) {
		merged.Earlier = shelve(merged.Earlier, ours.Spec)
	}
	return merged
}

// migrate reads version 1, which kept one replaced drawing under a name of its own.
func migrate(all map[string]work) {
	for name, w := range all {
		if !strings.HasSuffix(name, ", replaced") {
			w.Made = w.Text != "" && slices.Contains([]string{"arcade", "maze", "graph", "gametree"}, name)
			if replaced, ok := all[name+", replaced"]; ok {
				w.Earlier = []lab.Spec{replaced.Spec}
			}
			all[name] = w
			delete(all, name+", replaced")
		}
	}
}
