package gametree

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/textfile"
)

// A parser reads a tree by recursive descent. It sees round brackets as square ones.
type parser struct {
	text      []rune
	at, nodes int
	chances   int // how many chance nodes are open
}

func newParser(text string) *parser {
	squared := strings.NewReplacer("(", "[", ")", "]").Replace(text)
	return &parser{text: []rune(textfile.CleanSpaces(squared))}
}

// tree reads the whole text: any header, and then the root.
func (p *parser) tree() (*Node, error) {
	if strings.EqualFold(p.word(), "searchlab") {
		if version := "searchlab " + p.word() + " " + p.word(); !strings.EqualFold(version, header) {
			return nil, fmt.Errorf("this file needs a newer Searchlab. This release reads %q", header)
		}
	} else {
		p.at = 0
	}

	root, err := p.node(0)
	p.skip()
	if err == nil && p.at < len(p.text) {
		err = fmt.Errorf("%q comes after the tree's end", p.text[p.at])
	}
	return root, err
}

// peek reports whether the parser is at one of some marks.
func (p *parser) peek(marks string) bool {
	return p.at < len(p.text) && strings.ContainsRune(marks, p.text[p.at])
}

// next is peek after any spaces and comments.
func (p *parser) next(marks string) bool {
	p.skip()
	return p.peek(marks)
}

// skip passes spaces and comments.
func (p *parser) skip() {
	for p.peek(" \t\r\n#") {
		if p.peek("#") {
			p.skipTo("\n")
		} else {
			p.at++
		}
	}
}

func (p *parser) skipTo(marks string) {
	for p.at < len(p.text) && !p.peek(marks) {
		p.at++
	}
}

func (p *parser) word() string {
	p.skip()
	from := p.at
	p.skipTo("[],:=# \t\r\n")
	return string(p.text[from:p.at])
}

// prefix reads a word if a mark follows it.
func (p *parser) prefix(mark string) string {
	from := p.at
	word := p.word()
	if word == "" || !p.next(mark) {
		p.at = from
		return ""
	}
	p.at++
	return word
}

// node reads a list or a leaf, with its name. After an error, the parser is at the fault.
func (p *parser) node(depth int) (*Node, error) {
	p.nodes++
	if p.nodes > maxNodes {
		return nil, errors.New("it is over the limit of 100,000 nodes")
	}

	name := p.prefix("=")
	if n, isNamedList, err := p.namedList(depth); isNamedList {
		n.Name = cmp.Or(name, n.Name)
		return n, err
	}

	p.skip()
	from := p.at
	word := textfile.Clean(p.word())
	kind := Kind(strings.ToLower(word))
	if slices.Contains([]Kind{InTurn, Max, Min, Chance}, kind) && p.next("[") {
		n := &Node{Name: name, Kind: kind}
		opening := p.at
		p.at++
		return n, p.children(n, opening, depth)
	}

	if p.next(":") {
		p.at = from
		return nil, errors.New("only a child of chance(...) can have a probability, and it must come before the child's name")
	}
	value, err := p.leafValue(word)
	if err != nil {
		p.at = from
		return nil, err
	}
	return &Node{Value: value, Name: name}, nil
}

func (p *parser) leafValue(word string) (float64, error) {
	value, err := strconv.ParseFloat(spellInfinity(word), 64)
	isInfinite := math.IsInf(value, 0)
	isTooLarge := math.Abs(value) > 1e15 && !isInfinite

	switch {
	case err != nil || math.IsNaN(value) || isTooLarge:
		return 0, fmt.Errorf("%.20q is not a node: write a number up to 10^15, a list such as [[3,5],[2,9]], max(...), min(...) or chance(...)", word)
	case isInfinite && p.chances > 0:
		return 0, errors.New("a value under chance(...) cannot be infinite, since it goes into an average")
	}
	return value, nil
}

func spellInfinity(word string) string {
	return strings.Replace(strings.Replace(word, "∞", "inf", 1), "math.inf", "inf", 1)
}

// children reads the rest of a list whose bracket is at opening.
func (p *parser) children(n *Node, opening, depth int) error {
	if depth == maxDepth {
		return fmt.Errorf("the tree is deeper than the limit of %d levels", maxDepth)
	}
	if n.Kind == Chance {
		p.chances++
		defer func() { p.chances-- }()
	}

	for !p.next("]") {
		if p.at == len(p.text) {
			return errors.New("a closing ] or ) is missing")
		}
		if n.Kind == Chance {
			from := p.at
			if odds := p.prefix(":"); odds != "" && probability(odds) == nil {
				p.at = from
				return fmt.Errorf("%.20q is not a probability such as 0.25 or 1/3", odds)
			} else if odds != "" {
				n.Odds = append(n.Odds, odds)
			}
		}

		child, err := p.node(depth + 1)
		if err != nil {
			return err
		}
		n.Children = append(n.Children, child)
		if p.next(",") {
			p.at++
		} else if p.peek("]") && n.wrapsList() {
			n.Children = child.Children
		}
	}

	if n.Children == nil {
		return errors.New("this list is empty, and a player needs at least one move")
	}
	if err := n.checkOdds(); err != nil {
		p.at = opening
		return err
	}
	p.at++
	return nil
}

// wrapsList reports whether a node looks like max([3,5]).
// As in Python, that is max(3,5) unless a comma follows the list.
func (n *Node) wrapsList() bool {
	if n.Kind == InTurn || n.Odds != nil || len(n.Children) != 1 {
		return false
	}
	only := n.Children[0]
	return only.Kind == InTurn && only.Children != nil && only.Name == ""
}
