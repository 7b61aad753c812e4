package config

import (
	"cmp"
	"encoding/json"
	"errors"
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
	shared := demo{Version: DemoVersion, Spec: spec.WithoutFolders()}
	data, _ := json.MarshalIndent(shared, "", "\t") // a Spec is plain data
	return string(data) + "\n"
}

// IsDemo reports whether a file is meant to be a demo.
func IsDemo(f textfile.File) bool {
	if f.Ext() == ".demo" {
		return true
	}
	isObject := strings.HasPrefix(strings.TrimSpace(f.Text), "{")
	return isObject && strings.Contains(f.Text, `"searchlab_demo"`)
}

// ParseDemo reads a demo of any version. The problem's text in an old one still needs package migrate.
func ParseDemo(f textfile.File) (spec Spec, version int, err error) {
	data := []byte(f.Text)
	var d demo
	var old OldKeys
	err = cmp.Or(json.Unmarshal(data, &d), json.Unmarshal(data, &old))
	spec = old.Into(d.Spec)

	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return spec, d.Version, f.Errorf(lineAt(f.Text, syntax.Offset), 0, "the demo is damaged: %w", err)
	}
	if field, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		line := lineAt(f.Text, field.Offset)
		return spec, d.Version, f.Errorf(line, 0, "the demo's %q cannot be a %s", keyOf(field), field.Value)
	}
	if err != nil || d.Version < 1 || d.Version > DemoVersion {
		const readable = `this release reads demos with "searchlab_demo" from 1 to %d`
		return spec, d.Version, f.Errorf(0, 0, readable, DemoVersion)
	}
	return spec, d.Version, nil
}

// lineAt returns the number, from 1, of the line that holds a byte.
func lineAt(text string, offset int64) int {
	return strings.Count(text[:min(int(offset), len(text))], "\n") + 1
}

// keyOf returns the key of a bad value as the file has it. The decoder also names the embedded
// structs on the way there, which begin with a capital, as no key does.
func keyOf(err *json.UnmarshalTypeError) string {
	isStruct := func(name string) bool { return name != strings.ToLower(name) }
	return strings.Join(slices.DeleteFunc(strings.Split(err.Field, "."), isStruct), ".")
}
