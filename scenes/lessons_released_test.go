//go:build !window

package scenes

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/lesson"
)

// A releasedPage is a lesson's page as a release had it.
type releasedPage struct {
	lesson, step string // as its demos and links hold them
	key          string // as its settings hold it; for a page of a deck, its title
	show         string // the line that sets its scene, or "-"
}

func releasedPages(t *testing.T, table string) (pages []releasedPage) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + table)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		pages = append(pages, releasedPage{cells[0], cells[1], cells[2], cells[3]})
	}
	return pages
}

// demo returns what the release's demo of the page means today.
func (p releasedPage) demo(t *testing.T) config.Spec {
	t.Helper()
	text := fmt.Sprintf(`{"searchlab_demo": 2, "scene": "lessons", "problem": %q, "step": %s}`, p.lesson, p.step)
	spec, _, err := config.ParseDemo(textfile.File{Name: "old.json", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return lab.Migrate(spec)
}

func builtinLesson(t *testing.T, name string) lesson.Lesson {
	t.Helper()
	builtin, err := words.Find(lab.Builtins("lessons"), "lesson", name)
	if err != nil {
		t.Fatal(err)
	}
	l, err := lesson.Parse(builtin.File)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestAReleasedPageKeepsItsNumberAndItsPass(t *testing.T) {
	parallel(t)
	for _, old := range releasedPages(t, "released-pages.tsv") {
		l := builtinLesson(t, old.lesson)
		linked := l.LinkedPage(old.demo(t).Step)
		if old.show != "-" && !strings.Contains(l.Pages[linked].Source, old.show+"\n") {
			t.Errorf("a link to %q opens another scene, on %q", old.key, l.Pages[linked].Title)
		}

		for i, page := range l.Pages {
			if passed := l.Passed(page, map[string]bool{old.key: true}); passed != (i == linked) {
				t.Errorf("after %q was passed, %q has passed = %v", old.key, page.Title, passed)
			}
		}
	}
}

func TestEveryReleasedPassStillCounts(t *testing.T) {
	parallel(t)
	passed := map[string]bool{}
	for _, old := range releasedPages(t, "released-pages.tsv") {
		passed[old.key] = true
	}
	record, _ := json.Marshal(passed) // it is plain data
	settings := fmt.Sprintf(`{"version": 2, "text_size": 100, "passed": %s}`, record)

	u := userWith(t, write(t, "settings.json", settings), config.Spec{Scene: "lessons"})
	u.see("71 of ")
}

func TestOldAndNewLinksOpenTheirOwnPages(t *testing.T) {
	parallel(t)
	u := newUser(t, releasedPage{lesson: "astar", step: "4"}.demo(t))
	for _, words := range []string{"Is this heuristic consistent?", "The expensive path comes first"} {
		u.see(words)
		newUser(t, config.Spec{Source: config.Source{Problem: u.copyLink()}}).see(words)
		u.click("Back")
	}
}
