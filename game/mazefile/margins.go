package mazefile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// itemLetters are the letters that stand for something in a maze: its ends, the player, a ghost, a capsule.
const itemLetters = "ABSEGPO"

// trimProse drops blank lines, titles, size lines and notes above and below.
func (p *picture) trimProse(lines []string) []string {
	// The maze's own marks are those of the lines that cannot be prose.
	marks := countMarks(slices.DeleteFunc(slices.Clone(lines), hasWords))
	if marks['0'] < 2 || marks['1'] < 2 {
		delete(marks, '0')
	}
	wall := likeliestWall(marks)

	sizeLine := regexp.MustCompile(`^\s*[1-9]\d{0,3}(\s*[X×,*\s]\s*[1-9]\d{0,3})?$`)
	for len(lines) > 0 {
		top := lines[0]
		// In a maze of digits, a row is as long as the next one.
		differsFromNext := len(lines) > 1 && len(top) != len(lines[1])
		isSize := sizeLine.MatchString(top) && (wall != '1' || differsFromNext)
		isAbove := isProse(top, wall) || isSize || (p.line > 0 && isUnderline(top, wall, marks))
		if !isAbove {
			break
		}
		lines = lines[1:]
		p.line++
	}

	for len(lines) > 0 && isProse(lines[len(lines)-1], wall) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// likeliestWall returns the commonest mark that is no floor or separator, and of equals the lowest.
func likeliestWall(marks map[rune]int) (wall rune) {
	for mark, n := range marks {
		winsTie := n == marks[wall] && mark < wall
		if !strings.ContainsRune(" .,\t0", mark) && (n > marks[wall] || winsTie) {
			wall = mark
		}
	}
	return wall
}

// isProse reports whether a line is blank, is a fence of Markdown, or is writing.
func isProse(line string, wall rune) bool {
	isOtherLetter := func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune(itemLetters, r) }
	isLabel := !strings.ContainsRune(line, wall) && strings.ContainsFunc(line, isOtherLetter)
	return line == "" || strings.HasPrefix(line, "```") || hasWords(line) || isLabel
}

// isUnderline reports whether a line, which must not be empty, is a rule of a mark that no other line has.
func isUnderline(line string, wall rune, marks map[rune]int) bool {
	mark := rune(line[0])
	return strings.Trim(line, "-=") == "" && marks[mark] == len(line) && mark != wall
}

// hasWords reports whether a line has two different letters that are no marks,
// or one such letter in what looks like a word. Walls drawn with X have neither.
func hasWords(line string) bool {
	const shortestWord, wallLetters = 3, "XWH"

	var other rune // the last letter that was no mark
	run := 0       // letters in a row, none the same as the one before
	for i, r := range line {
		if r < 'A' || !unicode.IsLetter(r) {
			run = 0
			continue
		}
		run++
		if i > 0 && rune(line[i-1]) == r {
			run = 1
		}
		if strings.ContainsRune(itemLetters, r) {
			continue
		}

		isSecondLetter := other != 0 && other != r
		isInWord := run >= shortestWord && !strings.ContainsRune(wallLetters, r)
		if isSecondLetter || isInWord {
			return true
		}
		other = r
	}
	return false
}

// trimIndent drops a margin that all rows share, where it cannot be floor:
// outside a closed wall, or beside a maze whose floor is another mark.
func (p *picture) trimIndent(lines []string) []string {
	const openMarks = " ." + itemLetters

	margin := strings.TrimSuffix(lines[0], strings.TrimLeft(lines[0], " \t"))
	trimmed := make([]string, len(lines))
	var hasOpening, hasSpaces, hasOtherFloor bool
	for i, line := range lines {
		rest, isIndented := strings.CutPrefix(line, margin)
		if !isIndented || rest == "" {
			return lines
		}
		trimmed[i] = rest

		outerWall := rest[:1]
		if i == 0 || i == len(lines)-1 {
			outerWall = rest
		}
		hasOpening = hasOpening || strings.ContainsAny(outerWall, openMarks)
		hasSpaces = hasSpaces || strings.Contains(rest, " ")
		hasOtherFloor = hasOtherFloor || strings.ContainsAny(rest, ".0")
	}

	spacesMayBeFloor := hasSpaces || !hasOtherFloor || p.file.Ext() == ".lay"
	if hasOpening && spacesMayBeFloor {
		return lines
	}
	p.indent = len(margin)
	return trimmed
}

// trimSeparators closes up a maze written as a table, like 1,0,1 or # . #
func (p *picture) trimSeparators(lines []string) []string {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" \t,;[]", r) }
	cells := make([]string, len(lines))
	for i, line := range lines {
		fields := strings.FieldsFunc(line, isSeparator)
		cells[i] = strings.Join(fields, "")

		areSingleMarks := len(fields) >= 2 && len(cells[i]) == len(fields)
		areEvenlySpaced := len(strings.TrimSpace(line)) == 2*len(fields)-1
		areSeparated := areEvenlySpaced || strings.ContainsAny(line, ",;[")
		if !areSingleMarks || !areSeparated || len(cells[i]) != len(cells[0]) {
			return lines
		}
	}

	count := countMarks(cells)
	if len(lines) < 2 || !hasFloorMark(count) || count['%'] > 0 {
		return lines
	}
	p.stride = 2
	return cells
}

// hasFloorMark reports whether the floor may be something other than spaces. With + or |, a dash is a wall.
func hasFloorMark(count map[rune]int) bool {
	hasDashes := count['-']+count['_'] > 0 && count['+']+count['|'] == 0
	return hasDashes || count['0']+count['.'] > 0
}
