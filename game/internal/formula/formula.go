// Package formula reads arithmetic as Python does, except that ^ is a power.
// Where Python would raise an error, as on a division by zero, the value is NaN.
package formula

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"searchlab/game/textfile"
)

// A Formula works out its value from its variables as they are now.
type Formula func() float64

// Parse reads a formula over some variables. Letter case does not matter.
func Parse(text string, variables map[string]*float64) (Formula, error) {
	p := &parser{variables: variables, tokens: split(text)}
	f := p.choice()
	if p.next().text != "" {
		p.fail("an operator such as + or *")
	}
	return f, p.err
}

type token struct {
	text   string // "" at the end
	column int
}

func split(text string) (tokens []token) {
	text = strings.NewReplacer("×", "*", "·", "*", "÷", "/").Replace(strings.ToLower(textfile.Clean(text)))
	text, _, _ = strings.Cut(text, "#")

	const (
		number = `(\d[\d_]*\.?\d*|\.\d+)(e[+-]?\d+)?`
		name   = `(math\.)?[a-z_]\w*`
		symbol = `\*\*|//|[<>=!]=|&&|\|\||\S`
	)
	pattern := regexp.MustCompile(number + "|" + name + "|" + symbol)
	for _, at := range pattern.FindAllStringIndex(text, -1) {
		tokens = append(tokens, token{
			text:   strings.TrimPrefix(text[at[0]:at[1]], "math."),
			column: utf8.RuneCountInString(text[:at[0]]) + 1,
		})
	}
	return append(tokens, token{})
}

// A parser has a method for each level of precedence, loosest first. It keeps its first error.
type parser struct {
	variables map[string]*float64
	tokens    []token
	err       error
}

func (p *parser) next() token { return p.tokens[0] }

// take returns the next token, and moves on, if it is one of some. Otherwise it returns "".
func (p *parser) take(texts ...string) string {
	t := p.next()
	if p.err != nil || !slices.Contains(texts, t.text) {
		return ""
	}
	p.tokens = p.tokens[1:]
	return t.text
}

func (p *parser) expect(text string) {
	if p.take(text) == "" {
		p.fail(strconv.Quote(text))
	}
}

func (p *parser) fail(wanted string) {
	if t := p.next(); t.text == "" {
		p.err = cmp.Or(p.err, fmt.Errorf("it ends too soon: %s should follow", wanted))
	} else {
		p.err = cmp.Or(p.err, fmt.Errorf("%q at column %d should be %s", t.text, t.column, wanted))
	}
}

// choice reads "a if c else b", or "c ? a : b".
func (p *parser) choice() Formula {
	first := p.or()
	switch p.take("if", "?") {
	case "if":
		condition := p.or()
		p.expect("else")
		return choose(condition, first, p.choice())
	case "?":
		yes := p.choice()
		p.expect(":")
		return choose(first, yes, p.choice())
	}
	return first
}

func (p *parser) or() Formula {
	f := p.and()
	if p.take("or", "||") != "" {
		return choose(f, nil, p.or())
	}
	return f
}

func (p *parser) and() Formula {
	f := p.not()
	if p.take("and", "&&") != "" {
		return choose(f, p.and(), constant(0))
	}
	return f
}

func (p *parser) not() Formula {
	if p.take("not", "!") != "" {
		return choose(p.not(), constant(0), constant(1))
	}
	return p.comparison()
}

// comparison reads a chain such as 0 < dx < 5.
func (p *parser) comparison() Formula {
	operands := []Formula{p.sum()}
	var operators []string
	for slices.Contains(comparisons(), p.next().text) && p.err == nil {
		operators = append(operators, p.take(comparisons()...))
		operands = append(operands, p.sum())
	}

	if operators == nil {
		return operands[0]
	}
	return compare(operators, operands)
}

func (p *parser) sum() Formula     { return p.chain(p.product, "+", "-") }
func (p *parser) product() Formula { return p.chain(p.signed, "*", "/", "//", "%") }

func (p *parser) chain(operand func() Formula, operators ...string) Formula {
	f := operand()
	for operator := p.take(operators...); operator != ""; operator = p.take(operators...) {
		f = apply(operator, f, operand())
	}
	return f
}

func (p *parser) signed() Formula {
	if sign := p.take("+", "-"); sign != "" {
		return apply(sign, constant(0), p.signed())
	}
	f := p.atom()
	if p.take("**", "^") != "" {
		return apply("**", f, p.signed())
	}
	return f
}

func (p *parser) atom() Formula {
	word := p.next().text
	number, err := strconv.ParseFloat(strings.ReplaceAll(word, "_", ""), 64)
	switch variable := p.variables[word]; {
	case p.take("(") != "":
		f := p.choice()
		p.expect(")")
		return f
	case err == nil && !math.IsNaN(number) && p.take(word) != "":
		return constant(number)
	case variable != nil && p.take(word) != "":
		return func() float64 { return *variable }
	case p.take(functions()...) != "":
		return p.call(word)
	}
	p.fail("a number or one of " + strings.Join(append(slices.Sorted(maps.Keys(p.variables)), functions()...), ", "))
	return nil
}

func (p *parser) call(name string) Formula {
	p.expect("(")
	arguments := []Formula{p.choice()}
	for p.take(",") != "" {
		arguments = append(arguments, p.choice())
	}
	p.expect(")")
	f := function(name, arguments)
	if f == nil {
		p.err = cmp.Or(p.err, fmt.Errorf("%s is given the wrong number of values (%d)", name, len(arguments)))
	}
	return f
}
