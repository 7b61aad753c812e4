package scenes

import (
	"strings"
	"testing"

	"searchlab/game/config"
)

func TestEverySceneSaysWhatItIsFor(t *testing.T) {
	parallel(t)
	for _, kind := range tabs() {
		if kind.Help.Purpose == "" || len(kind.Help.Try) == 0 {
			t.Errorf("the help of %s is incomplete: %+v", kind.Name, kind.Help)
		}
	}
}

func TestHelpSaysWhatToTryBeforeItListsTheKeys(t *testing.T) {
	parallel(t)
	u := newUser(t, config.Spec{Scene: "maze"})
	u.click("Help")
	u.see("Here a search looks for a path")

	_, afterIdeas, _ := strings.Cut(u.page(), "WHAT TO TRY")
	if !strings.Contains(afterIdeas, "KEYS FOR THIS SCREEN") {
		t.Errorf("the keys do not follow what to try: %s", u.page())
	}
}
