package assignment

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/class"
	"searchlab/game/config"
	"searchlab/game/words"
)

// Marks are a class's results. Their methods also work on those that have come so far.
type Marks struct {
	Assignment *Assignment
	Results    []Result // in the order of Compare
	Ignored    []string // the paths that have no row: the marker's own files, and a student's spare ones
}

// Mean returns the mean score, and how many results have a score.
func (m Marks) Mean() (mean float64, scored int) {
	total := 0
	for _, result := range m.Results {
		if result.Scored() {
			total += result.Score()
			scored++
		}
	}
	return float64(total) / float64(max(scored, 1)), scored
}

// NeedLook counts the results that a person should look at.
func (m Marks) NeedLook() (count int) {
	for _, result := range m.Results {
		if result.NeedsLook() {
			count++
		}
	}
	return count
}

// Summary is a line such as "185 of 187 marked · mean 4.6 of 6 · 2 files need a look".
func (m Marks) Summary() string {
	parts := []string{words.Count(len(m.Results)) + " handed in"}
	mean, scored := m.Mean()
	if scored < len(m.Results) { // the mean is only of these
		parts[0] = words.Count(scored) + " of " + words.Count(len(m.Results)) + " marked"
	}
	if scored > 0 {
		parts = append(parts, fmt.Sprintf("mean %.1f of %d", mean, m.Assignment.Len()))
	}

	if count := m.NeedLook(); count == 1 {
		parts = append(parts, "1 file needs a look")
	} else if count > 1 {
		parts = append(parts, words.Count(count)+" files need a look")
	}
	return strings.Join(parts, " · ")
}

// A CommonMistake is one line of what the class got wrong. Nothing in it says who made the mistake.
type CommonMistake struct {
	Skill    Skill   `json:"skill"`
	Mistake  Mistake `json:"mistake"`
	Like     Skill   `json:"behaves_like,omitempty"`
	Headline string  `json:"brief"` // such as "UCS: broke a tie another way"
	Count    int     `json:"count"` // of students, who each count once

	// These make a page of a deck, with the Headline as its title.
	Example  config.Spec `json:"-"` // one question on which it was made, paused at the fault
	Sentence string      `json:"-"` // what to learn, and what goes wrong in the Example
}

// Common ranks the mistakes, with the most frequent first.
func (m Marks) Common() []CommonMistake {
	type kind struct {
		skill, like Skill
		mistake     Mistake
	}

	common := []CommonMistake{}
	places := map[kind]int{}
	for _, result := range m.Results {
		counted := map[kind]bool{}
		for _, v := range result.Verdicts {
			key := kind{skill: v.Question.Skill, like: v.Like, mistake: v.Mistake}
			if v.Right || v.Mistake == Unanswered || v.Mistake == Unreadable || counted[key] {
				continue
			}
			if _, known := places[key]; !known {
				places[key] = len(common)
				common = append(common, commonMistakeOf(v))
			}
			counted[key] = true
			common[places[key]].Count++
		}
	}

	slices.SortFunc(common, func(a, b CommonMistake) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(a.Headline, b.Headline))
	})
	return common
}

func commonMistakeOf(v Verdict) CommonMistake {
	return CommonMistake{
		Skill:    v.Question.Skill,
		Mistake:  v.Mistake,
		Like:     v.Like,
		Headline: v.Headline(),
		Example:  v.Spec(),
		Sentence: v.describe().lesson + " " + v.Why,
	}
}

// Table is marks.csv, with a row for every result. Give it to [class.Table.Spreadsheet] to save it.
func (m Marks) Table() class.Table {
	heading := []string{"student", "score", "out_of"}
	for i, skill := range m.Assignment.Skills() {
		heading = append(heading, fmt.Sprintf("q%d_%s", i+1, skill))
	}
	table := class.Table{append(heading, "needs_a_look", "notes", "name", "id", "file")}

	for _, r := range m.Results {
		score := ""
		if r.Scored() {
			score = strconv.Itoa(r.Score())
		}
		points := make([]string, m.Assignment.Len())
		for i, verdict := range r.Verdicts {
			points[i] = "0"
			if verdict.Right {
				points[i] = "1"
			}
		}

		first := []string{r.Who(), score, strconv.Itoa(m.Assignment.Len())}
		last := []string{yesOrNo(r.NeedsLook()), r.Note(), r.Name, r.SiteID, r.File}
		table = append(table, slices.Concat(first, points, last))
	}
	return table
}
