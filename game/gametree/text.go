package gametree

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"slices"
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
	opening := regexp.MustCompile(`(?is)^(\s*#[^\n]*\n)*\s*(searchlab\s+tree\b|([\pL\d_']+\s*=\s*)?(max|min|chance)\s*[(\[])`)
	return f.Ext() == ".tree" || opening.MatchString(f.Text[:min(len(f.Text), 4000)])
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

type parser struct {
	text      []rune
	at, nodes int
	chances   int // how many chance nodes are open
}

func newParser(text string) *parser {
	squared := strings.NewReplacer("(", "[", ")", "]").Replace(text)
	return &parser{text: []rune(textfile.CleanSpaces(squared))}
}

func (p *parser) tree() (*Node, error) {
	if strings.EqualFold(p.word(), "searchlab") {
		if version := "searchlab " + p.word() + " " + p.word(); !strings.EqualFold(version, header) {
			return nil, fmt.Errorf("this release reads %q; the file needs a newer one", header)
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
	if kind := Kind(strings.ToLower(word)); slices.Contains([]Kind{InTurn, Max, Min, Chance}, kind) && p.next("[") {
		n := &Node{Name: name, Kind: kind}
		opening := p.at
		p.at++
		return n, p.children(n, opening, depth)
	}
	if p.next(":") {
		p.at = from
		return nil, errors.New("only the children of chance(...) have probabilities, each before any name")
	}
	value, err := strconv.ParseFloat(spellInfinity(word), 64)
	if math.IsInf(value, 0) && err == nil && p.chances > 0 {
		p.at = from
		return nil, errors.New("a value under chance(...) cannot be infinite, since it goes into an average")
	}
	isTooLarge := math.Abs(value) > 1e15 && !math.IsInf(value, 0)
	if err != nil || math.IsNaN(value) || isTooLarge {
		p.at = from
		return nil, fmt.Errorf("expected a number up to 10^15, a list, max(...), min(...) or chance(...), as in [[3,5],[2,9]], not %.20q", word)
	}
	return &Node{Value: value, Name: name}, nil
}

func spellInfinity(word string) string {
	return strings.Replace(strings.Replace(word, "∞", "inf", 1), "math.inf", "inf", 1)
}

// children reads the rest of a list whose bracket is at opening.
func (p *parser) children(n *Node, opening, depth int) error {
	if depth == maxDepth {
		return fmt.Errorf("it is nested over the limit of %d deep", maxDepth)
	}
	if n.Kind == Chance {
		p.chances++
		defer func() { p.chances-- }()
	}
	for !p.next("]") {
		if p.at == len(p.text) {
			return errors.New("a ] is missing, or a )")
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

// wrapsList reports whether a node looks like max([3,5]). As in Python, that is max(3,5) unless a comma follows the list.
func (n *Node) wrapsList() bool {
	return n.Kind != InTurn && n.Odds == nil && len(n.Children) == 1 &&
		n.Children[0].Kind == InTurn && n.Children[0].Children != nil && n.Children[0].Name == ""
}

func (n *Node) checkOdds() error {
	switch sum, _ := total(n.Odds).Float64(); {
	case n.Odds == nil:
	case len(n.Odds) != len(n.Children):
		return fmt.Errorf("%d of this chance node's %d children have a probability: give all or none", len(n.Odds), len(n.Children))
	case math.Abs(sum-1) > 1e-9:
		return fmt.Errorf("the probabilities of this chance node add up to %.10g, not 1", sum)
	}
	return nil
}

// probability reads a decimal, a percentage or a fraction, or returns nil.
func probability(text string) *big.Rat {
	top, bottom, _ := strings.Cut(strings.Replace(text, "%", "/100", 1), "/")
	if len(text) > 40 || strings.Trim(top+bottom, "0123456789.") != "" {
		return nil
	}
	p, topOK := new(big.Rat).SetString(top)
	q, bottomOK := new(big.Rat).SetString(cmp.Or(bottom, "1"))
	if !topOK || !bottomOK || q.Sign() == 0 || q.Cmp(big.NewRat(1e9, 1)) > 0 {
		return nil
	}
	return p.Quo(p, q)
}

func total(odds []string) *big.Rat {
	sum := new(big.Rat)
	for _, text := range odds {
		sum.Add(sum, probability(text))
		if sum.Denom().BitLen() > 256 { // or many unlike fractions would take minutes
			x, _ := sum.Float64()
			sum.SetFloat64(x)
		}
	}
	return sum
}
