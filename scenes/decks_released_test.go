//go:build !window

package scenes

import (
	"fmt"
	"reflect"
	"testing"

	"searchlab/game/config"
	"searchlab/game/link"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/tab"
)

// expectDeckPage fails unless the page on show has the number, the title and the scene that it had.
func (u *user) expectDeckPage(old releasedPage) {
	u.t.Helper()
	u.awaitPage()
	slide := u.app.Tab().(tab.Book).Slide()
	if slide.Title != old.key || fmt.Sprint(slide.Page) != old.step || slide.HasScene != (old.show != "-") {
		u.t.Fatalf("page %s of %s, %q, opens as page %d, %q", old.step, old.lesson, old.key, slide.Page, slide.Title)
	}
	if !slide.HasScene {
		return
	}

	alone, err := lesson.Parse(textfile.File{Text: "searchlab lesson 3\n## " + old.key + "\n" + old.show})
	if err != nil {
		u.t.Fatal(err)
	}
	inTab := newUser(u.t, config.Spec{})
	if err := inTab.app.Show(alone.Pages[0].Spec); err != nil {
		u.t.Fatal(err)
	}
	if got, want := u.shown(), inTab.shown(); !sameRun(got, want) {
		u.t.Errorf("%q shows %+v, but it showed %+v", old.key, got, want)
	}
}

func sameRun(a, b config.Spec) bool {
	sameProblem := reflect.DeepEqual(a.Source, b.Source)
	return sameProblem && reflect.DeepEqual(a.Search, b.Search) && reflect.DeepEqual(a.Players, b.Players)
}

func TestEachPageOfAReleasedDeckOpensAsItWas(t *testing.T) {
	parallel(t)
	for _, old := range releasedPages(t, "released-deck-pages.tsv") {
		const form = `{"searchlab_demo": 1, "scene": "lessons", "problem": %q, "step": %s}`
		demo := fmt.Sprintf(form, old.lesson, old.step)
		address, err := link.Pack("https://example.org/", demo, false)
		if err != nil {
			t.Fatal(err)
		}
		for _, source := range []string{write(t, "old.demo", demo), address} {
			newUser(t, config.Spec{Source: config.Source{Problem: source}}).expectDeckPage(old)
		}
	}
}

// The release saved a deck's name but not its page, and so reopened it at the first.
func TestADeckThatAReleaseLeftOpenComesBack(t *testing.T) {
	parallel(t)
	const settings = `{"version": 2, "text_size": 100, "tab": "lessons",
		"work": {"lessons": {"problem": "games-lecture"}}}`
	u := userWith(t, write(t, "settings.json", settings), config.Spec{})
	u.see("1 of 13")
	u.see("Two players, who want opposite things")
}

func TestAReleasedDemoOfADeckKeepsItsStepAndCanBeSharedAgain(t *testing.T) {
	parallel(t)
	const demo = `{"searchlab_demo": 2, "scene": "lessons", "problem": "search-lecture", "step": 13,
		"changes": [{"problem": "detour", "algo": "ucs", "pane": "graph", "step": 3}]}`
	u := newUser(t, config.Spec{Source: config.Source{Problem: write(t, "old.demo", demo)}})
	again := newUser(t, config.Spec{Source: config.Source{Problem: u.copyLink()}})

	for _, reader := range []*user{u, again} {
		reader.see("A*: lowest g + h first")
		reader.until("step 3", func() bool { reader.pass(); return reader.app.Tab().Controls().At == 3 })
		if spec := reader.shown(); spec.Problem != "detour" || spec.Algo != "ucs" {
			t.Errorf("the scene is %+v", spec)
		}
	}

	u.click("Contents", "Uninformed search")
	u.see("How can a program find a way to its goal?")
}
