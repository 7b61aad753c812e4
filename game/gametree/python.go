package gametree

import (
	"slices"
	"strings"
	"unicode"
)

// namedList reads a list that begins with a name in quotes, as Python courses write
// trees: ['B', ('x', 4), ('y', 8)]. If something else comes next, it reads nothing.
func (p *parser) namedList(depth int) (n *Node, isNamedList bool, err error) {
	if !p.next("[") {
		return nil, false, nil
	}
	opening := p.at
	p.at++
	name, isQuoted := p.quotedName()
	if !isQuoted || !p.next(",") {
		p.at = opening
		return nil, false, nil
	}
	p.at++

	n = &Node{Name: name}
	if kind := Kind(strings.ToLower(name)); slices.Contains([]Kind{Max, Min, Chance}, kind) {
		n = &Node{Kind: kind}
	}
	if err := p.children(n, opening, depth); err != nil {
		return n, true, err
	}

	// ('x', 4) is a leaf, and ('B', [4, 8]) lists its children.
	if only := n.Children[0]; n.Kind == InTurn && len(n.Children) == 1 && only.Name == "" {
		only.Name = name
		return only, true, nil
	}
	return n, true, nil
}

// quotedName reads a word in quotes. What a name cannot hold becomes _.
func (p *parser) quotedName() (name string, isQuoted bool) {
	if !p.next(`'"`) {
		return "", false
	}
	quote := string(p.text[p.at])
	p.at++
	from := p.at
	p.skipTo(quote + "\n,[]=")
	if !p.peek(quote) {
		return "", false
	}
	name = string(p.text[from:p.at])
	p.at++

	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == ':' || r == '#' {
			return '_'
		}
		return r
	}, name), true
}
