package python

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// importStatement matches the rest of a line that imports.
var importStatement = regexp.MustCompile(`(?:^|[;:])[\s\x{FEFF}]*(?:from\s+(\S+)\s+import|import\s([^#;]*))`)

// namesIn lists the files and folders that some Python may mean, by its imports and its strings.
// It does not parse the code, so it lists too many rather than too few.
func namesIn(source []byte) (names []string) {
	text := strings.NewReplacer("\\\r\n", " ", "\\\n", " ", "\r", "\n").Replace(string(source))
	for line := range strings.Lines(text) {
		words := slices.Concat(importedBy(line), quotedIn(line))
		for _, word := range words {
			names = append(names, word, word+".py")
		}
	}
	return names
}

// importedBy lists the modules and packages that a line imports.
func importedBy(line string) (words []string) {
	if !strings.Contains(line, "import") {
		return nil
	}
	separates := func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '.' }
	for _, match := range importStatement.FindAllStringSubmatch(line, -1) {
		words = append(words, strings.FieldsFunc(match[1]+match[2], separates)...)
	}
	return words
}

// quotedIn lists the parts of each path that stands between two quotes.
func quotedIn(line string) (parts []string) {
	isSlash := func(r rune) bool { return r == '/' || r == '\\' }
	for _, quote := range []string{`"`, `'`} {
		pieces := strings.Split(line, quote)
		for i := 1; i < len(pieces)-1; i++ {
			parts = append(parts, strings.FieldsFunc(pieces[i], isSlash)...)
		}
	}
	return parts
}
