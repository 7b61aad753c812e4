package match

import (
	"encoding/json"
	"math"
)

// A jsonValue is a number or, since JSON has no infinity, the text "inf" or "-inf".
type jsonValue float64

func (v jsonValue) MarshalJSON() ([]byte, error) {
	switch x := float64(v); {
	case math.IsInf(x, 1):
		return json.Marshal("inf")
	case math.IsInf(x, -1):
		return json.Marshal("-inf")
	default:
		return json.Marshal(x)
	}
}

// MarshalJSON allows for a tree with infinite leaves.
func (c Choice) MarshalJSON() ([]byte, error) {
	var skipped []jsonValue
	if c.Skipped != nil {
		skipped = []jsonValue{}
		for _, leaf := range *c.Skipped {
			skipped = append(skipped, jsonValue(leaf))
		}
	}

	return json.Marshal(struct {
		Move    *int        `json:"move"`
		Value   jsonValue   `json:"value"`
		Exact   bool        `json:"exact"`
		Nodes   int         `json:"nodes"`
		Skipped []jsonValue `json:"skipped,omitzero"`
		Depth   int         `json:"depth,omitempty"`
		Line    []int       `json:"line,omitempty"`
	}{c.Move, jsonValue(c.Value), c.Exact, c.Nodes, skipped, c.Depth, c.Line})
}
