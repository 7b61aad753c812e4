package pythontab

import (
	"slices"
	"strings"
	"unicode"
)

// definitionOf returns the line on which a function or a class is last defined, or 0.
func definitionOf(name string, source []string) int {
	for i, line := range slices.Backward(source) {
		parts := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == '(' || r == ':' })
		if startsBlock(line) && len(parts) > 1 && parts[1] == name {
			return i + 1
		}
	}
	return 0
}

// startsBlock reports whether a line defines a function or a class at the file's top level.
func startsBlock(line string) bool {
	return strings.HasPrefix(line, "def ") || strings.HasPrefix(line, "class ")
}

// blockAround returns the first and last line of the top-level function or class that a line is in.
// Lines count from 1. With no line, it returns the top of the file.
func blockAround(source []string, line int) (first, last int) {
	const reach = 120 // the most lines on each side
	if line < 1 || line > len(source) {
		return 1, min(len(source), reach)
	}

	first, last = line, line
	for first > max(line-reach, 1) && !startsBlock(source[first-1]) {
		first--
	}
	for last < min(line+reach, len(source)) && !startsBlock(source[last]) {
		last++
	}

	// What follows a function at the margin, such as `bfs = breadthFirstSearch`, is no part of it.
	isBody := func(text string) bool {
		return strings.TrimSpace(text) != "" && unicode.IsSpace(rune(text[0]))
	}
	for startsBlock(source[first-1]) && last > line && !isBody(source[last-1]) {
		last--
	}
	return first, last
}

// foldLine breaks a line of code into rows of some columns, at a space if it can.
// The later rows are indented under the first, and what does not fit in a few rows is left out.
func foldLine(line string, columns, mostRows int) (rows []string) {
	const hang = 2
	line = line[:min(len(line), 4*columns*mostRows)]
	rest := []rune(strings.TrimRightFunc(line, unicode.IsSpace))
	margin := len(line) - len(strings.TrimLeft(line, " "))
	indent := min(margin+hang, columns/2)

	for len(rest) > columns {
		if len(rows) == mostRows-1 {
			return append(rows, string(rest[:columns-3])+"...")
		}
		end := columns
		for end > indent+hang && rest[end] != ' ' {
			end--
		}
		if end <= indent+hang {
			end = columns
		}
		rows = append(rows, string(rest[:end]))
		rest = []rune(strings.Repeat(" ", indent) + strings.TrimLeft(string(rest[end:]), " "))
	}
	return append(rows, string(rest))
}

// withIndent writes a line with another width for each four spaces or tab at its start.
func withIndent(line string, width int) string {
	const usual = 4
	line = strings.ReplaceAll(line, "\t", strings.Repeat(" ", usual))
	code := strings.TrimLeft(line, " ")
	return strings.Repeat(" ", (len(line)-len(code))*width/usual) + code
}
