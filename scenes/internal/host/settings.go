package host

import (
	"encoding/json"
	"maps"

	"searchlab/game/config"
	"searchlab/game/lab"
)

const settingsVersion = 3

// The limits of Settings.TextSize.
const SmallestText, LargestText = 75, 200

// Settings is all that comes back after a quit or a kill.
type Settings struct {
	Version    int              `json:"version"`
	Light      bool             `json:"light"`
	TextSize   int              `json:"text_size"` // percent
	Muted      bool             `json:"muted"`
	Folder     string           `json:"folder,omitempty"`      // where files were last opened or saved
	Tab        string           `json:"tab,omitempty"`         // the one last on show
	Work       map[string]Work  `json:"work,omitempty"`        // by tab
	BestScores map[string]int   `json:"best_scores,omitempty"` // by board
	Passed     map[string]bool  `json:"passed,omitempty"`      // by lesson page
	Skills     map[string]Skill `json:"skills,omitempty"`
	Stars      map[string]int   `json:"stars,omitempty"` // by level
	Still      bool             `json:"still,omitempty"` // reduce motion
	Site       string           `json:"site,omitempty"`  // the address that links lead to

	AllWorlds bool              `json:"all_worlds,omitempty"` // every world is open, whatever the stars
	Made      map[string]string `json:"made,omitempty"`       // the file of each level that the player has made, by its name

	Efforts map[string]Effort `json:"efforts,omitempty"` // by level

	Levels map[string]LeftLevel `json:"levels,omitempty"` // replaced as a whole, and never changed in place

	Decks     map[string]string `json:"decks,omitempty"`      // lesson files, by key; never changed in place
	LastDeck  string            `json:"last_deck,omitempty"`  // the key of the one that was last opened
	DeckPages map[string]int    `json:"deck_pages,omitempty"` // where each was left, built-in ones too

	Assignments []string `json:"assignments,omitempty"` // the files of those that the user has set, newest first

	Homework map[string]Homework `json:"homework,omitempty"` // that a student has opened, by assignment's ID
	Answers  map[string]string   `json:"answers,omitempty"`  // what they have typed; see AnswerKey

	restoredLevels []map[string]string // the Made of each progress file that this window has restored
}

// An Effort is how a player has gone about a level.
type Effort struct {
	Tries   int  `json:"tries,omitempty"`
	Hinted  bool `json:"hinted,omitempty"`
	Watched bool `json:"watched,omitempty"` // they have seen the best attempt
}

// A LeftLevel is a level as the player left it.
type LeftLevel struct {
	config.Spec
	Order int `json:"order"` // higher for one that was left later
}

// A Skill is how practice in one thing has gone.
type Skill struct {
	Right  int  `json:"right"` // first answers, less those that were wrong
	Missed bool `json:"missed,omitempty"`
}

func defaultSettings() Settings {
	return Settings{
		Version:    settingsVersion,
		TextSize:   100,
		Work:       map[string]Work{},
		BestScores: map[string]int{},
		Passed:     map[string]bool{},
		Skills:     map[string]Skill{},
		Stars:      map[string]int{},
	}
}

// inRange reports whether settings that have been read can be used. A null in the file leaves a map nil.
func (s *Settings) inRange() bool {
	readable := SmallestText <= s.TextSize && s.TextSize <= LargestText
	hasProgress := s.BestScores != nil && s.Passed != nil && s.Skills != nil && s.Stars != nil
	return readable && hasProgress && s.Work != nil
}

// read decodes a settings file of any version, and brings it up to date.
func (s *Settings) read(data []byte) error {
	if err := json.Unmarshal(data, s); err != nil {
		return err
	}
	if err := s.readOldKeys(data); err != nil {
		return err
	}
	if err := s.readOnlyDeck(data); err != nil {
		return err
	}
	if s.Version == 1 {
		readVersion1(s.Work)
	}
	if s.Version < 3 {
		s.migrateTexts()
	}
	s.Version = max(s.Version, settingsVersion)
	return nil
}

// migrateTexts keeps the meaning of the problems that were stored before version 3.
func (s *Settings) migrateTexts() {
	for name, work := range s.Work {
		inTab := func(spec config.Spec) config.Spec {
			scene := spec.Scene
			spec.Scene = name
			spec = lab.Migrate(spec)
			spec.Scene = scene
			return spec
		}
		work.Spec = inTab(work.Spec)
		for i, spec := range work.Earlier {
			work.Earlier[i] = inTab(spec)
		}
		s.Work[name] = work
	}

	deck := s.Deck(FirstDeck)
	if _, err := deck.Lesson(); err == nil {
		s.PutDeck(FirstDeck, deck)
	}
}

// WithoutWork returns a copy that shares nothing, and has no tab's work.
func (s Settings) WithoutWork() Settings {
	copied := defaultSettings()
	_ = json.Unmarshal(s.plainFields(), &copied) // they came from a Settings
	copied.Decks = maps.Clone(s.Decks)
	return copied
}
