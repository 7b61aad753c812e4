package host

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"searchlab/game/lab"
)

const settingsVersion = 3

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
	Deck       string           `json:"deck,omitempty"`  // a lesson file
	Site       string           `json:"site,omitempty"`  // the address that links lead to

	Levels map[string]LeftLevel `json:"levels,omitempty"` // replaced as a whole, and never changed in place
}

// A LeftLevel is a level as the player left it.
type LeftLevel struct {
	lab.Spec
	Order int `json:"order"` // higher for one that was left later
}

// A Skill is how practice in one thing has gone.
type Skill struct {
	Right  int  `json:"right"` // first answers, less those that were wrong
	Missed bool `json:"missed,omitempty"`
}

func defaultSettings() Settings {
	return Settings{Version: settingsVersion, TextSize: 100,
		Work: map[string]Work{}, BestScores: map[string]int{}, Passed: map[string]bool{}, Skills: map[string]Skill{}, Stars: map[string]int{}}
}

func (s *Settings) read(data []byte) error {
	err := json.Unmarshal(data, s)
	if s.Version == 1 {
		migrate(s.Work)
	}
	s.Version = max(s.Version, settingsVersion)
	return err
}

// A Store keeps the settings in a file.
type Store struct {
	Path string
	deck string // as this window last loaded or saved it
}

// Load returns the defaults if there is no file, and with an error if it cannot be used.
func (s *Store) Load() (Settings, error) {
	loaded := defaultSettings()
	data, err := load(s.Path)
	if s.Path == "" || errors.Is(err, fs.ErrNotExist) {
		return loaded, nil
	}
	if err == nil {
		err = loaded.read(data)
	}
	switch {
	case loaded.Version > settingsVersion:
		err = errors.New("a newer release wrote it")
	case err == nil && (loaded.TextSize < 75 || loaded.TextSize > 200 ||
		loaded.Work == nil || loaded.BestScores == nil || loaded.Passed == nil || loaded.Skills == nil || loaded.Stars == nil):
		err = errors.New("a value is out of range")
	}
	if err != nil {
		return defaultSettings(), s.KeepCopy(fmt.Errorf("%s cannot be used: %w", s.Path, err))
	}
	s.deck = loaded.Deck
	return loaded, nil
}

// KeepCopy puts the file out of the way of the next save, and adds where to an
// error. If it cannot, nothing more is saved.
func (s *Store) KeepCopy(cause error) error {
	kept := s.Path + time.Now().Format(".2006-01-02-150405.000")
	data, err := load(s.Path)
	if err == nil {
		err = keep(kept, data)
	}
	if err != nil {
		s.Path = ""
		return fmt.Errorf("%w. The file is left as it is, and changes will not be saved", cause)
	}
	return fmt.Errorf("%w. A copy of the settings file is kept as %s", cause, kept)
}

// Write adds our changes to what the file holds now, since another window may have saved its own.
// base is each tab's work as this window last had it.
func (s *Store) Write(now Settings, base map[string]Work) error {
	if s.Path == "" {
		return nil
	}
	old, _ := load(s.Path) // what cannot be read has nothing to keep
	theirs := defaultSettings()
	ours := now.Deck
	if theirs.read(old) == nil {
		now.adopt(theirs, base, s.deck)
	}
	data, err := json.MarshalIndent(now, "", "\t")
	if err != nil || bytes.Equal(data, old) {
		return err
	}
	if err = keep(s.Path, data); err == nil {
		s.deck = ours
	}
	return err
}

// adopt takes in what another window has saved. base and baseDeck are ours as they were before we changed them.
func (s *Settings) adopt(theirs Settings, base map[string]Work, baseDeck string) {
	if s.Deck == baseDeck {
		s.Deck = theirs.Deck
	} else { // both windows may have changed it, so keep the pages of both
		known := append(pages(s.Deck), pages(baseDeck)...)
		for _, page := range pages(theirs.Deck) {
			if !slices.Contains(known, page) {
				header, _, _ := strings.Cut(theirs.Deck, "\n## ")
				s.Deck = cmp.Or(s.Deck, header) + "\n## " + page + "\n"
			}
		}
	}
	for name, skill := range theirs.Skills {
		if _, practised := s.Skills[name]; !practised {
			s.Skills[name] = skill
		}
	}
	for name, stars := range theirs.Stars {
		s.Stars[name] = max(s.Stars[name], stars)
	}
	s.Work = maps.Clone(s.Work)
	maps.Copy(s.Passed, theirs.Passed)
	for name, w := range theirs.Work {
		if ours, changed := s.Work[name]; changed {
			w = merge(base[name], ours, w)
		}
		s.Work[name] = w
	}
	for board, score := range theirs.BestScores {
		if ours, played := s.BestScores[board]; !played || score > ours {
			s.BestScores[board] = score
		}
	}
}

func pages(deck string) (texts []string) {
	for _, text := range strings.Split(deck, "\n## ")[1:] {
		texts = append(texts, strings.TrimSpace(text))
	}
	return texts
}
