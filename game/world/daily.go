package world

import (
	"context"
	"strings"
	"time"

	"searchlab/game/lab"
	"searchlab/game/level"
)

// DailyPrefix begins the name of each day's puzzle.
const DailyPrefix = "daily:"

// DailyName returns the name of a day's puzzle, such as daily:2027-01-31. Its stars are kept under that name.
func DailyName(day time.Time) string { return DailyPrefix + day.Format(time.DateOnly) }

// DayOf returns the day that a name stands for, if it is the name of a day's puzzle.
// A date by itself names the level of the day as saved demos and links know it.
func DayOf(name string) (day time.Time, isDaily bool) {
	day, err := time.Parse(time.DateOnly, strings.TrimPrefix(name, DailyPrefix))
	return day, err == nil
}

// Daily returns the puzzle with a name that DayOf accepts. It may take a moment, and fails only if ctx ends.
func Daily(ctx context.Context, l *lab.Lab, name string) (level.Level, error) {
	day, _ := DayOf(name)
	if !strings.HasPrefix(name, DailyPrefix) {
		return level.OfTheDay(l, day), ctx.Err()
	}
	return choosePuzzle(ctx, l, day)
}

// Solved reports whether a day's puzzle has earned a star.
func (p Progress) Solved(day time.Time) bool {
	return p.Stars[DailyName(day)] > 0 || p.Stars[day.Format(time.DateOnly)] > 0
}

// DaysInARow counts the days whose puzzles were solved, back from today.
// If today's is still to do, it counts back from yesterday.
func (p Progress) DaysInARow(today time.Time) (days int) {
	day := today
	if !p.Solved(day) {
		day = day.AddDate(0, 0, -1)
	}
	for ; p.Solved(day); day = day.AddDate(0, 0, -1) {
		days++
	}
	return days
}
