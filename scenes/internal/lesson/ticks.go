package lesson

import (
	"cmp"
	"math/big"

	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/words"
)

// A Tick is something that a state might hold.
type Tick struct {
	Label       string
	needed      bool
	values      *big.Int // how many it can take
	why, whyNot string   // the reason why it is needed, and why it is not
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
