package world

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"testing"
	"time"

	"searchlab/game/lab"
	"searchlab/game/level"
	"searchlab/game/mazefile"
)

func january(day int) time.Time { return time.Date(2027, time.January, day, 0, 0, 0, 0, time.UTC) }

func daily(t *testing.T, name string) level.Level {
	t.Helper()
	puzzle, err := Daily(t.Context(), lab.New(), name)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

// checksum sums what the rules of some levels depend on.
func checksum(levels []level.Level) string {
	sum := sha256.New()
	for _, v := range levels {
		fmt.Fprintln(sum, v.Kind.Name, v.Walls, v.Spec.Agent, v.Spec.Algo, v.Spec.GhostAlgo, mazefile.Own(v.Board))
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}

func TestThreeWeeksOfPuzzles(t *testing.T) {
	t.Parallel()
	l := lab.New()
	var puzzles []level.Level
	for day := range 21 {
		name := DailyName(january(1 + day))
		puzzle := daily(t, name)
		puzzles = append(puzzles, puzzle)

		if want := []string{"chase", "tour", "saboteur"}[day%3]; puzzle.Kind.Name != want {
			t.Errorf("%s is a %s, not a %s", name, puzzle.Kind.Name, want)
		}
		par := puzzle.Par(t.Context(), l)
		if best := puzzle.Try(t.Context(), l, par.Attempt); !par.Proven || !best.Cleared() {
			t.Errorf("%s has the par %+v", name, par)
		}
		obvious, cleared := puzzle.Obvious(t.Context(), l)
		ratio := float64(obvious.Score()) / float64(par.Score)
		if !cleared || (ratio > 0.9 && ratio < 1.1) || puzzle.Stars(par, obvious.Score()) == 3 {
			t.Errorf("%s: the obvious try gets %d, and par is %d", name, obvious.Score(), par.Score)
		}
	}

	// Everyone must get the same puzzles, and a saved demo or link holds only the name.
	if got := checksum(puzzles); got != "c0b784d915ce62ee" {
		t.Errorf("the puzzles have changed: their checksum is %s", got)
	}
}

func TestABareDateNamesTheLevelThatItAlwaysDid(t *testing.T) {
	t.Parallel()
	var levels []level.Level
	for day := range 6 {
		levels = append(levels, daily(t, january(day-1).Format(time.DateOnly)))
	}
	if got := checksum(levels); got != "d5310c65ab1f7e47" {
		t.Errorf("the levels have changed: their checksum is %s", got)
	}
}

func TestAPuzzleCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	for day := range 3 {
		if _, err := Daily(ctx, lab.New(), DailyName(january(day))); !errors.Is(err, context.Canceled) {
			t.Errorf("day %d: %v", day, err)
		}
	}
}

func TestAPartOfTheBoardThatNobodyEntersIsIdle(t *testing.T) {
	corridor := named(t, "tour-2") // 14 cells long, with the start at the fifth
	for moves, want := range map[string]bool{"EEEEEEEEE": true, "WWEEEEEEEEE": false} {
		try := corridor.Try(t.Context(), lab.New(), level.Attempt{Moves: level.ParseMoves(moves)})
		if leavesMuchIdle(corridor.Board, try) != want {
			t.Errorf("after %s it should be %v", moves, want)
		}
	}
}

func TestDaysInARow(t *testing.T) {
	p := Progress{Stars: map[string]int{
		"2026-12-29": 3, "2026-12-31": 1, "daily:2027-01-01": 2, "daily:2027-01-02": 1,
	}}
	for today, want := range map[int]int{1: 2, 2: 3, 3: 3, 4: 0} {
		if got := p.DaysInARow(january(today)); got != want {
			t.Errorf("on day %d there are %d, not %d", today, got, want)
		}
	}
}
