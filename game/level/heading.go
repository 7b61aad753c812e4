package level

import (
	"maps"
	"slices"
	"strings"

	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/game/words"
)

const (
	header           = "searchlab level 2"
	headerOfVersion1 = "searchlab level 1"
)

// A heading is the lines of a file that come before its board.
type heading struct {
	isVersion1  bool
	kind, walls string
	spec        config.Spec

	lines      int            // the line "board:" included
	lineOf     map[string]int // of each setting, from 1
	passedOver []error        // text that was read, and then not used
}

// settings names the lines that a file may have, other than its kind and its walls.
func settings(spec *config.Spec) map[string]*string {
	return map[string]*string{
		"agent":      &spec.Agent,
		"algo":       &spec.Algo,
		"heuristic":  &spec.Heuristic,
		"course":     &spec.Course,
		"ghost-algo": &spec.GhostAlgo,
	}
}

// uses reports whether a setting has a place in a file of this kind.
func (k *Kind) uses(setting string) bool {
	return setting == "kind" || setting == "course" || slices.Contains(k.Settings, setting)
}

func readHeading(f textfile.File) (heading, error) {
	h := heading{walls: "0", lineOf: map[string]int{}}
	fields := settings(&h.spec)
	fields["kind"] = &h.kind
	fields["walls"] = &h.walls
	passOver := func(line int, why string) { h.passedOver = append(h.passedOver, f.Errorf(line, 0, "%s", why)) }

	begun := false
	for i, text := range f.Lines() {
		line := i + 1
		name, value := splitSetting(text)
		isBlank := name == "" && value == ""
		switch {
		case isBlank || strings.HasPrefix(name, "#"):
		case name == "":
			passOver(line, "this setting has no name before its colon")
		case !begun && name != header && name != headerOfVersion1:
			return h, f.Errorf(line, 0, "this release reads levels that begin %q or %q", header, headerOfVersion1)
		case !begun:
			begun = true
			h.isVersion1 = name == headerOfVersion1
			if value != "" {
				passOver(line, "the text after the version is not read: give it a line of its own")
			}
		case fields[name] != nil:
			if earlier, isRepeat := h.lineOf[name]; isRepeat && *fields[name] != value {
				passOver(earlier, name+" is set again further down: keep one of the two lines")
			}
			if value == "" {
				passOver(line, name+" has no value: write one after a colon, or remove the line")
			}
			*fields[name] = value
			h.lineOf[name] = line
		case name == "board":
			if value != "" {
				passOver(line, "the text after board: is not read: begin the board on the next line")
			}
			h.lines = line
			return h, nil
		default:
			names := strings.Join(slices.Sorted(maps.Keys(fields)), ", ")
			return h, f.Errorf(line, 0, "expected board: or one of %s", names)
		}
	}
	return h, f.Errorf(len(f.Lines()), 0, "the level ends before its board: line")
}

// splitSetting reads "Name: value" in lower case, and with single spaces.
func splitSetting(line string) (name, value string) {
	tidy := strings.ToLower(strings.Join(strings.Fields(line), " "))
	name, value, _ = strings.Cut(tidy, ":")
	return strings.TrimSpace(name), strings.TrimSpace(value)
}

// doubts lists what the heading says that would have no effect, and what it should say and does not.
func (h heading) doubts(f textfile.File) []error {
	doubts := slices.Clone(h.passedOver)
	kind, err := words.Find(Kinds(), "kind of level", h.kind)
	if err != nil {
		return doubts // and New reports the kind
	}

	for _, name := range slices.Sorted(maps.Keys(h.lineOf)) {
		if !kind.uses(name) {
			unused := f.Errorf(h.lineOf[name], 0, "a %s has no use for %s: remove this line", kind.Name, name)
			doubts = append(doubts, unused)
		}
	}
	if kind.Input == Builds && h.lineOf["walls"] == 0 {
		missing := f.Errorf(h.lines, 0, "a %s needs a line such as \"walls: 2\" before its board", kind.Name)
		doubts = append(doubts, missing)
	}
	return doubts
}
