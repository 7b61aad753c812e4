// Package world arranges the built-in levels in six worlds, and knows which of them a player has opened.
package world

import (
	"fmt"
	"slices"

	"searchlab/game/cast"
	"searchlab/game/lab"
	"searchlab/game/level"
	"searchlab/game/words"
)

// A World is a few levels that turn on one idea.
type World struct {
	words.Info
	Search  string // that of its character, or "" for the first world, which has none
	Subject string // its idea, as a textbook names it
	Lesson  string // the name of the lesson that teaches it
	Stops   []Stop
}

// A Stop is a built-in level at its place on the map. Its About is the sentence on its idea that a win shows.
type Stop struct {
	words.Info
	level.Level
	Tutorial bool // it is the first of its kind, so it shows the player where to begin
}

// An Atlas is all of the worlds, in order.
type Atlas []World

// A Place is where a level is in an Atlas. Both numbers count from 0.
type Place struct{ World, Stop int }

// Load reads the built-in levels.
func Load(l *lab.Lab) (Atlas, error) {
	atlas := Atlas{{
		Info:    words.Info{Name: "first-steps", Title: "First steps", About: "You, and a friend who cannot plan"},
		Subject: "Reflexes and plans",
		Lesson:  "agents",
	}}
	for _, who := range cast.All() {
		atlas = append(atlas, World{Info: who.Info, Search: who.Search, Subject: who.SearchTitle, Lesson: who.Lesson})
	}

	files := lab.Builtins("levels")
	for i, file := range files {
		parsed, err := level.Parse(l, file.File)
		if err != nil {
			return nil, fmt.Errorf("reading the built-in levels: %w", err)
		}
		world := &atlas[i*len(atlas)/len(files)]
		world.Stops = append(world.Stops, Stop{Info: file.Info, Level: parsed, Tutorial: slices.Contains(tutorials(), file.Name)})
	}
	return atlas, nil
}

func tutorials() []string { return []string{"tour-1", "guide-1", "saboteur-1", "chase-1"} }

// At returns the level at a place.
func (a Atlas) At(p Place) Stop { return a[p.World].Stops[p.Stop] }

// Find returns the place of the level with a name.
func (a Atlas) Find(name string) (place Place, found bool) {
	for w, world := range a {
		if s := slices.IndexFunc(world.Stops, func(stop Stop) bool { return stop.Name == name }); s >= 0 {
			return Place{World: w, Stop: s}, true
		}
	}
	return Place{}, false
}

// After returns the place that follows another. Nothing follows the last level.
func (a Atlas) After(p Place) (next Place, found bool) {
	if p.Stop+1 < len(a[p.World].Stops) {
		return Place{World: p.World, Stop: p.Stop + 1}, true
	}
	return Place{World: p.World + 1}, p.World+1 < len(a)
}
