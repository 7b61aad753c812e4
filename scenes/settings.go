package scenes

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"time"

	"searchlab/game/lab"
	"searchlab/game/textfile"
)

const settingsVersion = 1

// settings is all that comes back after a quit or a kill.
type settings struct {
	Version    int                 `json:"version"`
	Light      bool                `json:"light"`
	TextSize   int                 `json:"text_size"` // percent
	Muted      bool                `json:"muted"`
	Folder     string              `json:"folder,omitempty"`      // where files were last opened or saved
	Work       map[string]lab.Spec `json:"work,omitempty"`        // by scene
	BestScores map[string]int      `json:"best_scores,omitempty"` // by board
	Passed     map[string]bool     `json:"passed,omitempty"`      // by lesson page
}

func defaultSettings() settings {
	return settings{Version: settingsVersion, TextSize: 100,
		Work: map[string]lab.Spec{}, BestScores: map[string]int{}, Passed: map[string]bool{}}
}

// settingsPath returns "" on a system with no configuration folder.
func settingsPath() string {
	folder, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "searchlab", "settings.json")
}

// A store keeps the settings in a file.
type store struct {
	path    string
	written []byte
	saving  *job[error]
	due     time.Duration // when to save next; 0 if nothing has changed
	failed  bool          // the user has been told
}

func (s *store) load() (settings, error) {
	loaded := defaultSettings()
	data, err := os.ReadFile(s.path)
	if s.path == "" || errors.Is(err, fs.ErrNotExist) {
		return loaded, nil
	}
	if err == nil {
		err = json.Unmarshal(data, &loaded)
	}
	switch {
	case loaded.Version > settingsVersion:
		err = errors.New("a newer release wrote it")
	case err == nil && (loaded.TextSize < 75 || loaded.TextSize > 200 || loaded.Work == nil || loaded.BestScores == nil || loaded.Passed == nil):
		err = errors.New("a value is out of range")
	}
	if err != nil {
		return defaultSettings(), s.keepCopy(fmt.Errorf("%s cannot be used: %w", s.path, err))
	}
	return loaded, nil
}

// keepCopy puts the file out of the way of the next save, and adds where to an
// error. If it cannot, nothing more is saved.
func (s *store) keepCopy(cause error) error {
	kept := s.path + time.Now().Format(".2006-01-02-150405.000")
	data, err := os.ReadFile(s.path)
	if err == nil {
		err = textfile.Write(kept, data)
	}
	if err != nil {
		s.path = ""
		return fmt.Errorf("%w. The file is left as it is, and changes will not be saved", cause)
	}
	return fmt.Errorf("%w. A copy of the settings file is kept as %s", cause, kept)
}

func (s *store) write(now settings) error {
	data, err := json.MarshalIndent(now, "", "\t")
	if err != nil || s.path == "" || bytes.Equal(data, s.written) {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o755); err != nil {
		return err
	}
	if err := textfile.Write(s.path, data); err != nil {
		return err
	}
	s.written = data
	return nil
}

func (s *store) saveNow(now settings) error {
	if s.saving != nil {
		<-s.saving.result
		s.saving = nil
	}
	return s.write(now)
}

// snapshot returns settings that share nothing with the app.
func (a *app) snapshot() settings {
	now := a.settings
	now.Work, now.BestScores, now.Passed = maps.Clone(now.Work), maps.Clone(now.BestScores), maps.Clone(now.Passed)
	for name, s := range a.scenes {
		spec := s.save()
		spec.Step = 0 // work comes back ready to run, not half-way through
		now.Work[name] = spec
	}
	return now
}

// changed has the work saved within half a second.
func (a *app) changed() {
	if a.store.due == 0 {
		a.store.due = a.ui.Now + 500*time.Millisecond
	}
}

func (a *app) autosave(acted bool) {
	s := &a.store
	if acted {
		a.changed()
	}
	if err, done := s.saving.take(a.ui); done {
		if s.saving = nil; err != nil && !s.failed {
			a.complain("Your work is not being saved automatically", err)
		}
		s.failed = err != nil
	}
	if s.due != 0 && a.ui.Now >= s.due && s.saving == nil && a.task == nil && s.path != "" {
		now := a.snapshot()
		s.due, s.saving = 0, begin(func(context.Context) error { return s.write(now) })
	}
}
