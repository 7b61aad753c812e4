package host

import (
	"bytes"
	"encoding/json"

	"searchlab/game/config"
)

// oldWork has the shape of a Work, with the old keys in place of each Spec.
type oldWork struct {
	config.OldKeys
	Loan    struct{ Lent, Own config.OldKeys }
	Earlier []config.OldKeys
}

// readOldKeys converts the old keys of every Spec in settings that have just been decoded from data.
func (s *Settings) readOldKeys(data []byte) error {
	if !bytes.Contains(data, []byte(`"hybrid"`)) { // every save reads the file, which may be large
		return nil
	}
	var old struct {
		Work   map[string]oldWork
		Levels map[string]config.OldKeys
	}
	if err := json.Unmarshal(data, &old); err != nil {
		return err
	}

	for name, work := range s.Work {
		s.Work[name] = old.Work[name].into(work)
	}
	for name, level := range s.Levels {
		level.Spec = old.Levels[name].Into(level.Spec)
		s.Levels[name] = level
	}
	return nil
}

func (old oldWork) into(work Work) Work {
	work.Spec = old.Into(work.Spec)
	if work.Loan != nil {
		work.Loan.Lent = old.Loan.Lent.Into(work.Loan.Lent)
		work.Loan.Own = old.Loan.Own.Into(work.Loan.Own)
	}
	for i := range min(len(work.Earlier), len(old.Earlier)) {
		work.Earlier[i] = old.Earlier[i].Into(work.Earlier[i])
	}
	return work
}
