package level

import (
	"testing"

	"searchlab/game/lab"
	"searchlab/game/words"
)

func builtin(t *testing.T, name string) Level {
	t.Helper()
	file, err := words.Find(lab.Builtins("levels"), "level", name)
	if err != nil {
		t.Fatal(err)
	}
	v, err := Parse(lab.New(), file.File)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestTheObviousTry(t *testing.T) {
	const none = -1
	for name, want := range map[string]int{
		"tour-2":     2 + 3 + 4 + 13, // three pellets to the east, and then all the way back
		"saboteur-1": 8,              // round the ring
		"saboteur-9": 9,              // the best single wall spoils the best pair
		"chase-7":    13,             // Drill is away
		"chase-1":    none,           // it walks into the ghost
		"guide-1":    none,
	} {
		got := none
		if try, cleared := builtin(t, name).Obvious(t.Context(), lab.New()); cleared {
			got = try.Score()
		}
		if got != want {
			t.Errorf("%s: %d, not %d", name, got, want)
		}
	}
}

func TestATaskNamesItsCharacters(t *testing.T) {
	for name, want := range map[string]string{
		"saboteur-2": "Place 2 walls to make Drill's trip as long as you can.",
		"saboteur-10": "Place 2 walls to make Miser's trip cost the most points. " +
			"A step costs 1, or 3 in water with one wave, or 8 in water with two waves.",
		"chase-4":  "Eat every pellet. Dart moves when you do.",
		"chase-6":  "Eat every pellet. Ripple and Drill move when you do.",
		"chase-12": "Eat every pellet. The ghosts move when you do.",
	} {
		if v := builtin(t, name); v.Kind.Task(v) != want {
			t.Errorf("%s: %s", name, v.Kind.Task(v))
		}
	}
}
