package config

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"searchlab/game/textfile"
)

// DemoVersion is the version that Demo writes.
const DemoVersion = 3

// A demo is a Spec in a file. It holds its problem's text, so opening one
// reads no other file, and a Spec has no way to name a program.
type demo struct {
	Version int `json:"searchlab_demo"`
	Spec
}

// Demo writes a Spec as a demo. A demo is for sharing, so it names no folder.
func Demo(spec Spec) string {
	data, _ := json.MarshalIndent(demo{DemoVersion, spec.WithoutFolders()}, "", "\t") // a Spec is plain data
	return string(data) + "\n"
}

// IsDemo reports whether a file is meant to be a demo.
func IsDemo(f textfile.File) bool {
	return f.Ext() == ".demo" || strings.HasPrefix(strings.TrimSpace(f.Text), "{") && strings.Contains(f.Text, `"searchlab_demo"`)
}

// ParseDemo reads a demo as it is written. One of an old version still needs package migrate.
func ParseDemo(f textfile.File) (spec Spec, version int, err error) {
	var d demo
	err = json.Unmarshal([]byte(f.Text), &d)
	line := func(offset int64) int { return strings.Count(f.Text[:min(int(offset), len(f.Text))], "\n") + 1 }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return d.Spec, d.Version, f.Errorf(line(syntax.Offset), 0, "the demo is damaged: %w", err)
	}
	if field, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return d.Spec, d.Version, f.Errorf(line(field.Offset), 0, "the demo's %q cannot be a %s", field.Field, field.Value)
	}
	if err != nil || d.Version < 1 || d.Version > DemoVersion {
		return d.Spec, d.Version, f.Errorf(0, 0, `this release reads demos with "searchlab_demo" from 1 to %d`, DemoVersion)
	}
	return d.Spec, d.Version, nil
}

// Over returns another Spec with the fields that this one sets laid over it.
func (s Spec) Over(base Spec) Spec {
	// JSON does the work: a Spec is plain data, and its empty fields are not written.
	// Unmarshal writes through pointers, maps and slices, so base must not share them with the caller.
	data, _ := json.Marshal(s)
	if base.Ghosts != nil {
		base.Ghosts = new(*base.Ghosts)
	}
	base.Race, base.Opened = slices.Clone(base.Race), slices.Clone(base.Opened)
	base.Parameters, base.Picks = maps.Clone(base.Parameters), slices.Clone(base.Picks)
	if s.Reply != nil {
		base.Reply = nil
	}
	if s.Changes != nil {
		base.Changes = nil
	}
	_ = json.Unmarshal(data, &base)
	return base
}
