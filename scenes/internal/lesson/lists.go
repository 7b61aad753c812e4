package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"searchlab/ai/search"
	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/match"
	"searchlab/game/words"
)

// order asks for the states in the order that they are explored.
func (e engine) order(s *Sheet) error {
	r, err := e.search(s.Spec, search.NoHistory)
	if err != nil {
		return err
	}
	var titles []string
	for !r.Done() && len(titles) < 100 {
		r.Step()
		titles = append(titles, r.Title(r.Now().Current))
	}
	if !r.Done() {
		return errors.New("the search is too long to list")
	}
	s.answer, s.Prompt = strings.Join(titles, " "), "the states, in order"
	s.judge = func(typed string) string {
		c, err := e.lab.Check(r.Problem, s.Spec, typed)
		if err != nil {
			return words.Sentence(err.Error()) + "."
		} else if !c.Correct {
			return fmt.Sprintf("Step %d is wrong. %s", c.FirstWrong, c.Reason)
		}
		return ""
	}
	return nil
}

// cuts asks for the leaves that are never read, which must all differ.
func cuts(s *Sheet) error {
	root, err := gametree.Parse(s.Spec.Text)
	if err != nil {
		return err
	}
	story, _, err := match.SearchTree(root, s.Spec)
	working, leaves := match.Working{Values: map[int]float64{}}, map[float64]int{}
	var skipped []string
	for _, value := range match.Skipped(story) {
		skipped = append(skipped, words.Number(value))
	}
	for id, n := range story.Nodes {
		if n.Children != nil {
			e, _ := story.At(id, len(story.Events))
			working.Values[id] = e.Value
		} else if _, twice := leaves[n.State.Value]; twice {
			return errors.New("to ask for the cuts, the leaves must all differ")
		} else {
			leaves[n.State.Value] = id
		}
	}
	s.answer, s.Prompt = cmp.Or(strings.Join(skipped, " "), "none"), "the leaves, or none"
	s.judge = func(typed string) string {
		working.Cuts = map[int]bool{}
		values := strings.ReplaceAll(strings.ToLower(typed), "none", "") // the answer when there are no cuts
		for word := range strings.FieldsFuncSeq(values, func(r rune) bool { return r == ' ' || r == ',' }) {
			id, isLeaf := leaves[number(word)]
			if !isLeaf {
				return fmt.Sprintf("There is no leaf %s.", word)
			}
			working.Cuts[id] = true
		}
		id, reason := working.Mark(story)
		for id >= 0 && story.Nodes[id].Children != nil {
			id = story.Nodes[id].Children[0]
		}
		if id >= 0 {
			return fmt.Sprintf("Look at the path to the leaf %s. %s", words.Number(story.Nodes[id].State.Value), reason)
		}
		return ""
	}
	return err
}

// A Tick is something that a state might hold.
type Tick struct {
	Label       string
	needed      bool
	values      *big.Int // how many it can take
	why, whyNot string   // it is needed
}

// holds offers the parts of the Arcade's world that a state might hold.
// The problem is to reach a cell, to eat everything, or to keep the ghosts scared.
func (e engine) holds(spec config.Spec, problem string) ([]Tick, error) {
	board, err := e.board(spec)
	if err != nil {
		return nil, err
	}
	world, err := arcade.New(board, 0)
	if err != nil {
		return nil, err
	}

	subsets := func(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }
	ticks := []Tick{{
		Label:  "The agent's cell",
		needed: true,
		values: arcade.Spaces(world)[0].Size,
		why:    "The state needs the agent's cell, because the possible moves depend on it.",
	}, {
		Label:  "The direction that it faces",
		values: big.NewInt(4),
		whyNot: "The agent can always turn, so the direction that it faces does not matter.",
	}, {
		Label:  "Which pellets are left",
		needed: problem != "reach",
		values: subsets(world.Pellets.Len()),
		why:    "The agent must eat every pellet, so the state must say which pellets are left.",
		whyNot: "In this problem, the pellets do not affect the moves or the goal test.",
	}}
	if world.Capsules.Len() == 0 {
		return ticks, nil
	}

	return append(ticks, Tick{
		Label:  "Which capsules are left",
		needed: problem == "scared",
		values: subsets(world.Capsules.Len()),
		why:    "Each capsule works only once, so the state must say which capsules are left.",
		whyNot: "In this problem, the capsules do not affect the moves or the goal test.",
	}, Tick{
		Label:  "How long the ghosts stay scared",
		needed: problem == "scared",
		values: big.NewInt(arcade.ScareMoves + 1),
		why:    "The ghosts must stay scared, so the state must say how many scared moves are left.",
		whyNot: "In this problem, it does not matter whether the ghosts are scared.",
	}), nil
}

// MarkTicks says what is wrong with some ticks, or "", and how many states they make.
func (s Sheet) MarkTicks(ticked map[int]bool) (why, states string) {
	count := big.NewInt(1)
	for i, t := range s.Ticks {
		if ticked[i] {
			count.Mul(count, t.values)
		}
		if t.needed && !ticked[i] {
			why = cmp.Or(why, t.why)
		} else if !t.needed && ticked[i] {
			why = cmp.Or(why, t.whyNot)
		}
	}
	return why, words.Huge(count)
}
