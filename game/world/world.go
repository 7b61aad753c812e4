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

// Load reads the built-in levels. Their index gives each one's world, and their order.
func Load(l *lab.Lab) (Atlas, error) {
	atlas := emptyWorlds()
	met := map[string]bool{} // the kinds of level so far
	for w := range atlas {
		for _, file := range lab.Builtins("levels") {
			if file.Group != atlas[w].Name {
				continue
			}
			stop, err := readStop(l, file)
			if err != nil {
				return nil, err
			}
			stop.Tutorial = !met[stop.Kind.Name]
			met[stop.Kind.Name] = true
			atlas[w].Stops = append(atlas[w].Stops, stop)
		}
	}
	return atlas, nil
}

func emptyWorlds() Atlas {
	atlas := Atlas{{
		Info:    words.Info{Name: "first-steps", Title: "First steps", About: "You, and a friend who cannot plan"},
		Subject: "Reflexes and plans",
		Lesson:  "agents",
	}}
	for _, who := range cast.All() {
		world := World{Info: who.Info, Search: who.Search, Subject: who.SearchTitle, Lesson: who.Lesson}
		atlas = append(atlas, world)
	}
	return atlas
}

// Named returns any built-in level, even one that has left the map and that only saved demos and links
// still name. It does not know the level's place, so the result is never a Tutorial.
func Named(l *lab.Lab, name string) (Stop, error) {
	file, err := words.Find(lab.Builtins("levels"), "level", name)
	if err != nil {
		return Stop{}, err
	}
	return readStop(l, file)
}

func readStop(l *lab.Lab, file lab.Builtin) (Stop, error) {
	parsed, err := level.Parse(l, file.File)
	if err != nil {
		return Stop{}, fmt.Errorf("reading the built-in levels: %w", err)
	}
	return Stop{Info: file.Info, Level: parsed}, nil
}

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
