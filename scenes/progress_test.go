//go:build !window

package scenes

import (
	"path/filepath"
	"testing"

	"searchlab/game/config"
)

func TestProgressMovesToAnotherDeviceInOneFile(t *testing.T) {
	parallel(t)
	path := filepath.Join(t.TempDir(), "mine.progress")
	first := newUser(t, config.Spec{Scene: "maze"})
	first.app.Settings().Stars["tour-2"] = 3
	first.click("File", "Add to deck")
	first.click("File", "Save progress…")
	first.saveAs(path)

	second := newUser(t, config.Spec{Scene: "home"}) // someone who only plays never sees a tab
	has := second.app.Settings()
	has.Stars["tour-1"] = 2
	second.click("File", "Restore progress…")
	second.enter(path)
	second.see("Your progress is restored.")
	if has.Stars["tour-1"] != 2 || has.Stars["tour-2"] != 3 || second.app.Current.Name != "home" {
		t.Error(has.Stars, second.app.Current.Name)
	}
	if key := has.CurrentDeck(); has.Decks[key] == "" || has.Decks[key] != first.app.Settings().Decks[key] {
		t.Error(has.Decks)
	}

	second.openFile(write(t, "cut.txt", `{"searchlab_progress": 1, "stars": {"tour-3": 3`))
	second.see("the progress file is damaged or cut short")
}
