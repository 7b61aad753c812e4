//go:build !window

package scenes

import (
	"strings"
	"testing"

	"searchlab/game/config"
	"searchlab/game/link"
)

func TestNothingSharedNamesAFolder(t *testing.T) {
	parallel(t)
	oldDeck := "searchlab lesson 3\n# Old\n## One\n" +
		`demo: {"scene":"maze","problem":"C:\\TestNothingShared\\a.txt","text":"#####\n#A B#\n#####\n"}` + "\n"
	for name, text := range map[string]string{
		"a.txt":    "#####\n#A B#\n#####\n",
		"a.lay":    "%%%%%\n%P..%\n%%%%%\n",
		"a.dot":    "digraph { S -> G }",
		"a.tiles":  "1 2 3\n4 5 6\n7 0 8\n",
		"a.tree":   "max(1, 2)",
		"a.lesson": oldDeck,
	} {
		path := write(t, name, text) // its folder is named after this test
		u := newUser(t, config.Spec{Source: config.Source{Problem: path}})
		u.press("Ctrl+D")
		u.click("File", "Copy link…", "Copy")
		u.see("Copied the link")

		address, _ := u.app.Clipboard.Read()
		demo, err := link.Unpack(address)
		shared := demo + u.app.Settings().Decks["my-deck"]
		if err != nil || strings.Contains(shared, "TestNothingShared") {
			t.Errorf("%s is shared as %s: %v", name, shared, err)
		}
	}
}

func TestAQRCodeThatNoPhoneCanOpenSaysSo(t *testing.T) {
	parallel(t)
	for site, says := range map[string]string{"": "A QR code needs your site", link.LocalSite: "only to this computer"} {
		u := newUser(t, config.Spec{Scene: "graph"})
		u.app.Settings().Site = site
		u.press("F5", "q")
		u.see("Phones cannot open")
		u.see(says)
	}
}

func TestTheHintInPresentCoversNoTitle(t *testing.T) {
	parallel(t)
	const hint = "Page Down and Page Up step."
	for _, title := range []string{"Short", "Why A* with a consistent h never reopens a state"} {
		deck := write(t, "a.lesson", "searchlab lesson 4\n# Deck\n\n## "+title+"\nSome words.\n")
		u := newUser(t, config.Spec{Source: config.Source{Problem: deck}})
		u.press("F5")
		u.see(hint)
		u.see(title)
		u.expectClearText(title)
	}
}
