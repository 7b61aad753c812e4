package classic

import (
	"slices"
	"strconv"
	"strings"

	"searchlab/game/domain"
	"searchlab/game/run"
	"searchlab/game/words"
)

// A stack holds a byte for each pancake, its size, from the top down.
type stack string

func pancakes() domain.Domain {
	return domain.Domain{
		Info: words.Info{Name: "pancakes", Title: "Pancakes",
			About: "Sort the pancakes so that the smallest is on top. A flip costs 1 for each pancake that it turns over."},
		Parameters: "SIZES",
		Example:    "2,4,1,3",
		Open:       openPancakes,
	}
}

func openPancakes(parameters string, _ uint64) (run.Problem, error) {
	const want = "up to 20 different sizes from 1 to 99, from the top down, as in pancakes:3,1,2"
	const mostPancakes = 20
	count := min(len(fields(parameters)), mostPancakes)
	sizes, err := wholeNumbers(parameters, want, slices.Repeat([]span{{1, 99}}, count)...)
	if err != nil {
		return run.Problem{}, err
	}

	start := make([]byte, count)
	for i, size := range sizes {
		start[i] = byte(size)
	}
	goal := stack(slices.Compact(slices.Sorted(slices.Values(start))))
	allDifferent := len(goal) == count
	if count == 0 || !allDifferent {
		return run.Problem{}, misuse(want)
	}

	return domain.Rules[stack]{
		Start:   stack(start),
		IsGoal:  func(s stack) bool { return s == goal },
		Goals:   []stack{goal},
		Actions: flips,
		Name:    stack.name,
		Picture: stack.picture,
		Heuristics: []domain.Estimate[stack]{{
			Info:       words.Info{Name: "largest", Title: "Largest", About: "h is the number of the largest pancake that is out of place. The smallest pancake is number 1."},
			H:          func(s stack) float64 { return largestOutOfPlace(s, goal) },
			Consistent: true,
		}},
	}.Problem(), nil
}

// flips lists the ways to turn over the top two or more pancakes.
func flips(s stack) (actions []domain.Action[stack]) {
	for n := 2; n <= len(s); n++ {
		flipped := []byte(s)
		slices.Reverse(flipped[:n])
		actions = append(actions, domain.Action[stack]{
			Name: "flip " + strconv.Itoa(n),
			To:   stack(flipped),
			Cost: float64(n),
		})
	}
	return actions
}

// largestOutOfPlace returns how far down that pancake belongs. Some flip must reach that far,
// and costs that much, so this never overestimates.
func largestOutOfPlace(s, goal stack) float64 {
	n := len(s)
	for n > 0 && s[n-1] == goal[n-1] {
		n--
	}
	return float64(n)
}

func (s stack) name() string {
	var sizes []string
	for _, size := range []byte(s) {
		sizes = append(sizes, strconv.Itoa(int(size)))
	}
	return strings.Join(sizes, ",")
}

// picture draws each pancake as a bar, in a square whose side is 1.
func (s stack) picture() (blocks []run.Block) {
	thickness := min(1/float64(len(s)), 0.25)
	largest := float64(slices.Max([]byte(s)))
	for i, size := range []byte(s) {
		width := 0.15 + 0.85*float64(size)/largest
		blocks = append(blocks, run.Block{
			X:    (1 - width) / 2,
			Y:    1 - thickness*float64(len(s)-i),
			W:    width,
			H:    thickness * 0.75,
			Tone: run.Orange,
		})
	}
	return blocks
}
