package host

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"searchlab/game/config"
)

// errFull is the fault of a browser's store that has no room for a text.
var errFull = errors.New("the browser's store for this site is full")

// A leftOutError says that all was saved but for some tabs' problems.
type leftOutError struct{ largest string }

func (e leftOutError) Error() string {
	return fmt.Sprintf("the problem in the %s tab is too large for the browser's store, so save it as a file. "+
		"Your stars and your deck are still being saved", e.largest)
}

// keepWhatFits saves settings in a store that has room for about so many characters.
// Undo history gives way first, and then the largest problem. Nothing else is ever left out.
func keepWhatFits(s Settings, room int, keep func([]byte) error) Outcome {
	all := s.Work
	for {
		var leftOut, shortened []string
		s.Work, leftOut, shortened = fitWork(all, room)
		data, err := json.MarshalIndent(s, "", "\t")
		if err == nil {
			err = keep(data)
		}

		// Other pages of the site share its store, so only trying shows how much room there is.
		switch present, history := sizeOfAll(s.Work); {
		case err == nil && leftOut != nil:
			return Outcome{Shortened: shortened, Err: leftOutError{leftOut[0]}}
		case err == nil:
			return Outcome{Shortened: shortened}
		case !errors.Is(err, errFull):
			return Outcome{Err: err}
		case history > 0:
			room = present + history*3/4
		case present > 0:
			room = present - 1
		default:
			const advice = "so not even your stars and your deck can be saved. Choose File → Save progress"
			return Outcome{Err: fmt.Errorf("%w, %s", err, advice)}
		}
	}
}

// fitWork returns the work that fits in some room. It also names the tabs whose present problem is left out,
// and those whose undo history is shortened.
func fitWork(all map[string]Work, room int) (fitted map[string]Work, leftOut, shortened []string) {
	fitted = maps.Clone(all)
	for {
		present, history := sizeOfAll(fitted)
		switch {
		case present > room: // dropping history would not help
			name := largest(fitted, func(w Work) int { return sizeOf(w.Spec) })
			leftOut = append(leftOut, name)
			earlier := fitted[name].Earlier
			delete(fitted, name)
			if last := len(earlier) - 1; last >= 0 {
				fitted[name] = Work{Spec: earlier[last], Made: true, Earlier: earlier[:last]}
			}
		case present+history > room:
			name := largest(fitted, func(w Work) int { return sizeOf(w.Earlier...) })
			work := fitted[name]
			work.Earlier = work.Earlier[1:]
			fitted[name] = work
			if !slices.Contains(shortened, name) {
				shortened = append(shortened, name)
			}
		default:
			return fitted, leftOut, shortened
		}
	}
}

func largest(all map[string]Work, size func(Work) int) string {
	names := slices.Sorted(maps.Keys(all))
	return slices.MaxFunc(names, func(a, b string) int { return size(all[a]) - size(all[b]) })
}

func sizeOfAll(all map[string]Work) (present, history int) {
	for _, work := range all {
		present += sizeOf(work.Spec)
		history += sizeOf(work.Earlier...)
	}
	return present, history
}

// sizeOf returns a little less than the characters that some Specs take to store.
func sizeOf(specs ...config.Spec) (size int) {
	for _, spec := range specs {
		size += len("{}") + len(spec.Text) + len(spec.Estimates) + len(spec.Moves)
		for _, change := range spec.Changes {
			size += sizeOf(change.Spec)
		}
	}
	return size
}
