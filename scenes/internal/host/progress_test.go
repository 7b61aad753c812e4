package host

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"searchlab/game/textfile"
)

func sampleProgress(t *testing.T) (text string, p *Progress) {
	t.Helper()
	f, err := textfile.Read("testdata/version1.progress")
	if err == nil {
		p, err = ParseProgress(f)
	}
	if err != nil {
		t.Fatal(err)
	}
	return f.Unix(), p
}

func TestProgressOfVersion1IsRestoredWhole(t *testing.T) {
	text, p := sampleProgress(t)
	s := defaultSettings()
	s.Restore(p)
	if got := s.ProgressFile(); strings.TrimSpace(got) != strings.TrimSpace(text) {
		t.Error(got)
	}
}

func TestRestoringLosesNothingAndCanBeRepeated(t *testing.T) {
	_, p := sampleProgress(t)
	s := defaultSettings()
	s.Stars = map[string]int{"tour-1": 2, "tour-2": 3, "tour-3": 1}
	s.Skills["astar"] = Skill{Right: 5}
	s.Made = map[string]string{"Moat": "our moat"}
	s.Decks = map[string]string{FirstDeck: "searchlab lesson 4\n# Week 1\n\n## Stacks\nLast in, first out.\n"}
	s.Assignments = []string{"our assignment"}
	s.Answers = map[string]string{"0123456789 1 s1024": "8"}

	if leftOut := s.Restore(p); leftOut != 1 || s.Answers["0123456789 1 s1024"] != "8" || len(s.Answers) != 2 {
		t.Error(leftOut, s.Answers)
	}
	if !maps.Equal(s.Stars, map[string]int{"tour-1": 3, "tour-2": 3, "tour-3": 1}) || s.Skills["astar"].Right != 5 {
		t.Error(s.Stars, s.Skills)
	}
	if !maps.Equal(s.Made, map[string]string{"Moat": "our moat", "Moat 2": "the file's moat"}) {
		t.Error(s.Made)
	}
	if deck := s.Deck(FirstDeck); len(s.Decks) != 1 || len(deck.Pages) != 2 || deck.Name != "Week 1" {
		t.Error(s.Decks)
	}
	if !slices.Equal(s.Assignments, []string{"our assignment", "the file's assignment"}) {
		t.Error(s.Assignments)
	}

	once := s.ProgressFile()
	if s.Restore(p); s.ProgressFile() != once {
		t.Errorf("a second time changed\n%s\nto\n%s", once, s.ProgressFile())
	}
}

func TestARestoredDeckWithAnotherTitleStaysApart(t *testing.T) {
	_, p := sampleProgress(t)
	const ours = "searchlab lesson 4\n# Week 2\n\n## Stacks\nLast in, first out.\n"
	s := defaultSettings()
	s.Decks = map[string]string{FirstDeck: ours}
	s.Restore(p)
	s.Restore(p)
	if got := slices.Sorted(maps.Values(s.Decks)); !slices.Equal(got, []string{p.Decks[FirstDeck], ours}) {
		t.Error(got)
	}
}

func TestUndoDoesNotTakeAwayRestoredLevels(t *testing.T) {
	_, p := sampleProgress(t)
	s := defaultSettings()
	undo := s.RememberMade()
	s.Made = map[string]string{"Pond": "our pond"}
	s.Restore(p)
	if undo(); !maps.Equal(s.Made, p.Made) {
		t.Error(s.Made)
	}
}

func TestABadProgressFileIsRefusedWithItsReason(t *testing.T) {
	const head = "{\"searchlab_progress\": 1,\n"
	for text, want := range map[string]string{
		`{"searchlab_progress": 2, "new": 1}`:      "newer release",
		`{"stars": {}}`:                            "not a progress file",
		`[1]`:                                      "not a progress file",
		head + `"stars": {"a":`:                    "a.progress:2: the progress file is damaged",
		head + `"stars": {}} {}`:                   "damaged",
		head + `"stars": {"a": "3"}}`:              `a.progress:2: "stars`,
		head + `"stars": {"a": 4}}`:                "has 4 stars",
		head + `"starz": {}}`:                      `"starz"`,
		head + `"skills": {"a": {"right": -9}}}`:   "-9 right answers",
		head + `"decks": {"bfs": "## Not ours"}}`:  `"bfs"`,
		head + `"made": {"": "a level, unnamed"}}`: "no name",
	} {
		_, err := ParseProgress(textfile.File{Name: "a.progress", Text: text})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, and not %q", text, err, want)
		}
	}
}

func FuzzProgress(f *testing.F) {
	f.Add(`{"searchlab_progress": 1, "stars": {"a": 1}, "made": {"a": ""}, "decks": {"my-deck": "## A\nb"}}`)
	f.Fuzz(func(t *testing.T, text string) {
		p, err := ParseProgress(textfile.File{Text: text})
		if err != nil {
			return
		}
		s := defaultSettings()
		s.Restore(p)
		if _, err := ParseProgress(textfile.File{Text: s.ProgressFile()}); err != nil {
			t.Error(err)
		}
	})
}
