package config

import "strings"

// A Name is how a Spec names an algorithm or a problem, taken apart. One that runs outside Searchlab,
// in a user's Python, is written with a prefix, as in "your-bfs". No other file knows that prefix.
type Name struct {
	// Base is the name without its prefix. For an algorithm, it is the name of the one of ours that it
	// is meant to be. For a problem that runs outside, it is the name of a Python class.
	Base    string
	Outside bool
}

const outsidePrefix = "your-"

// ParseName takes apart a Spec's Algo, its Problem, or an entry of its Race.
func ParseName(text string) Name {
	base, outside := strings.CutPrefix(text, outsidePrefix)
	return Name{Base: base, Outside: outside}
}

// OutsideName returns the name that a Spec gives to an algorithm or a problem that runs outside.
func OutsideName(base string) string { return outsidePrefix + base }
