package match

import (
	"fmt"
	"slices"
	"strconv"

	"searchlab/ai/adversarial"
	"searchlab/game/config"
)

// MovesTo returns those from the root to a node.
func (s Story[S, A]) MovesTo(id int) (moves []A) {
	for ; id > 0; id = s.Nodes[id].Parent {
		moves = slices.Insert(moves, 0, s.Nodes[id].Action)
	}
	return moves
}

// Saved returns the working as plain data, or nil if it is blank.
func (w Working) Saved(s TreeStory) *config.Working {
	write := func(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }
	signs := map[adversarial.Bound]string{adversarial.AtLeast: "≥", adversarial.AtMost: "≤"}

	saved := config.Working{Windows: w.Windows != nil}
	for id := range s.Nodes {
		answer := config.Answer{Cut: w.Cuts[id]}
		if value, given := w.Values[id]; given {
			answer.Value = signs[w.Bounds[id]] + write(value)
		}
		if window, given := w.Windows[id]; given {
			answer.Alpha, answer.Beta = write(window[0]), write(window[1])
		}
		if answer.Cut || answer.Value != "" || answer.Alpha != "" {
			answer.Moves = s.MovesTo(id)
			saved.Answers = append(saved.Answers, answer)
		}
	}

	if saved.Answers == nil && !saved.Windows {
		return nil
	}
	return &saved
}

// ReadWorking reads what [Working.Saved] returned, for a search of the same tree.
func ReadWorking(saved *config.Working, s TreeStory) (Working, error) {
	w := NewWorking()
	if saved == nil {
		return w, nil
	}
	if saved.Windows {
		w.Windows = map[int][2]float64{}
	}

	for i, answer := range saved.Answers {
		if err := w.take(answer, s); err != nil {
			return w, fmt.Errorf("answer %d of the quiz: %w", i+1, err)
		}
	}
	return w, nil
}

// take adds one saved answer to the working.
func (w Working) take(answer config.Answer, s TreeStory) (err error) {
	id := 0
	for _, move := range answer.Moves {
		children := s.Nodes[id].Children
		i := slices.IndexFunc(children, func(child int) bool { return s.Nodes[child].Action == move })
		if i < 0 {
			return fmt.Errorf("the tree has no node at %v", answer.Moves)
		}
		id = children[i]
	}

	w.Cuts[id] = answer.Cut
	if answer.Value != "" {
		if w.Values[id], w.Bounds[id], err = ParseValue(answer.Value); err != nil {
			return err
		}
	}
	if answer.Alpha == "" || w.Windows == nil {
		return nil
	}

	var window [2]float64
	for i, text := range []string{answer.Alpha, answer.Beta} {
		if window[i], _, err = ParseValue(text); err != nil {
			return err
		}
	}
	w.Windows[id] = window
	return nil
}
