package world

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"searchlab/game/cast"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/level"
	"searchlab/game/words"
)

func load(t testing.TB) Atlas {
	t.Helper()
	atlas, err := Load(lab.New())
	if err != nil {
		t.Fatal(err)
	}
	return atlas
}

func named(t *testing.T, name string) level.Level {
	t.Helper()
	stop, err := Named(lab.New(), name)
	if err != nil {
		t.Fatal(err)
	}
	return stop.Level
}

func (a Atlas) stops() (all []Stop) {
	for _, world := range a {
		all = append(all, world.Stops...)
	}
	return all
}

func appears(search string, stop Stop) bool {
	return slices.ContainsFunc(stop.Cast(), func(who cast.Character) bool { return who.Search == search })
}

// against returns a level in which another search takes the place of every character.
func against(search string, v level.Level) level.Level {
	if v.Builds() {
		v.Spec.Algo = search
	} else {
		v.Spec.GhostAlgo = search
	}
	return v
}

func TestThereAreSixWorldsOfSixLevels(t *testing.T) {
	atlas := load(t)
	if len(atlas) != 6 {
		t.Fatalf("there are %d worlds", len(atlas))
	}
	for _, world := range atlas {
		if len(world.Stops) != 6 {
			t.Errorf("%s has %d levels", world.Name, len(world.Stops))
		}
	}

	for _, file := range lab.Builtins("levels") {
		if _, onMap := atlas.Find(file.Name); onMap == (file.Group == "retired") {
			t.Errorf("%s is in the group %q", file.Name, file.Group)
		}
	}
}

func TestAWorldBeginsWithItsCharacterAndEndsWithADuel(t *testing.T) {
	atlas := load(t)
	for _, world := range atlas[1:] {
		appearances := 0
		for _, stop := range world.Stops {
			if appears(world.Search, stop) {
				appearances++
			}
			if !strings.Contains(stop.About, world.Title) {
				t.Errorf("the sentence of %s does not name %s", stop.Name, world.Title)
			}
		}

		first, last := world.Stops[0], world.Stops[len(world.Stops)-1]
		isDuel := last.Kind.Name == "chase" && appears(world.Search, last)
		if appearances < 4 || !appears(world.Search, first) || !isDuel {
			t.Errorf("%s appears %d times, from %s to %s", world.Title, appearances, first.Name, last.Name)
		}
	}

	if finale := atlas.At(Place{World: 5, Stop: 5}); len(finale.Cast()) != len(cast.All()) {
		t.Errorf("the last level has only %v", finale.Cast())
	}
}

func TestTheFirstOfEachKindIsItsTutorial(t *testing.T) {
	var tutorials []string
	for _, stop := range load(t).stops() {
		if stop.Tutorial {
			tutorials = append(tutorials, stop.Name)
		}
	}
	if want := []string{"tour-1", "guide-1", "saboteur-7", "chase-7"}; !slices.Equal(tutorials, want) {
		t.Errorf("the tutorials are %v", tutorials)
	}
}

func TestParIsProvenAndTheObviousTryFallsShort(t *testing.T) {
	t.Parallel()
	l := lab.New()
	for _, stop := range load(t).stops() {
		par := stop.Par(t.Context(), l)
		best := stop.Try(t.Context(), l, par.Attempt)
		if !par.Proven || !best.Cleared() || best.Score() != par.Score || stop.Stars(par, best.Score()) != 3 {
			t.Errorf("%s: %+v is played in %d", stop.Name, par, best.Score())
		}

		obvious, cleared := stop.Obvious(t.Context(), l)
		makesPar := cleared && stop.Stars(par, obvious.Score()) == 3
		if stop.Kind.Obvious != nil && makesPar != stop.Tutorial {
			t.Errorf("%s: that the obvious try makes par is %v", stop.Name, makesPar)
		}
	}
}

func TestAWallWhereTheFriendSticksDoesNotSolveAGuide(t *testing.T) {
	l := lab.New()
	for _, stop := range load(t).stops() {
		if stop.Kind.Name != "guide" || stop.Tutorial {
			continue
		}
		stuckAt := stop.Try(t.Context(), l, level.Attempt{}).Last().Agent
		blocked := stop.Try(t.Context(), l, level.Attempt{Walls: []grid.Cell{stuckAt}})
		if stop.TakesWall(stuckAt) && blocked.Cleared() {
			t.Errorf("%s is solved by one obvious wall", stop.Name)
		}
	}
}

func TestALevelTurnsOnItsCharacter(t *testing.T) {
	t.Parallel()
	l := lab.New()
	foils := map[string]string{"dfs": "bfs", "bfs": "dfs", "ucs": "bfs", "greedy": "astar", "astar": "greedy"}
	// These show their characters at work, but have the same best against the foil.
	general := []string{"chase-1", "chase-2", "chase-4", "chase-5", "saboteur-3", "saboteur-6"}

	for _, world := range load(t)[1:] {
		for _, stop := range world.Stops {
			if !appears(world.Search, stop) || slices.Contains(general, stop.Name) {
				continue
			}
			par, other := stop.Par(t.Context(), l), against(foils[world.Search], stop.Level)
			replay := other.Try(t.Context(), l, par.Attempt)
			playsTheSame := replay.Cleared() && replay.Score() == par.Score
			if playsTheSame && other.Par(t.Context(), l).Score == par.Score {
				t.Errorf("%s is the same against %s", stop.Name, foils[world.Search])
			}
		}
	}
}

func TestDrillAndRippleDifferOnTheSameBoards(t *testing.T) {
	l := lab.New()
	drill, ripple := named(t, "saboteur-7"), named(t, "saboteur-9")
	long := drill.Try(t.Context(), l, level.Attempt{}).Score()
	short := ripple.Try(t.Context(), l, level.Attempt{}).Score()
	if !drill.Board.Equal(ripple.Board) || long != 11 || short != 7 {
		t.Errorf("Drill takes %d moves and Ripple %d", long, short)
	}

	drill, ripple = named(t, "chase-7"), named(t, "chase-8")
	beatsDrill := drill.Par(t.Context(), l).Attempt
	if !drill.Board.Equal(ripple.Board) || !ripple.Try(t.Context(), l, beatsDrill).Last().Caught {
		t.Error("the walk that beats Drill gets past Ripple too")
	}
}

func TestBoardsFitAPhone(t *testing.T) {
	for _, stop := range load(t).stops() {
		if stop.Board.W > 15 || stop.Board.H > 11 {
			t.Errorf("%s is %d by %d", stop.Name, stop.Board.W, stop.Board.H)
		}
	}
}

// Saved stars, demos and links know these levels by name alone.
func TestReleasedLevelsNeverChange(t *testing.T) {
	sum := sha256.New()
	for _, kind := range []string{"chase", "guide", "saboteur", "tour"} {
		for n := 1; n <= 6; n++ {
			file, err := words.Find(lab.Builtins("levels"), "level", fmt.Sprint(kind, "-", n))
			if err != nil {
				t.Fatal(err)
			}
			_, afterVersion, _ := strings.Cut(file.File.Unix(), "\n")
			sum.Write([]byte(afterVersion))
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "d8032ab7cd5b3699" {
		t.Errorf("the levels' checksum is %s", got)
	}
}

func BenchmarkPar(b *testing.B) {
	l := lab.New()
	for _, stop := range load(b).stops() {
		b.Run(stop.Name, func(b *testing.B) {
			for b.Loop() {
				stop.Par(b.Context(), l)
			}
		})
	}
}
