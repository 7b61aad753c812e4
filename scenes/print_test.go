package scenes

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/config"
)

// saveThrough saves a file by way of some clicks, and returns what it holds.
func (u *user) saveThrough(name string, labels ...string) string {
	path := filepath.Join(u.t.TempDir(), name)
	u.click(labels...)
	u.saveAs(path)
	u.until("the file", func() bool { // the news of an earlier file may still be on show
		_, err := os.Stat(path)
		return err == nil
	})

	data, err := os.ReadFile(path)
	if err != nil {
		u.t.Fatal(err)
	}
	return string(data)
}

func TestAnExamsFiguresComeFromTheFileMenu(t *testing.T) {
	parallel(t)
	for name, spec := range map[string]config.Spec{
		"graph": {Source: config.Source{Problem: "romania"}},
		"maze":  {Source: config.Source{Problem: write(t, "m.txt", "######\n#S  G#\n######\n")}},
		"tree":  {Scene: "gametree"},
	} {
		u := newUser(t, spec)
		question := u.saveThrough("q.svg", "File", "Save picture", "Question")
		answer := u.saveThrough("a.svg", "File", "Save picture", "Answer")
		if answer == question || !strings.Contains(question, `height="100%" fill="#ffffff"`) {
			t.Errorf("%s: the figures must differ, and be on white", name)
		}
	}
}
