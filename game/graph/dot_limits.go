package graph

import (
	"strings"
	"unicode/utf8"

	"searchlab/game/textfile"
)

const (
	maxStates  = 100_000
	maxArcs    = 2_000_000
	maxNesting = 64
)

// OverLimit refuses a file whose graph is too large.
func OverLimit(f textfile.File, states, arcs int) error {
	switch {
	case states > maxStates:
		return f.Errorf(0, 0, "the graph is over the limit of 100,000 nodes")
	case arcs > maxArcs:
		return f.Errorf(0, 0, "the graph is over the limit of 2,000,000 arcs")
	}
	return nil
}

// CheckLimits counts the nodes and arcs in text, which is a file's DOT. It refuses one that is
// over a limit, before the parser spends seconds and a gigabyte on it.
func CheckLimits(f textfile.File, text string) error {
	count := census{blocks: []block{{}}, names: map[string]struct{}{}}
	inAttributes := false
	previous := ""
	token, rest := cutToken(text)
	for token != "" {
		next, after := cutToken(rest)
		depth := len(count.blocks) - 1
		switch {
		case token == "[" || token == "]":
			inAttributes = token == "["
		case inAttributes:
		case token == "->" || token == "--":
			count.blocks[depth].joining = true
		case token == "{" && depth > maxNesting:
			line := strings.Count(text[:len(text)-len(rest)], "\n") + 1
			return f.Errorf(line, 0, "the subgraphs are nested deeper than the limit of %d levels", maxNesting)
		case token == "{":
			count.blocks = append(count.blocks, block{})
		case token == "}" && depth > 0:
			inner := count.blocks[depth]
			count.blocks = count.blocks[:depth]
			count.addOperand(min(inner.nodes, len(count.names)))
		case depth > 0 && isNode(previous, token, next):
			count.names[strings.Trim(token, `"`)] = struct{}{}
			count.addOperand(1)
		}

		if err := OverLimit(f, len(count.names), count.arcs); err != nil {
			return err
		}
		previous = token
		token, rest = next, after
	}
	return nil
}

// A census is the nodes and arcs that CheckLimits has seen so far.
type census struct {
	blocks []block // those that are open, the innermost last
	names  map[string]struct{}
	arcs   int
}

// A block is a graph or a subgraph. An edge joins every node of one operand to every node of the next.
type block struct {
	nodes       int
	lastOperand int  // how many nodes it had
	joining     bool // an edge's sign has come after it
}

// addOperand counts a node, or a subgraph of some nodes.
func (c *census) addOperand(nodes int) {
	b := &c.blocks[len(c.blocks)-1]
	if b.joining {
		c.arcs += b.lastOperand * nodes
	}
	*b = block{nodes: b.nodes + nodes, lastOperand: nodes}
}

// isNode reports whether a token names a node, given those on either side of it.
func isNode(previous, token, next string) bool {
	is := strings.EqualFold
	isPunctuation := strings.Contains(";,=:}", token)
	isSettingOrPort := previous == "=" || next == "=" || previous == ":"
	isKeyword := is(token, "subgraph") || is(token, "graph") || is(token, "node") || is(token, "edge")
	return !isPunctuation && !isSettingOrPort && !isKeyword && !is(previous, "subgraph")
}

// cutToken returns the first token of some DOT, or "" at its end.
// It is several times as fast as text/scanner.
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

func isWordByte(c byte) bool {
	isLetter := ('a' <= c && c <= 'z') || ('A' <= c && c <= 'Z')
	isDigit := '0' <= c && c <= '9'
	isJoiner := c == '_' || c == '.'
	return isLetter || isDigit || isJoiner || c >= utf8.RuneSelf
}

// tokenLength returns the length of the token that text begins with. An open quote may run past its end.
func tokenLength(text string) int {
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
	case isWordByte(c) || c == '-':
		for n < len(text) && isWordByte(text[n]) {
			n++
		}
	}
	return n
}
