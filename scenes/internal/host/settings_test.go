package host

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/lab"
	"searchlab/scenes/internal/lesson"
)

// A window is one user of a settings file.
type window struct {
	Settings
	store Store
}

func openWindow(t *testing.T, path string) *window {
	t.Helper()
	w := &window{store: Store{Path: path}}
	var err error
	if w.Settings, err = w.store.Load(); err != nil {
		t.Fatal(err)
	}
	return w
}

func (w *window) save(t *testing.T) {
	t.Helper()
	if err := w.store.Write(w.WithoutWork(), nil).Err; err != nil {
		t.Fatal(err)
	}
}

func TestNoWindowUndoesAnothersChange(t *testing.T) {
	for field := range reflect.TypeFor[Settings]().Fields() {
		if field.Name == "Version" || field.Name == "Work" || !field.IsExported() {
			continue
		}
		path := filepath.Join(t.TempDir(), "settings.json")
		first, second := openWindow(t, path), openWindow(t, path)
		value := reflect.ValueOf(&first.Settings).Elem().FieldByIndex(field.Index)
		original := reflect.ValueOf(second.WithoutWork()).FieldByIndex(field.Index)
		check := func() {
			first.save(t)
			second.save(t)
			got := reflect.ValueOf(openWindow(t, path).Settings).FieldByIndex(field.Index)
			if !reflect.DeepEqual(got.Interface(), value.Interface()) {
				t.Errorf("%s was set to %v, and is %v", field.Name, value, got)
			}
		}

		value.Set(another(t, value))
		check()
		if field.Name == "Assignments" { // none is ever removed
			continue
		}
		second = openWindow(t, path)
		value.Set(original)
		check()
	}
}

// another returns a value of the same type that is not the default.
func another(t *testing.T, v reflect.Value) reflect.Value {
	changed := reflect.New(v.Type())
	for _, text := range []string{`true`, `125`, `"text"`, `{"a":1}`, `{"a":true}`, `{"a":{}}`, `{"a":"b"}`, `["a"]`} {
		changed.Elem().SetZero()
		if json.Unmarshal([]byte(text), changed.Interface()) == nil {
			return changed.Elem()
		}
	}
	t.Fatalf("this test needs a sample of %s", v.Type())
	return v
}

func TestTheBestScoreOfTwoWindowsStays(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.json")
	first, second := openWindow(t, path), openWindow(t, path)
	first.Stars = map[string]int{"a": 3, "b": 1}
	second.Stars = map[string]int{"a": 2, "c": 1}
	first.save(t)
	second.save(t)
	if got := openWindow(t, path).Stars; !reflect.DeepEqual(got, map[string]int{"a": 3, "b": 1, "c": 1}) {
		t.Error(got)
	}
}

func TestDecksMergePageByPage(t *testing.T) {
	deck := func(titles string) string {
		var d lesson.Deck
		for _, title := range titles {
			d = d.WithScene(string(title), config.Spec{Scene: "maze"})
		}
		return d.String()
	}
	for _, c := range []struct{ base, ours, theirs, want string }{
		{"ab", "abc", "a", "ac"},
		{"ab", "a", "abc", "ac"},
		{"ab", "a", "b", ""},
		{"abc", "abcd", "cab", "cdab"},
		{"abc", "cab", "bc", "cb"},
		{"abc", "aXc", "ab", "aX"},
		{"a", "aa", "ab", "aab"},
		{"", "a", "b", "ab"},
	} {
		if got := mergeDecks(deck(c.base), deck(c.ours), deck(c.theirs)); got != deck(c.want) {
			t.Errorf("%+v gives\n%s", c, got)
		}
	}
}

func TestHistoryGivesWayFirst(t *testing.T) {
	maze := func(name string, size int) config.Spec {
		return config.Spec{Source: config.Source{Problem: name, Text: strings.Repeat("#", size)}}
	}
	s := defaultSettings()
	s.Stars["a"] = 3
	s.Decks = map[string]string{FirstDeck: "my deck"}
	s.Work["maze"] = Work{Spec: maze("now", 30_000), Earlier: []config.Spec{maze("first", 9000), maze("last", 9000)}}

	for _, c := range []struct {
		room, history int
		problem, says string
	}{
		{60_000, 2, "now", ""},
		{45_000, 1, "now", ""},
		{31_000, 0, "now", ""},
		{20_000, 1, "last", "maze tab is too large"},
		{1000, 0, "", "maze tab is too large"},
		{10, 0, "", "not even your stars"},
	} {
		var stored Settings
		outcome := keepWhatFits(s, 100_000, func(data []byte) error {
			if len(data) > c.room {
				return errFull
			}
			return json.Unmarshal(data, &stored)
		})

		work, err := stored.Work["maze"], outcome.Err
		historyIsShort := work.Problem == "now" && len(work.Earlier) < 2
		if told := slices.Contains(outcome.Shortened, "maze"); work.Problem == "now" && told != historyIsShort {
			t.Errorf("room for %d keeps %d earlier, and tells of %v", c.room, len(work.Earlier), outcome.Shortened)
		}
		if work.Problem != c.problem || len(work.Earlier) != c.history {
			t.Errorf("room for %d holds %q and %d earlier", c.room, work.Problem, len(work.Earlier))
		}
		if (err == nil) != (c.says == "") || err != nil && !strings.Contains(err.Error(), c.says) {
			t.Errorf("room for %d says: %v", c.room, err)
		}
		if !errors.Is(err, errFull) && (stored.Stars["a"] != 3 || stored.Decks[FirstDeck] != "my deck") {
			t.Errorf("room for %d loses the stars or the deck", c.room)
		}
	}
}

func TestOldSettingsKeepTheirMeaningAndLoseTheDecksFolders(t *testing.T) {
	old := config.Spec{
		Scene:  "graph",
		Source: config.Source{Problem: `C:\secret\a.dot`, Text: "digraph { S -> G [label=0.0000001] }"},
	}
	scene, _ := json.Marshal(old)
	s := defaultSettings()
	s.Version = 2
	deck := "searchlab lesson 3\n# My deck\n\n## One\ndemo: " + string(scene) + "\nSome words.\n"
	s.Decks = map[string]string{FirstDeck: deck}
	s.Work["graph"] = Work{Spec: old, Earlier: []config.Spec{old}}
	data, _ := json.Marshal(s)
	path := filepath.Join(t.TempDir(), "settings.json")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}

	w := openWindow(t, path)
	l, err := w.Deck(FirstDeck).Lesson()
	if err != nil || strings.Contains(w.Decks[FirstDeck], "secret") || l.Pages[0].Text != "Some words." {
		t.Fatalf("the deck is %s: %v", w.Decks, err)
	}
	for _, spec := range []config.Spec{w.Work["graph"].Spec, w.Work["graph"].Earlier[0], l.Pages[0].Spec} {
		if p, err := lab.New().Open(spec); err != nil || p.Graph.Arcs[0].Cost != 0 {
			t.Errorf("%s: %v", spec.Text, err)
		}
	}
}

func TestVersion3SettingsOpen(t *testing.T) {
	var s Settings
	data, _ := os.ReadFile("testdata/settings-version3.json")
	if err := s.read(data); err != nil {
		t.Fatal(err)
	}
	work := s.Work["maze"]
	if work.Step != 2 || work.Loan.Own.Algo != "bfs" || work.Earlier[0].Algo != "dfs" {
		t.Errorf("the work is %+v", work)
	}
	if !s.Muted || s.Stars["first"] != 3 || s.Levels["first"].Moves != "EE" {
		t.Errorf("the settings are %+v", s)
	}
}
