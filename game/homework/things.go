package homework

import (
	"slices"

	"searchlab/game/python"
)

// FindNamed returns the thing with a name. If there is none, it tries the name in camelCase or snake_case.
func FindNamed(contents []python.Thing, name string) (python.Thing, bool) {
	i := slices.IndexFunc(contents, func(t python.Thing) bool { return t.Name == name })
	if i < 0 {
		i = slices.IndexFunc(contents, func(t python.Thing) bool { return IsNamed(t, name) })
	}
	if i < 0 {
		return python.Thing{}, false
	}
	return contents[i], true
}

// IsNamed reports whether a thing has one of some names, in camelCase or in snake_case.
func IsNamed(t python.Thing, names ...string) bool {
	plain := python.PlainName(t.Name)
	return slices.ContainsFunc(names, func(name string) bool { return python.PlainName(name) == plain })
}
