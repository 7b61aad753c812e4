package words

import (
	"cmp"
	"fmt"
	"strings"
)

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

// Lookup returns the first entry with a name or title, in any letter case, and reports whether there is one.
func Lookup[T Described](list []T, name string) (entry T, found bool) {
	for _, entry := range list {
		info := entry.Describe()
		if strings.EqualFold(info.Name, name) || strings.EqualFold(info.Title, name) {
			return entry, true
		}
	}
	return entry, false
}

// Find is [Lookup] for a name that a user gave.
// If there is no such entry, its error says what kind of thing was sought, and lists the names.
func Find[T Described](list []T, kind, name string) (T, error) {
	entry, found := Lookup(list, name)
	if !found {
		return entry, fmt.Errorf("there is no %s %q: choose from %s", kind, name, strings.Join(Names(list), ", "))
	}
	return entry, nil
}

// Names returns the names in a list.
func Names[T Described](list []T) []string {
	names := make([]string, len(list))
	for i, t := range list {
		names[i] = t.Describe().Name
	}
	return names
}
