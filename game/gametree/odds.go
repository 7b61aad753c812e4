package gametree

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"strings"
)

// Chance returns the probability of a child of a chance node, as it is written.
func (n *Node) Chance(child int) string {
	if n.Odds == nil {
		return big.NewRat(1, int64(len(n.Children))).RatString()
	}
	return n.Odds[child]
}

// checkOdds refuses probabilities that are missing, or do not add up to 1.
func (n *Node) checkOdds() error {
	switch sum, _ := total(n.Odds).Float64(); {
	case n.Odds == nil:
	case len(n.Odds) != len(n.Children):
		return fmt.Errorf("%d of this chance node's %d children have a probability: give one to every child, or to none", len(n.Odds), len(n.Children))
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

// rescaled makes some probabilities add up to 1 again, in the same proportions.
func rescaled(odds []string) []string {
	sum := total(odds)
	if sum.Sign() == 0 {
		return nil
	}
	if sum.Cmp(big.NewRat(1, 1)) == 0 {
		return odds // as they were written
	}
	for i, text := range odds {
		p := probability(text)
		odds[i] = p.Quo(p, sum).RatString()
	}
	return odds
}
