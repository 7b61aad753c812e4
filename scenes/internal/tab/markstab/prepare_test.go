package markstab

import (
	"errors"
	"strings"
	"testing"

	"searchlab/game/config"
)

func TestARefusalSendsSomeoneOnWindowsToTheBrowser(t *testing.T) {
	text := strings.Join(refusal(errors.New("this system has no way"), false, "https://example.edu/ai/"), " ")
	for _, want := range []string{"because this system has no way.", "On Windows", "Open https://example.edu/ai/,"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
}

func TestTheRulesAreThoseThatTheCommandWouldTake(t *testing.T) {
	for _, course := range config.Courses() {
		for reopens, want := range map[bool]string{false: course.Name, true: course.Name + ",reopen=yes"} {
			marker, err := codeRules{course: course.Name, reopens: reopens, points: "dfs=3"}.marker()
			if err = errors.Join(err, marker.Options.Validate()); err != nil {
				t.Fatal(err)
			}
			if marker.Options.Course != want || marker.Points["dfs"] != 3 {
				t.Errorf("for %s, the marker is %+v", want, marker)
			}
		}
	}
}
