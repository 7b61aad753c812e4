package host

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"time"
)

// A Store keeps the settings in a file.
type Store struct {
	Path string
	base Settings // as this window had them when it last loaded or saved, but for its work
}

// Load returns the defaults if there is no file, and with an error if it cannot be used.
func (s *Store) Load() (Settings, error) {
	loaded := defaultSettings()
	s.base = defaultSettings()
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
	case err == nil && !loaded.inRange():
		err = errors.New("a value is out of range")
	}
	if err != nil {
		return defaultSettings(), s.KeepCopy(fmt.Errorf("%s cannot be used: %w", s.Path, err))
	}
	s.base = loaded.WithoutWork()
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

// An Outcome is how a save went.
type Outcome struct {
	Shortened []string // the tabs that lost some undo history, since the store is full
	Err       error
}

// errOvertaken says that another window has saved since this one read the file.
var errOvertaken = errors.New("another window keeps changing the settings file")

// Write adds our changes to what the file holds now, since another window may have saved its own.
// ours.Work is the tabs that have changed, and baseWork each tab's work as this window last had it.
func (s *Store) Write(ours Settings, baseWork map[string]Work) (outcome Outcome) {
	const mostTries = 5
	if s.Path == "" {
		return Outcome{}
	}
	unlock := lock(s.Path)
	defer unlock()

	for range mostTries {
		if outcome = s.mergeAndKeep(ours, baseWork); !errors.Is(outcome.Err, errOvertaken) {
			break
		}
	}
	if _, keptTheRest := errors.AsType[leftOutError](outcome.Err); outcome.Err == nil || keptTheRest {
		s.base = ours.WithoutWork()
	}
	return outcome
}

func (s *Store) mergeAndKeep(ours Settings, baseWork map[string]Work) Outcome {
	old, err := load(s.Path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) { // it may hold another window's work
		return Outcome{Err: err}
	}

	merged, theirs := ours, defaultSettings()
	if isUsable := theirs.read(old) == nil && theirs.inRange(); isUsable {
		// An earlier release drops what it does not know, though the user has not deleted it.
		if isFromEarlierRelease(old) {
			theirs.Restore(s.base.progress())
		}
		base := s.base
		base.Work = baseWork
		merged = mergeSettings(base, ours, theirs)
		merged.Version = settingsVersion
	}

	return keepWhatFits(merged, storeRoom, func(data []byte) error {
		if bytes.Equal(data, old) {
			return nil
		}
		if now, _ := load(s.Path); !bytes.Equal(now, old) { // a browser has no lock, nor have some disks
			return errOvertaken
		}
		return keep(s.Path, data)
	})
}

func isFromEarlierRelease(settingsFile []byte) bool {
	var header struct {
		Version int `json:"version"`
	}
	return json.Unmarshal(settingsFile, &header) == nil && header.Version < settingsVersion
}
