package lab

import (
	"slices"

	"searchlab/assets"
	"searchlab/game/textfile"
	"searchlab/game/words"
)

// A Builtin is a file that is compiled in.
type Builtin struct {
	words.Info
	File  textfile.File
	Group string // such as the world that a level is in
}

// Builtins lists the built-in "boards", "mazes", "graphs", "levels", "lessons" or "decks".
func Builtins(kind string) []Builtin {
	var list []Builtin
	for _, a := range assets.List(kind) {
		list = append(list, Builtin{
			Info:  words.Info{Name: a.Name, Title: a.Title, About: a.Point},
			File:  textfile.File{Name: a.File, Text: a.Text},
			Group: a.Group,
		})
	}
	return list
}

func allBuiltins() []Builtin {
	return slices.Concat(Builtins("boards"), Builtins("mazes"), Builtins("graphs"))
}

// Problems lists all that a name alone can open.
func (l *Lab) Problems() []words.Info {
	var list []words.Info
	for _, b := range allBuiltins() {
		list = append(list, b.Info)
	}
	for _, d := range l.Domains {
		list = append(list, words.Info{Name: d.Name + ":" + d.Parameters, Title: d.Describe().Title, About: d.About})
	}
	return list
}
