//go:build !window

package scenes

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/link"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
)

// This file holds three promises, for the monkey and for other tests: a reload shows the same screen,
// a link opened afresh shows the same scene, and Undo after a replacement restores the problem and its settings.

// settle stops the scene, and clears what belongs only to this moment: dialogs, news, the pointer and the zoom.
func (u *user) settle() {
	u.until("the task to end", func() bool { u.pass(); return !u.app.Busy() })
	u.app.UI().CloseAll()
	if u.app.Presenting() {
		u.press("Escape")
	}
	u.move(canvas.Point{})
	u.tap(canvas.Point{})
	u.press("0")
	for _, column := range []string{u.app.Current.Name, "narrow " + u.app.Current.Name, "page", "workings"} {
		u.app.UI().ScrollToTop(column)
	}
}

// pause is settle, with the transport stopped where it is.
func (u *user) pause() {
	u.settle()
	if s := u.app.Tab(); s != nil {
		t := s.Controls()
		t.Playing, t.Goal = false, t.At
	}
}

// rest lets frames pass until nothing moves, and reports whether that came soon.
func (u *user) rest() bool {
	for range 3000 {
		if u.pass(); u.app.Resting() {
			return true
		}
	}
	return false
}

// screen returns the words on the stage, under it and in the panel. It leaves out
// times and the results of earlier games, which no Spec is meant to hold.
func (u *user) screen() []string {
	s, name := u.app.Tab(), u.app.Current.Name
	if name == "lessons" { // which have pages of their own
		return u.wordsWhere(func(op canvas.Op) bool { return !u.app.Stage.Has(op.Centre) })
	}

	words := u.wordsWhere(func(op canvas.Op) bool {
		onStage := u.app.Stage.Has(op.Centre) && name != "graph" // whose two pictures are each panned by hand
		return onStage || op.Clip.X >= u.app.Stage.Right()
	})
	if earlierGames := slices.Index(words, "ON THIS BOARD"); earlierGames >= 0 {
		words = words[:earlierGames]
	}
	if name != "arcade" { // whose offer depends on how far the game has been worked out
		words = append(words, s.Caption().Offer.Label)
	}
	return append(words, withoutTimes(s.Caption().Sentence))
}

// showsMoreThanItsSpec reports whether the screen has words that the tab's Spec is not meant to bring back.
// None is the user's work: each is the computer's reply to something, or belongs to the player and not the scene.
func (u *user) showsMoreThanItsSpec() bool {
	name, spec, page := u.app.Current.Name, u.app.Tab().Save(), u.page()
	has := func(words string) bool { return strings.Contains(page, words) }

	byTheClock := name == "connect4" || has("estimated at") // such hints think for a time, and so differ
	midThought := has(" is thinking") || has("THINKING")
	replies := spec.Quiz || has("Try another move") || (name == "puzzle" && (spec.Hints || has("Patterns")))
	emptyBox := has("YOUR HEURISTIC") // which is kept only once a formula has been typed into it
	contents := name == "lessons" && spec.Problem == ""
	foldedTools := name == "lessons" && has("Undo") // which takes room from the other tools
	return byTheClock || midThought || replies || emptyBox || contents || foldedTools
}

// controls returns the name of the tab, and the labels of its choices and actions.
func (u *user) controls() []string {
	s := u.app.Tab()
	words := []string{u.app.Current.Name}
	for _, item := range slices.Concat(s.Choices(), s.Actions()) {
		words = append(words, item.Label)
	}
	return words
}

func (u *user) wordsWhere(wanted func(canvas.Op) bool) (words []string) {
	// These are no part of a scene. In a narrow toolbar, Undo takes the room of Options.
	// A deck that comes by a link is someone else's. A legend also explains moves that were rewound.
	personal := regexp.MustCompile(
		`^(Undo|Options|My deck|Edit pages…|A shared deck|Add to my deck|walked again)$|pages done$`)
	for _, op := range u.app.UI().Ops {
		if op.Kind == canvas.Text && wanted(op) && !personal.MatchString(op.Text) {
			words = append(words, withoutTimes(op.Text))
		}
	}
	return words
}

// withoutTimes blanks times and speeds.
func withoutTimes(text string) string {
	return regexp.MustCompile(`[\d.,]+ m?s\b|^(Speed )?([\d,]+×|max)$`).ReplaceAllString(text, "…")
}

// lacking returns the words of one list that another does not have as often.
func lacking(these, those []string) []string {
	these = slices.Clone(these)
	for _, word := range those {
		if i := slices.Index(these, word); i >= 0 {
			these = slices.Delete(these, i, i+1)
		}
	}
	return these
}

func inJSON(spec config.Spec) string {
	data, _ := json.Marshal(spec)
	return string(data)
}

// expectSame fails unless another window comes to rest on the scene that this one shows.
func (u *user) expectSame(after string, other *user) {
	u.t.Helper()
	defer other.app.Close()
	other.app.Settings().TextSize = u.app.Settings().TextSize
	other.hands.(*scripted).size = u.hands.(*scripted).size
	other.settle()
	if !other.rest() {
		u.t.Fatalf("after %s, the window does not come to rest: %s", after, inJSON(u.standing()))
	}

	if before, now := inJSON(u.standing()), inJSON(other.standing()); before != now {
		u.t.Errorf("after %s, the scene has changed from\n%s\nto\n%s", after, before, now)
		return
	}
	if u.app.Tab() == nil { // a screen of the game, which shows the player's own stars and records
		return
	}
	spec := u.standing()
	if slices.ContainsFunc(spec.Changes, func(c config.Change) bool { return c.Step > spec.Step }) {
		return // A rewound game shows its latest agent, and a reloaded one shows the agent of that move.
	}
	before, now := u.controls(), other.controls()
	if !u.showsMoreThanItsSpec() {
		before, now = append(before, u.screen()...), append(now, other.screen()...)
	}
	if gone, come := lacking(before, now), lacking(now, before); len(gone)+len(come) > 0 {
		u.t.Errorf("after %s, the screen has lost %q and gained %q in\n%s", after, gone, come, inJSON(u.standing()))
	}
}

