package host

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"searchlab/game/config"
	"searchlab/scenes/internal/lesson"
)

func TestTheDeckOfAReleasedSettingsFileComesThroughWhole(t *testing.T) {
	const deck = "searchlab lesson 3\n# My deck\n\n## Words\n- One\n- Two\n\n" +
		"## A scene\ndemo: {\"scene\":\"graph\",\"problem\":\"romania\",\"step\":2}\nask: Why?\n"
	data, _ := json.Marshal(map[string]any{"version": 2, "text_size": 100, "deck": deck})
	path := filepath.Join(t.TempDir(), "settings.json")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}

	w := openWindow(t, path)
	w.PutDeck(NewDeckKey(), lesson.Deck{Name: "Another"})
	w.save(t)

	w = openWindow(t, path)
	l, err := w.Deck(FirstDeck).Lesson()
	if err != nil || len(l.Pages) != 2 || len(w.Decks) != 2 {
		t.Fatalf("the decks are %q: %v", w.Decks, err)
	}
	scene := l.Pages[1]
	keptScene := scene.Spec.Problem == "romania" && scene.Spec.Step == 2 && scene.Ask == "Why?"
	if l.Title != "My deck" || l.Pages[0].Text != "- One\n- Two" || !keptScene {
		t.Errorf("the deck is %q", w.Decks[FirstDeck])
	}
}

func TestTwoWindowsKeepEachOthersDecks(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.json")
	maze := config.Spec{Scene: "maze"}
	first := openWindow(t, path)
	first.PutDeck(FirstDeck, lesson.Deck{}.WithScene("a", maze))
	first.PutDeck("unwanted", lesson.Deck{Name: "Unwanted"})
	first.save(t)
	second := openWindow(t, path)

	first.PutDeck(NewDeckKey(), lesson.Deck{Name: "Monday"})
	first.PutDeck(FirstDeck, first.Deck(FirstDeck).Named("In C#"))
	first.PutDeck("unwanted", lesson.Deck{})
	second.PutDeck(NewDeckKey(), lesson.Deck{Name: "Friday"})
	second.PutDeck(FirstDeck, second.Deck(FirstDeck).WithScene("b", maze))
	for _, w := range []*window{first, second, first, second} {
		w.save(t)
	}

	stored := openWindow(t, path)
	var titles []string
	for _, text := range stored.Decks {
		titles = append(titles, lesson.DeckTitle(text))
	}
	slices.Sort(titles)
	l, _ := stored.Deck(FirstDeck).Lesson()
	if !slices.Equal(titles, []string{"Friday", "In C#", "Monday"}) || len(l.Pages) != 2 || l.Title != "In C#" {
		t.Errorf("the decks are %q", stored.Decks)
	}
}
