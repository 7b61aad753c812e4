package config

import (
	"encoding/json"
	"slices"
)

// HybridSize is the parameter of the hybrid search: the size of frontier at which it turns depth-first.
const HybridSize = "hybrid-size"

// OldKeys holds what a saved Spec may have under keys that a Spec no longer has.
// Decode the same JSON into a Spec and into an OldKeys, and then call Into.
//
// Spec cannot do this in an UnmarshalJSON method, since the types that embed it would inherit that
// method, and lose their own fields.
type OldKeys struct {
	Hybrid  int       `json:"hybrid"` // it is now the parameter HybridSize
	Changes []OldKeys `json:"changes"`
}

// Into returns the Spec with each old value in the place that it has today.
func (old OldKeys) Into(s Spec) Spec {
	if old.Hybrid != 0 {
		s = s.WithParameter(HybridSize, old.Hybrid)
	}

	s.Changes = slices.Clone(s.Changes)
	for i := range min(len(s.Changes), len(old.Changes)) {
		s.Changes[i].Spec = old.Changes[i].Into(s.Changes[i].Spec)
	}
	return s
}

// Decode reads a Spec that any release has written as JSON. Fields that the JSON lacks keep their values.
func (s *Spec) Decode(data []byte) error {
	if err := json.Unmarshal(data, s); err != nil {
		return err
	}

	var old OldKeys
	if err := json.Unmarshal(data, &old); err != nil {
		return err
	}
	*s = old.Into(*s)
	return nil
}
