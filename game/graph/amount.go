package graph

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"searchlab/game/textfile"
)

// ParseAmount reads a cost or an estimate. what says which, for the error.
func ParseAmount(text, what string) (float64, error) {
	x, err := strconv.ParseFloat(strings.TrimSpace(textfile.Clean(text)), 64)
	switch {
	case err != nil || math.IsNaN(x):
		return 0, fmt.Errorf("%s is %q, not a number such as 2 or 1.5", what, text)
	case x < 0:
		return 0, fmt.Errorf("%s is negative (%s); these searches need 0 or more", what, text)
	case x > 1e9:
		return 0, fmt.Errorf("%s is %s, over the limit of 1,000,000,000", what, text)
	}
	return x, nil
}

// ParseCost is ParseAmount for a cost, which must not be so small that it would count as 0.
func ParseCost(text, what string) (float64, error) {
	x, err := ParseAmount(text, what)
	if x > 0 && math.Round(x*Unit) == 0 {
		return 0, fmt.Errorf("%s is %s, which rounds to 0, because Searchlab keeps only six decimal places: use a smaller unit", what, text)
	}
	return x, err
}
