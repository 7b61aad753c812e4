package config

import (
	"regexp"
	"slices"
	"strings"
)

// WithoutFolders returns the Spec as it may be shared: its files keep their names, but not their folders.
// It treats Unix and Windows paths alike, since a Spec may have come from either.
func (s Spec) WithoutFolders() Spec {
	if s.Text != "" || !hasParameters.MatchString(s.Problem) {
		s.Problem = fileName(s.Problem)
	}
	if s.Estimates != "" { // otherwise a slash divides
		s.Heuristic = fileName(s.Heuristic)
	}

	s.Changes = slices.Clone(s.Changes)
	for i, change := range s.Changes {
		s.Changes[i].Spec = change.WithoutFolders()
	}
	return s
}

// hasParameters matches a built-in problem such as puzzle:1,2,3/4,5,6/7,0,8, but not a drive such as c:.
var hasParameters = regexp.MustCompile(`^\s*[\w-]{2,}:`)

func fileName(path string) string { return path[strings.LastIndexAny(path, `/\`)+1:] }
