package world

// LevelsToOpen is how many levels of a world must be finished to open the next.
const LevelsToOpen = 4

// StarsInALevel is the most that a level awards.
const StarsInALevel = 3

// Progress is what a player has earned.
type Progress struct {
	Stars   map[string]int // by the name of the level
	AllOpen bool           // the player has chosen to open every world
}

// Earned returns the stars of the level with a name. They include those of a level that it has replaced.
func (p Progress) Earned(name string) int {
	stars := p.Stars[name]
	if retired, replaces := replacements()[name]; replaces {
		stars = max(stars, p.Stars[retired])
	}
	return min(max(stars, 0), StarsInALevel)
}

// replacements names each level that has left the map, under the name of the one that took its place.
func replacements() map[string]string {
	return map[string]string{
		"saboteur-7":  "saboteur-1",
		"saboteur-14": "saboteur-5",
		"tour-7":      "tour-2",
		"chase-13":    "tour-3",
	}
}

// Finished counts the levels of a world that have a star.
func (p Progress) Finished(w World) (levels int) {
	for _, stop := range w.Stops {
		if p.Earned(stop.Name) > 0 {
			levels++
		}
	}
	return levels
}

// IsOpen reports whether the levels of a world can be chosen. A world in which there is a star stays open.
func (a Atlas) IsOpen(world int, p Progress) bool {
	if world == 0 || p.AllOpen || p.Finished(a[world]) > 0 {
		return true
	}
	return p.Finished(a[world-1]) >= LevelsToOpen
}

// Stars returns how many the player has, and how many there are.
func (a Atlas) Stars(p Progress) (earned, of int) {
	for _, world := range a {
		for _, stop := range world.Stops {
			earned += p.Earned(stop.Name)
			of += StarsInALevel
		}
	}
	return earned, of
}

// Suggested returns the level to play now: the first that is unfinished in the furthest open world
// that has one. Once every open level is finished, there is none.
func (a Atlas) Suggested(p Progress) (place Place, found bool) {
	p.AllOpen = false // or a newcomer would be sent to the last world
	for w := len(a) - 1; w >= 0; w-- {
		for s, stop := range a[w].Stops {
			if a.IsOpen(w, p) && p.Earned(stop.Name) == 0 {
				return Place{World: w, Stop: s}, true
			}
		}
	}
	return Place{}, false
}
