package homework

import (
	"slices"

	"searchlab/game/python"
)

// findNamed returns the thing with a name. If there is none, it tries the name in camelCase or snake_case.
func findNamed(contents []python.Thing, name string) (python.Thing, bool) {
	i := slices.IndexFunc(contents, func(t python.Thing) bool { return t.Name == name })
	if i < 0 {
		i = slices.IndexFunc(contents, func(t python.Thing) bool { return isNamed(t, name) })
	}
	if i < 0 {
		return python.Thing{}, false
	}
	return contents[i], true
}

// isNamed reports whether a thing has one of some names, in camelCase or in snake_case.
func isNamed(t python.Thing, names ...string) bool {
	plain := python.PlainName(t.Name)
	return slices.ContainsFunc(names, func(name string) bool { return python.PlainName(name) == plain })
}

func only(things []python.Thing, keep func(python.Thing) bool) []python.Thing {
	return slices.DeleteFunc(slices.Clone(things), func(t python.Thing) bool { return !keep(t) })
}
