package oldreaders

import (
	"strings"
	"unicode/utf8"

	"searchlab/game/graph"
	"searchlab/game/textfile"
)

const maxNesting = 64

// screen counts a file's nodes and arcs, and so refuses one that is over a
// limit before the parser spends seconds and a gigabyte on it.
func screen(f textfile.File, text string) error {
	// A scope is the graph or a subgraph. An edge joins every node of one operand to every node of the next.
	type scope struct {
		nodes, operand int
		joining        bool
	}
	scopes, names, arcs := []scope{{}}, map[string]struct{}{}, 0
	operand := func(nodes int) {
		s := &scopes[len(scopes)-1]
		if s.joining {
			arcs += s.operand * nodes
		}
		*s = scope{s.nodes + nodes, nodes, false}
	}
	previous, inList := "", false
	token, rest := cutToken(text)
	for token != "" {
		next, after := cutToken(rest)
		switch {
		case token == "[" || token == "]":
			inList = token == "["
		case inList:
		case token == "->" || token == "--":
			scopes[len(scopes)-1].joining = true
		case token == "{" && len(scopes) > maxNesting+1:
			return errRefused
		case token == "{":
			scopes = append(scopes, scope{})
		case token == "}" && len(scopes) > 1:
			inner := scopes[len(scopes)-1]
			scopes = scopes[:len(scopes)-1]
			operand(min(inner.nodes, len(names)))
		case len(scopes) > 1 && isNode(previous, token, next):
			names[strings.Trim(token, `"`)] = struct{}{}
			operand(1)
		}
		if err := graph.OverLimit(f, len(names), arcs); err != nil {
			return err
		}
		previous, token, rest = token, next, after
	}
	return nil
}

func isNode(previous, token, next string) bool {
	is := strings.EqualFold
	return !strings.Contains(";,=:}", token) && previous != "=" && previous != ":" && next != "=" &&
		!is(previous, "subgraph") && !is(token, "subgraph") && !is(token, "graph") && !is(token, "node") && !is(token, "edge")
}

// cutToken returns the first token of some DOT, or "" at its end. It is several times as fast as text/scanner.
func cutToken(text string) (token, rest string) {
	for text != "" {
		switch {
		case text[0] <= ' ':
			text = text[1:]
		case text[0] == '#' || strings.HasPrefix(text, "//"):
			_, text, _ = strings.Cut(text, "\n")
		case strings.HasPrefix(text, "/*"):
			_, text, _ = strings.Cut(text[2:], "*/")
		default:
			n := min(tokenLength(text), len(text))
			return text[:n], text[n:]
		}
	}
	return "", ""
}

func tokenLength(text string) int {
	inWord := func(c byte) bool {
		return c >= '0' && c <= '9' || c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c == '_' || c == '.' || c >= utf8.RuneSelf
	}
	n := 1
	switch c := text[0]; {
	case strings.HasPrefix(text, "->") || strings.HasPrefix(text, "--"):
		return 2
	case c == '"':
		for ; n < len(text) && text[n] != '"'; n++ {
			if text[n] == '\\' {
				n++
			}
		}
		return n + 1
	case c == '<':
		for depth := 1; n < len(text) && depth > 0; n++ {
			switch text[n] {
			case '<':
				depth++
			case '>':
				depth--
			}
		}
	case inWord(c) || c == '-':
		for n < len(text) && inWord(text[n]) {
			n++
		}
	}
	return n
}
