package config

import "testing"

func TestTheTextOfACourse(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"":                             "default",
		"CS50":                         "cs50",
		"reopen=yes cs188":             "cs188,reopen=yes",
		"cs50,successors=nsew":         "cs50,successors=nsew",
		"successors=wens,ties=path":    "default,successors=wens,ties=path",
		"ties=path,ties=larger-g":      "default",
		"cs188-exam,ties=alphabetical": "cs188-exam,ties=alphabetical",

		// This one is as near to cs188-exam, but sorts nothing by name.
		"cs188-exam,ties=oldest,children=listed": "cs188,stack=first,cut=equal",
	} {
		course, err := ParseCourse(typed)
		if got := course.String(); err != nil || got != want {
			t.Errorf("%q is written as %q (%v), want %q", typed, got, err, want)
		}
	}
}

func TestEveryValueOfEveryConventionIsReadBack(t *testing.T) {
	t.Parallel()
	for _, named := range Courses() {
		for _, convention := range Conventions() {
			for _, value := range convention.Values {
				course := named.Course.With(convention.Name, value)
				back, err := ParseCourse(course.String())
				if err != nil || back != course || back.Value(convention.Name) != value {
					t.Errorf("%s with %s=%s came back as %s (%v)", named.Name, convention.Name, value, back, err)
				}
			}
		}
	}
}
