package host

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

func twoWindows(t *testing.T) (first, second *window, path string) {
	path = filepath.Join(t.TempDir(), "settings.json")
	return openWindow(t, path), openWindow(t, path), path
}

func TestWindowsThatSaveAtOnceLoseNoStars(t *testing.T) {
	const levelsEach = 25
	first, second, path := twoWindows(t)
	var players sync.WaitGroup
	for i, w := range []*window{first, second} {
		players.Go(func() {
			for level := range levelsEach {
				w.Stars[fmt.Sprint(i, "-", level)] = 3
				if err := w.store.Write(w.WithoutWork(), nil).Err; err != nil {
					t.Error(err)
				}
			}
		})
	}
	players.Wait()

	if got := len(openWindow(t, path).Stars); got != 2*levelsEach {
		t.Errorf("%d levels have stars, out of %d", got, 2*levelsEach)
	}
}

func TestPracticeInTwoWindowsAddsUp(t *testing.T) {
	first, second, path := twoWindows(t)
	first.Skills["bfs"] = Skill{Right: 5}
	first.Efforts = map[string]Effort{"a": {Tries: 4, Hinted: true}}
	first.save(t)
	second.Skills["bfs"] = Skill{Right: 1}
	second.Efforts = map[string]Effort{"a": {Tries: 1}}
	second.save(t)
	second.save(t)
	first.save(t)

	got := openWindow(t, path)
	if got.Skills["bfs"].Right != 6 || got.Efforts["a"] != (Effort{Tries: 5, Hinted: true}) {
		t.Errorf("the skills are %v, and the efforts %v", got.Skills, got.Efforts)
	}
}

func TestTwoWindowsLevelsOfOneNameBothStay(t *testing.T) {
	type levels = map[string]string
	first, second, path := twoWindows(t)
	for _, step := range []struct {
		window     *window
		has, wants levels
	}{
		{first, levels{"Mine": "a"}, levels{"Mine": "a"}},
		{second, levels{"Mine": "b"}, levels{"Mine": "a", "Mine 2": "b"}},
		{second, levels{"Mine": "bb"}, levels{"Mine": "a", "Mine 2": "bb"}},
		{first, levels{"Mine": "aa"}, levels{"Mine": "aa", "Mine 2": "bb"}},
		{first, levels{"Mine": "aa", "Mine 2": "c"}, levels{"Mine": "aa", "Mine 2": "bb", "Mine 2 2": "c"}},
		{second, levels{"Renamed": "bb"}, levels{"Mine": "aa", "Renamed": "bb", "Mine 2 2": "c"}},
		{first, levels{}, levels{"Renamed": "bb"}},
	} {
		step.window.Made = step.has
		step.window.save(t)
		if got := openWindow(t, path).Made; !maps.Equal(got, step.wants) {
			t.Fatalf("after a window saves %v, the file has %v", step.has, got)
		}
	}
}

func TestAFileThatWasRefusedIsReplacedByOneThatOpens(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.json")
	if err := os.WriteFile(path, []byte(`{"version": 3, "text_size": 300}`), 0o600); err != nil {
		t.Fatal(err)
	}
	w := &window{store: Store{Path: path}}
	var err error
	if w.Settings, err = w.store.Load(); err == nil {
		t.Fatal("the file was not refused")
	}

	w.Stars["a"] = 3
	w.save(t)
	if got := openWindow(t, path).Stars["a"]; got != 3 {
		t.Errorf("the level has %d stars", got)
	}
}

func TestAWindowOfTheLastReleaseErasesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.json")
	w := openWindow(t, path)
	w.Made = map[string]string{"Mine": "a"}
	w.Skills["bfs"] = Skill{Right: 2}
	w.save(t)

	if err := os.WriteFile(path, []byte(`{"version": 2, "stars": {"old": 1}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	w.save(t)

	got := openWindow(t, path)
	if !maps.Equal(got.Made, w.Made) || got.Skills["bfs"].Right != 2 || got.Stars["old"] != 1 {
		t.Errorf("the levels are %v, the skills %v and the stars %v", got.Made, got.Skills, got.Stars)
	}
}
