package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"searchlab/game/textfile"
)

// An object is a JSON object with its members in order, which is the order of the successors.
type object []member

type member struct {
	key   string
	value json.RawMessage
}

func (o *object) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if opening, _ := decoder.Token(); opening != json.Delim('{') {
		return errors.New("it is not an object")
	}
	for decoder.More() {
		key, _ := decoder.Token() // Unmarshal has checked the syntax
		m := member{key: fmt.Sprint(key)}
		if err := decoder.Decode(&m.value); err != nil {
			return err
		}
		*o = append(*o, m)
	}
	return nil
}

// get returns the first of some members that is there, or nil.
func (o object) get(keys ...string) json.RawMessage {
	for _, key := range keys {
		if i := slices.IndexFunc(o, func(m member) bool { return m.key == key }); i >= 0 {
			return o[i].value
		}
	}
	return nil
}

// scalar returns a string or a number as text, or "".
func scalar(value json.RawMessage) (text string) {
	if isNumber(string(value)) {
		return string(value)
	}
	_ = json.Unmarshal(value, &text) // anything else leaves it empty
	return text
}

// isJSON reports whether a file opens an object, perhaps as Python's graph = { does.
func isJSON(f textfile.File) bool {
	const sampleBytes = 4000
	opening := regexp.MustCompile(`^(\s*(#|//).*\n)*\s*(\w+\s*=\s*)?\{`)
	return opening.MatchString(f.Text[:min(len(f.Text), sampleBytes)])
}

// parseObject reads a file that is one object, in JSON or as Python writes a dict.
func parseObject(f File) (top object, err error) {
	text := textfile.Clean(f.Unix())
	if json.Unmarshal([]byte(text), &top) == nil {
		return top, nil
	}

	text = fromPython(text)
	err = json.Unmarshal([]byte(text), &top)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + strings.Count(strings.TrimRight(text[:min(int(syntax.Offset), len(text))], "\n"), "\n")
		return nil, jsonGraph.misfit(f, line, fmt.Sprintf("it is not valid JSON (%v)", err))
	} else if err != nil {
		return nil, f.Errorf(0, 0, "%w", err)
	}
	return top, nil
}

// fromPython respells Python's literals as JSON, line for line. It also drops JavaScript's comments.
func fromPython(text string) string {
	const quoted = `"(?:[^"\\\n]|\\.)*"`
	const singleQuoted, comment = `'(?:[^'\\\n]|\\.)*'`, `#.*|//.*`
	literal := regexp.MustCompile(quoted + `|` + singleQuoted + `|` + comment +
		`|\b\w+\s*=|\b\d+ *:|[()]|True|False|None`)
	words := map[string]string{"(": "[", ")": "]", "True": "true", "False": "false", "None": "null"}
	requote := strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\"`, `\"`, `"`, `\"`)
	text = literal.ReplaceAllStringFunc(text, func(token string) string {
		switch last := len(token) - 1; {
		case token[0] == '"':
			return token
		case token[0] == '\'':
			return `"` + requote.Replace(token[1:last]) + `"`
		case isDigit(token[0]) && token[last] == ':': // a number as a key
			return `"` + strings.TrimSpace(token[:last]) + `":`
		}
		return words[token] // a comment and a variable's name go
	})

	lastComma := regexp.MustCompile(quoted + `|,\s*[\]}]`)
	dropComma := func(token string) string { return strings.TrimPrefix(token, ",") }
	return lastComma.ReplaceAllStringFunc(text, dropComma)
}

// keyLines returns the line on which each key stands nearest the margin. The decoder keeps no positions.
func keyLines(f textfile.File) map[string]int {
	key := regexp.MustCompile(`["']([^"']*)["']\s*:`)
	lines := map[string]int{}
	columns := map[string]int{}
	for i, line := range f.Lines() {
		for _, match := range key.FindAllStringSubmatchIndex(line, -1) {
			name := line[match[2]:match[3]]
			if column, seen := columns[name]; !seen || match[0] < column {
				lines[name] = i + 1
				columns[name] = match[0]
			}
		}
	}
	return lines
}
