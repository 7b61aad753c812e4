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

func TestAnExamsFiguresAndWorksheetComeFromTheFileMenu(t *testing.T) {
	parallel(t)
	for _, c := range []struct {
		spec   config.Spec
		answer string // only the key has it
	}{
		{config.Spec{Source: config.Source{Problem: "romania"}}, "Rimnicu Vilcea → Pitesti"},
		{config.Spec{Source: config.Source{Problem: write(t, "m.txt", "######\n#S  G#\n######\n")}}, "E E E"},
		{config.Spec{Scene: "gametree"}, "MAX picks"},
	} {
		u := newUser(t, c.spec)
		question := u.saveThrough("q.svg", "File", "Save picture", "Question")
		answer := u.saveThrough("a.svg", "File", "Save picture", "Answer")
		if answer == question || !strings.Contains(question, `height="100%" fill="#ffffff"`) {
			t.Errorf("%s: the figures must differ, and be on white", c.answer)
		}

		sheet := u.saveThrough("s.html", "File", "Save worksheet")
		key := u.saveThrough("k.html", "File", "Save worksheet", "Answer key")
		if strings.Contains(sheet, c.answer) || !strings.Contains(key, c.answer) {
			t.Errorf("the key must show %s, and the sheet must not", c.answer)
		}
	}
}
