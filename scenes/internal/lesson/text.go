package lesson

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"searchlab/game/textfile"
)

// A page's text shares its file with keys, titles, blocks and facts. From version 4, a backslash
// makes the sign after it plain text. This file adds those backslashes, and takes them off.

const escapesSince = 4

var (
	escapeOrFact = regexp.MustCompile(`\\[[:punct:]]|\{[^{}]*\}`)
	factOrSign   = regexp.MustCompile(`\{[^{}]*\}|[\\{}]`)
	escapeSigns  = strings.NewReplacer(`\`, `\\`, "{", `\{`, "}", `\}`)
	plainQuotes  = strings.NewReplacer("“", `"`, "”", `"`)
)

// straighten undoes what a word processor does to spaces and quotation marks.
func straighten(text string) string { return plainQuotes.Replace(textfile.CleanSpaces(text)) }

// keyOf returns the key that a line of a page begins with, or "" if the line is text.
func keyOf(line string, version int) string {
	key, _, hasColon := strings.Cut(line, ":")
	key = strings.ToLower(strings.TrimSpace(key))

	since := 0 // the version that brought the key
	switch key {
	case "show", "ask", "hint", "then", "answer", "goal":
		since = 1
	case "keep":
		since = 2
	case "formula", "wrong", "panel":
		since = 3
	case oldProblemKey, "search":
		since = 4
	case "demo":
		if strings.HasPrefix(line, "demo:") {
			since = 3
		}
	}
	known := since > 0 && version >= since
	lacksColon := !hasColon && version > 2
	if !known || lacksColon {
		return ""
	}
	return key
}

// isText reports whether a line, outside a block, is part of a page's text.
func isText(line string) bool {
	return keyOf(line, Version) == "" && !strings.HasPrefix(line, "##") && !strings.HasPrefix(line, "```")
}

// asText escapes whatever would make a line something other than text.
func asText(line string) string {
	switch {
	case isText(line):
		return line
	case keyOf(line, Version) != "":
		return strings.Replace(line, ":", `\:`, 1)
	}
	return `\` + line
}

// escape writes a typed line so that it is read back as that text. Only the given facts stay facts.
func escape(line string, facts []string) string {
	return asText(factOrSign.ReplaceAllStringFunc(line, func(match string) string {
		if slices.Contains(facts, match) {
			return match
		}
		return escapeSigns.Replace(match)
	}))
}

// upgrade rewrites a line of text from before there were escapes, so that it means what it did.
func upgrade(line string, version int) string {
	line = factOrSign.ReplaceAllStringFunc(line, func(match string) string {
		if match == `\` {
			return `\\`
		}
		return match
	})
	if version < 3 && strings.HasPrefix(line, "- ") { // it began no new paragraph then
		return `\` + line
	}
	return asText(line)
}

// unescape takes the backslashes off a text, and puts what replace returns in the place of each fact.
func unescape(text string, replace func(fact string) string) string {
	return escapeOrFact.ReplaceAllStringFunc(text, func(match string) string {
		if sign, escaped := strings.CutPrefix(match, `\`); escaped {
			return sign
		}
		return replace(match)
	})
}

// factsIn lists the facts in a text, with their braces.
func factsIn(text string) []string {
	isEscape := func(match string) bool { return match[0] != '{' }
	return slices.DeleteFunc(escapeOrFact.FindAllString(text, -1), isEscape)
}

// fillText is fill for a page's text, which may hold escapes.
func fillText(text string, value func(query []string) (string, error)) (filled string, err error) {
	filled = unescape(text, func(fact string) string {
		v, valueErr := fill(straighten(fact), value)
		err = cmp.Or(err, valueErr)
		return v
	})
	return filled, err
}

// paragraphs joins lines of text, and returns a line for each paragraph. A blank line or a bullet begins one.
func paragraphs(lines []string) string {
	var joined strings.Builder
	for _, line := range lines {
		if line == "" || strings.HasPrefix(line, "- ") {
			joined.WriteString("\n")
		}
		joined.WriteString(line + " ")
	}

	var list []string
	for paragraph := range strings.Lines(joined.String()) {
		if paragraph = strings.TrimSpace(paragraph); paragraph != "" {
			list = append(list, paragraph)
		}
	}
	return strings.Join(list, "\n")
}

// titleOf reads the line that begins a page.
func titleOf(line string, version int) string {
	if version < escapesSince {
		return strings.Trim(straighten(strings.TrimSpace(line)), "# ")
	}
	return strings.TrimSpace(strings.TrimLeft(strings.TrimSpace(line), "#"))
}
