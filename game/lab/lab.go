// Package lab turns names into things. A [Spec] names a problem, an algorithm
// and their settings, and a [Lab] opens it as a [Run] of a search or a [Play]
// of the Arcade. The window and the commands both go through here, which is
// why they give the same numbers.
package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
)

// A Lab lists what can be chosen by name. Append to a list, and the new entry
// appears in every scene and command.
type Lab struct {
	Algorithms []Algorithm
	Heuristics []Heuristic
	Agents     []Agent

	tables    patternTables
	lastAudit atomic.Pointer[graphAudit]
}

// New returns a Lab with everything that is built in.
func New() *Lab { return &Lab{Algorithms: algorithms(), Heuristics: heuristics(), Agents: agents()} }

// Info describes something that can be chosen.
type Info struct {
	Name  string // for flags and files, in lower case
	Title string // for buttons; Name if empty
	About string // a sentence or two
}

// Described is anything that embeds an Info.
type Described interface{ Describe() Info }

// Describe returns the Info with its Title filled in.
func (i Info) Describe() Info {
	i.Title = cmp.Or(i.Title, i.Name)
	return i
}

// Find returns the entry with a name or title, or an error that lists the names.
func Find[T Described](list []T, kind, name string) (T, error) {
	i := slices.IndexFunc(list, func(t T) bool {
		return strings.EqualFold(t.Describe().Name, name) || strings.EqualFold(t.Describe().Title, name)
	})
	if i < 0 {
		var none T
		return none, fmt.Errorf("there is no %s %q: choose from %s", kind, name, strings.Join(Names(list), ", "))
	}
	return list[i], nil
}

// Names returns the names in a list.
func Names[T Described](list []T) []string {
	names := make([]string, len(list))
	for i, t := range list {
		names[i] = t.Describe().Name
	}
	return names
}
