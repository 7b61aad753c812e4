// Package frozen makes the questions of assignments of version 1, and searches their graphs.
//
// It is part of a saved format: an assignment holds no questions, only what is needed to make them
// again. So nothing here may change what it returns, not even the order in which it rolls the dice.
// For that reason it has its own random numbers and its own search, and imports nothing of Searchlab's.
// Better questions need a new version of the file, and a new package beside this one.
package frozen

import (
	"crypto/sha256"
	"encoding/binary"
	"strings"
)

// Dice give the same numbers on every machine. They are SplitMix64 (Steele, Lea and Flood, 2014).
type Dice struct{ state uint64 }

// NewDice returns the dice that follow from some texts, none of which holds a line break.
func NewDice(texts ...string) *Dice {
	sum := sha256.Sum256([]byte(strings.Join(texts, "\n")))
	return &Dice{state: binary.BigEndian.Uint64(sum[:])}
}

// below returns a number from 0 to n-1.
func (d *Dice) below(n int) int {
	d.state += 0x9e3779b97f4a7c15
	mixed := d.state
	mixed = (mixed ^ mixed>>30) * 0xbf58476d1ce4e5b9
	mixed = (mixed ^ mixed>>27) * 0x94d049bb133111eb
	mixed ^= mixed >> 31
	return int(mixed % uint64(n))
}

// between returns a number from least to most.
func (d *Dice) between(least, most int) int64 { return int64(least + d.below(most-least+1)) }

func (d *Dice) oneIn(n int) bool { return d.below(n) == 0 }

// shuffled returns the numbers from 0 to n-1 in a random order.
func (d *Dice) shuffled(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		place := d.below(i + 1)
		numbers[i] = numbers[place]
		numbers[place] = i
	}
	return numbers
}
