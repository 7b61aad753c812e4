package makertab

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"searchlab/game/level"
	"searchlab/game/textfile"
)

// This file keeps the player's levels, which are in the settings. Undo takes back whatever is done to them.

const (
	firstName   = "My level"
	longestName = 40 // letters
)

// startingLevel is a chase, since that is the kind in which everything on the palette counts.
const startingLevel = `searchlab level 2
kind: chase
ghost-algo: bfs
board:
%%%%%%%%%%%
%.   %   .%
% %% % %% %
%         %
% % %%% % %
%    .   G%
% %% % %% %
%P   %    %
%%%%%%%%%%%
`

func sheetOf(name, text string) (sheet, error) {
	draft, err := level.ParseDraft(textfile.File{Name: name, Text: text})
	return sheet{name: name, text: text, draft: draft}, err
}

// made returns the file of each of the player's levels, by its name.
func (s *maker) made() map[string]string {
	settings := s.shell.Settings()
	if settings.Made == nil {
		settings.Made = map[string]string{}
	}
	return settings.Made
}

func (s *maker) names() []string { return slices.Sorted(maps.Keys(s.made())) }

func (s *maker) isTaken(name string) bool {
	_, taken := s.made()[name]
	return taken
}

// isKept is false only for a starting board that nobody has touched.
func (s *maker) isKept() bool { return s.isTaken(s.name) }

func (s *maker) keep() {
	s.made()[s.name] = s.text
	s.shell.Changed()
}

// freeName returns a name that no level has: the one that is wanted, or else that with a number.
func (s *maker) freeName(wanted string) string {
	stem := wanted
	if bare := strings.TrimRight(wanted, "0123456789"); strings.HasSuffix(bare, " ") {
		stem = strings.TrimSpace(bare)
	}

	name := wanted
	for n := 2; s.isTaken(name); n++ {
		name = fmt.Sprint(stem, " ", n)
	}
	return name
}

// nameFor returns the name under which the player has a level already, or else a free one.
func (s *maker) nameFor(arrived sheet) string {
	for _, name := range append([]string{arrived.name}, s.names()...) {
		if s.made()[name] == arrived.text {
			return name
		}
	}

	fileName := path.Base(strings.ReplaceAll(arrived.name, `\`, "/"))
	wanted := strings.TrimSuffix(fileName, ".level")
	if checkName(wanted) != nil || arrived.name == "" {
		wanted = firstName
	}
	return s.freeName(wanted)
}

func (s *maker) startingSheet() sheet {
	start, _ := sheetOf(s.freeName(firstName), startingLevel) // a test reads it
	return start
}

// anySheet returns one of the player's levels, or the starting board if they have none.
func (s *maker) anySheet() sheet {
	for _, name := range s.names() {
		if found, err := sheetOf(name, s.made()[name]); err == nil {
			return found
		}
	}
	return s.startingSheet()
}

// turnTo shows a level, and keeps it.
func (s *maker) turnTo(next sheet) {
	isOnShow := next.name == s.name && next.text == s.text
	if !isOnShow {
		if s.name != "" {
			s.history.Record()
		}
		s.show(next)
	}
	s.keep()
}

func (s *maker) startAnother() { s.turnTo(s.startingSheet()) }

func (s *maker) duplicate(original sheet) {
	original.name = s.freeName(original.name)
	s.turnTo(original)
}

func (s *maker) remove(name string) {
	s.history.Record()
	delete(s.made(), name)
	if name == s.name {
		s.show(s.anySheet())
	}
	s.shell.Say("“" + name + "” is deleted. Undo brings it back.")
}

func (s *maker) askName(of sheet) {
	s.shell.UI().Ask("Name", "Whoever opens your link sees this name.", of.name, func(typed string) error {
		return s.rename(of, strings.Join(strings.Fields(typed), " "))
	})
}

func (s *maker) rename(of sheet, name string) error {
	if name == of.name {
		return nil
	}
	var clash error
	if s.isTaken(name) {
		clash = errors.New("another of your levels has that name")
	}
	if err := cmp.Or(checkName(name), clash); err != nil {
		return err
	}

	s.history.Record()
	delete(s.made(), of.name)
	s.made()[name] = of.text
	if of.name == s.name {
		s.name = name
	}
	return nil
}

// checkName refuses a slash, because a link drops what comes before one, as if it were a folder.
func checkName(name string) error {
	switch {
	case name == "":
		return errors.New("a level needs a name")
	case utf8.RuneCountInString(name) > longestName:
		return fmt.Errorf("a name can have at most %d letters", longestName)
	case strings.ContainsAny(name, `/\`):
		return errors.New("a name cannot have a slash in it")
	}
	return nil
}
