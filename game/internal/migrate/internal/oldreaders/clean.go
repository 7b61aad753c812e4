package oldreaders

import "strings"

// The readers clean text for themselves, since package textfile may come to clean more.

// unix returns text with \n for every kind of line end.
func unix(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
}

// splitLines returns the lines without their ends and trailing spaces.
func splitLines(text string) []string {
	lines := strings.Split(unix(text), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\u00a0\x1a")
	}
	return lines
}

func plainSpaces(text string) string { return strings.ReplaceAll(text, "\u00a0", " ") }

// plainText has plain line ends and spaces, and no mark for the end of a file.
func plainText(text string) string { return strings.ReplaceAll(plainSpaces(unix(text)), "\x1a", "") }
