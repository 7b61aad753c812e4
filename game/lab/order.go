package lab

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"searchlab/game/graph"
)

// parseOrder reads a list of states as people type them, and returns their labels.
func parseOrder(p Problem, typed string) (order []string, err error) {
	typed = strings.NewReplacer("->", ";", "→", ";", "=>", ";", "−", "-").Replace(typed)
	if p.Graph != nil && !p.Sketched() {
		order, err = parseNames(p.Graph, typed)
	} else {
		order, err = parseNumbers(p, typed)
	}
	if err == nil && len(order) == 0 {
		err = errors.New("the order is empty: list the states as they are explored, the start first")
	}
	return order, err
}

func parseNumbers(p Problem, typed string) (order []string, err error) {
	each := 1
	if p.Maze != nil {
		each = 2
	} else if p.Puzzle != nil {
		each = p.Puzzle.Side * p.Puzzle.Side
	}
	words := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(",; \t\r\n()[]", r) })
	for i, word := range words {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("the order holds %q, and a state here is %s", word, Plural(each, "whole number"))
		}
		words[i] = strconv.Itoa(n)
	}
	if len(words)%each != 0 {
		return nil, fmt.Errorf("the order holds %s, and each state takes %d", Plural(len(words), "number"), each)
	}
	for state := range slices.Chunk(words, each) {
		order = append(order, strings.Join(state, ","))
	}
	return order, nil
}

// parseNames takes the longest run of words that names a state, so that names may hold spaces and commas.
func parseNames(g *graph.Graph, typed string) (order []string, err error) {
	find := g.Finder()
	spans := regexp.MustCompile(`[^,;\s]+`).FindAllStringIndex(typed, -1)
	for i := 0; i < len(spans); i++ {
		word := typed[spans[i][0]:spans[i][1]]
		state := -1
		for last := min(i+5, len(spans)-1); last >= i && state < 0; last-- {
			name := typed[spans[i][0]:spans[last][1]]
			state = find(name)
			if state < 0 {
				state = find(strings.Trim(name, `.[]()"'`))
			}
			if state >= 0 {
				i = last
			}
		}
		if state >= 0 {
			order = append(order, g.States[state].Name)
			continue
		}
		parts := strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune(`-.>[]()"'`, r) })
		if len(spans) == 1 && len(parts) == 1 {
			parts = strings.Split(parts[0], "") // SABG
		}
		for _, part := range parts {
			if state = find(part); state < 0 {
				_, err = g.Find(word)
				return nil, fmt.Errorf("entry %d of the order: %w", len(order)+1, err)
			}
			order = append(order, g.States[state].Name)
		}
	}
	return order, nil
}
