package gametree

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"searchlab/game/textfile"
)

// header may begin a file.
const header = "searchlab tree 1"

// Parse reads a number, or a list of trees in brackets, with max, min or chance before it.
// A name and = may come before any node, and a probability and : before each child of chance.
func Parse(text string) (*Node, error) {
	p := newParser(text)
	root, err := p.tree()
	if err != nil {
		return nil, fmt.Errorf("the tree, at character %d: %w", p.at+1, err)
	}
	return root, nil
}

// Is reports whether a file is meant to be a tree.
func Is(f textfile.File) bool {
	const (
		comments    = `(\s*#[^\n]*\n)*\s*`
		root        = `([\pL\d_']+\s*=\s*)?(max|min|chance)\s*[(\[]`
		sampleBytes = 4000
	)
	opening := regexp.MustCompile(`(?is)^` + comments + `(searchlab\s+tree\b|` + root + `)`)
	return f.Ext() == ".tree" || opening.MatchString(f.Text[:min(len(f.Text), sampleBytes)])
}

// ParseFile is Parse, with errors by line and column.
func ParseFile(f textfile.File) (*Node, error) {
	p := newParser(f.Unix())
	root, err := p.tree()
	if err != nil {
		lines := strings.Split(string(p.text[:p.at]), "\n")
		return nil, f.Errorf(len(lines), utf8.RuneCountInString(lines[len(lines)-1])+1, "%w", err)
	}
	return root, nil
}

// File writes the tree with its version.
func (n *Node) File() string { return header + "\n" + n.String() + "\n" }

// String writes the tree as Parse reads it.
func (n *Node) String() string {
	name := ""
	if n.Name != "" {
		name = n.Name + "="
	}
	if n.Children == nil {
		return name + strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(n.Value, 'f', -1, 64), "+"))
	}

	parts := make([]string, len(n.Children))
	for i, child := range n.Children {
		parts[i] = child.String()
		if n.Odds != nil {
			parts[i] = n.Odds[i] + ":" + parts[i]
		}
	}
	list := strings.Join(parts, ",")
	if n.Kind == InTurn {
		return name + "[" + list + "]"
	}
	if n.wrapsList() {
		list += ","
	}
	return name + string(n.Kind) + "(" + list + ")"
}