// expectKept checks a reload and a link. The user must have been made by userWith, with these settings.
func (u *user) expectKept(settings string) {
	u.t.Helper()
	u.pause()
	if !u.rest() { // it is a game that plays itself, or a search with no end
		return
	}
	if u.app.Current.Transient { // such as Python or marks, which only a person's own request may open
		return
	}

	u.expectSameAfterReload(settings)

	address, err := link.Pack("https://example.edu/", config.Demo(u.standing()), false)
	if err != nil {
		return // it is too large for a link, and the user is told so
	}
	afresh := newUser(u.t, config.Spec{})
	afresh.hands.(*scripted).in.Dropped = []string{address}
	afresh.pass()
	if withholder, ok := u.app.Scene().(tab.Withholder); ok && withholder.Withheld() != "" {
		u.expectSameButUntried(afresh)
	} else {
		u.expectSame("a link", afresh)
	}
}

// expectSameButUntried fails unless another window comes to this one's question, with nothing done on its page.
func (u *user) expectSameButUntried(other *user) {
	u.t.Helper()
	defer other.app.Close()
	other.awaitPage()

	if before, now := inJSON(u.standing()), inJSON(other.standing()); before != now {
		u.t.Errorf("after a link, the page has changed from\n%s\nto\n%s", before, now)
	}
	opened := other.saved()
	if opened.Changes != nil || !reflect.DeepEqual(opened.Reply, &config.Reply{}) {
		u.t.Errorf("a link has brought work on a question: %s", inJSON(opened))
	}
}

// expectSameAfterReload allows for a scene that is still as it first opened. That is not saved, so that it
// cannot overwrite another window's work. So a tab that plays when it first opens does that again.
func (u *user) expectSameAfterReload(settings string) {
	u.t.Helper()
	reloaded := userWith(u.t, copyOf(u.t, settings), config.Spec{})
	s := reloaded.app.Tab()
	playsAfresh := s != nil && s.Controls().Playing && !hasWork(u.t, settings, u.app.Current.Name)
	if playsAfresh {
		s.Controls().PauseAt(0)
	}
	u.expectSame("a reload", reloaded)
}

// hasWork reports whether a file of settings holds any work for a scene.
func hasWork(t testing.TB, settings, scene string) bool {
	t.Helper()
	var stored struct{ Work map[string]json.RawMessage }
	data, err := os.ReadFile(settings)
	if err == nil {
		err = json.Unmarshal(data, &stored)
	}
	if err != nil {
		t.Fatal(err)
	}
	return stored.Work[scene] != nil
}

// expectUndoRestores replaces the problem with one that has other settings, and takes that back.
func (u *user) expectUndoRestores() {
	u.t.Helper()
	u.pause()
	s := u.app.Tab()
	if s == nil || s.History().Settings == nil { // it is a screen of the game or a lesson, which nothing replaces
		return
	}

	other := map[string]config.Spec{
		"arcade": {
			Source:  config.Source{Problem: "bait"},
			Search:  config.Search{Algo: "bfs", Course: "cs50"},
			Players: config.Players{Agent: "plan-once"},
		},
		"maze": {
			Source: config.Source{Problem: "lagoon"},
			Search: config.Search{Algo: "dfs", Depth: 7, Course: "cs50"},
		},
		"graph": {
			Source: config.Source{Problem: "detour"},
			Search: config.Search{Algo: "dfs", Repeats: "path"},
			View:   config.View{Pane: "tree"},
		},
		"puzzle": {
			Source: config.Source{Problem: "puzzle:1,2,3,4,5,6,0,7,8"},
			Search: config.Search{Algo: "bfs"},
			View:   config.View{Watch: true},
		},
		"gametree": {
			Source: config.Source{Text: "[1,[2,3]]", MinFirst: true},
			Search: config.Search{Algo: "minimax"},
		},
	}[u.app.Current.Name]
	if other.Algo == "" { // it is a board game
		other = config.Spec{
			Source:  config.Source{Text: "12"},
			Search:  config.Search{Algo: "minimax", Depth: 1},
			Players: config.Players{You: config.BothSides},
		}
	}
	other.Scene = u.app.Current.Name

	problemAndSettings := func() string {
		spec := s.Save().WithoutProgress()
		spec.Hints = spec.Hints && u.app.Current.Name != "puzzle" // where a hint is for one move
		return inJSON(spec)
	}
	before, kept := problemAndSettings(), inJSON(tab.Keep(s))
	if err := u.app.Show(other); err != nil {
		u.t.Fatal(err)
	}
	s.History().Undo()
	if after := problemAndSettings(); after != before || inJSON(tab.Keep(s)) != kept {
		u.t.Errorf("Undo has brought back\n%s\nfor\n%s", after, before)
	}
}

// keptUser returns one whose work is saved, and the file that it is saved in.
func keptUser(t *testing.T, spec config.Spec) (u *user, settings string) {
	settings = filepath.Join(t.TempDir(), "settings.json")
	return userWith(t, settings, spec), settings
}

func copyOf(t testing.TB, path string) string {
	t.Helper()
	copied := filepath.Join(t.TempDir(), filepath.Base(path))
	data, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(copied, data, 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	return copied
}
