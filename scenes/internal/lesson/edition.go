package lesson

import (
	"errors"
	"slices"
	"strings"
)

// Links hold a page's number, and progress holds its title. This file keeps both
// valid when a lesson gains pages or renames them.

// changes are what a lesson's heading says of its earlier editions.
type changes struct {
	added     []string            // the titles of pages that were inserted, oldest first
	oldTitles map[string][]string // by a page's present title
}

// readRenamed takes what follows "renamed:".
func (c *changes) readRenamed(value string) error {
	before, now, ok := strings.Cut(value, " | ")
	if !ok {
		return errors.New("renamed: takes a page's old title, a bar and its new title, as in: renamed: Loops | Cycles")
	}

	if c.oldTitles == nil {
		c.oldTitles = map[string][]string{}
	}
	now = strings.TrimSpace(now)
	c.oldTitles[now] = append(c.oldTitles[now], strings.TrimSpace(before))
	return nil
}

// byAge lists the indexes of the pages: first the original ones, and then those that were added.
func (l Lesson) byAge() []int {
	editions := make([][]int, len(l.added)+1)
	editionOf := map[string]int{}
	for i, title := range l.added {
		editionOf[title] = i + 1
	}

	for i, page := range l.Pages {
		edition := editionOf[page.Title]
		editions[edition] = append(editions[edition], i)
	}
	return slices.Concat(editions...)
}

// LinkNumber returns the number, from 1, by which demos and links know the page at an index.
// It stays the same when pages are inserted.
func (l Lesson) LinkNumber(page int) int { return slices.Index(l.byAge(), page) + 1 }

// LinkedPage returns the index of the page with a link number. A number that is too high
// gives the last page, and one below 1 gives -1.
func (l Lesson) LinkedPage(number int) int {
	switch {
	case number < 1:
		return -1
	case number > len(l.Pages):
		return len(l.Pages) - 1
	}
	return l.byAge()[number-1]
}

// ProgressKey returns the name under which a page is recorded as passed.
func (l Lesson) ProgressKey(p Page) string { return l.Title + ": " + p.Title }

// Passed reports whether a page is in the record, under its present titles or earlier ones.
func (l Lesson) Passed(p Page, record map[string]bool) bool {
	for _, title := range append([]string{p.Title}, l.oldTitles[p.Title]...) {
		underOldLesson := l.Was != "" && record[l.Was+": "+title]
		if record[l.Title+": "+title] || underOldLesson {
			return true
		}
	}
	return false
}
