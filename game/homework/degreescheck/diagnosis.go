package degreescheck

import (
	"slices"

	"searchlab/game/homework"
	"searchlab/game/python"
	"searchlab/game/transcript"
	"searchlab/game/words"
)

// A castModel is a usual fault of shortest_path.
type castModel struct {
	says       string
	reproduces func(castRun) bool // reports whether code with this fault could have made a run
}

// diagnose names the fault that a run shows, if a model reproduces every run of the survey, or is "".
//
// A file may have one fault in the paths that it finds, and another in what it does when there is none.
func (e degreesExam) diagnose(s castSurvey, shown castRun) string {
	if !s.complete {
		return ""
	}
	if shown.earlier != noEarlierCall {
		return e.diagnoseMemory(s)
	}

	var connected, apart []castRun
	for _, r := range s.runs {
		if r.isConnected() {
			connected = append(connected, r)
		} else {
			apart = append(apart, r)
		}
	}

	withPath, pathsExplained := explain(connected, pathModels())
	withNone, restExplained := explain(apart, noPathModels())
	switch {
	case !pathsExplained || !restExplained:
		says, _ := explain(s.runs, forgetfulModels())
		return says
	case shown.isConnected():
		return withPath
	}
	return withNone
}

// explain finds the first model that reproduces all of some runs. Runs with no fault need none.
func explain(runs []castRun, models []castModel) (says string, explained bool) {
	if !slices.ContainsFunc(runs, castRun.isFaulty) {
		return "", true
	}
	for _, model := range models {
		if !slices.ContainsFunc(runs, func(r castRun) bool { return !model.reproduces(r) }) {
			return model.says, true
		}
	}
	return "", false
}

// diagnoseMemory names what one call leaves for the next, if the code is right whenever that is undone.
// The model of this fault is the student's own code.
func (e degreesExam) diagnoseMemory(s castSurvey) string {
	var trials []castTrial
	var stores []python.Store
	for _, r := range s.runs {
		if r.earlier != noEarlierCall {
			trials = append(trials, r.castTrial)
		}
		for _, store := range r.Kept {
			if !slices.Contains(stores, store) {
				stores = append(stores, store)
			}
		}
	}

	forgetful := e.run(trials, runOptions{seconds: homework.CallSeconds, forget: true})
	if len(stores) == 0 || slices.ContainsFunc(forgetful, castRun.isFaulty) {
		return ""
	}
	return "Each call starts with what the last call left in " + nameStores(stores) + "."
}

func nameStores(stores []python.Store) string {
	var names []string
	for _, store := range stores {
		if store.IsDefault {
			names = append(names, "the default argument "+store.Name)
		} else {
			names = append(names, "the global variable "+store.Name)
		}
	}
	return words.List(names)
}

// noPathModels are the faults that show where there is no path.
func noPathModels() []castModel {
	return []castModel{
		{"When there is no path, it returns an empty list in the place of None.",
			func(r castRun) bool { return r.Text == "[]" }},
		{"When there is no path, it raises an exception and does not return None.",
			func(r castRun) bool { return r.Failure != nil && r.Failure.Kind == transcript.Crash }},
	}
}

// pathModels are the faults that show where there is a path.
func pathModels() []castModel {
	models := []castModel{
		{"It lists the pairs backwards, with the target first.", writes(backwards)},
		{"It puts the person before the movie in each pair.", writes(swapped)},
		{"It lists the pairs backwards, and it puts the person before the movie in each.",
			writes(func(pairs [][]string) [][]string { return backwards(swapped(pairs)) })},
		{"It puts the source at the start of the path, so the path has one item too many.", includesSource},
		{"It leaves out the last pair, which leads to the target.", lacksLastPair},
		{"It leaves out the first pair, which leads away from the source.", lacksFirstPair},
		{"It pairs each movie with the person before it, and not with the person whom it leads to.", pairsWithPrevious},
		{"It lists only the people on the path, and leaves out the movies.", listsOnlyPeople},
		{"It gives up after it has looked at the neighbors of the source.", givesUpAtOnce},
	}

	for _, testsEarly := range []bool{false, true} {
		add := func(says string, m modelSearch) {
			m.testsEarly = testsEarly
			models = append(models, castModel{says, m.reproduces})
		}
		for _, memory := range []memory{marksWhenAdded, marksWhenRemoved, skipsWhenRemoved} {
			const stack = "It goes on from the person whom it found last, as a stack does, so it can miss a shorter path."
			add(stack, modelSearch{memory: memory, lastFirst: true})
			add(stack, modelSearch{memory: memory, lastFirst: true, addsInReverse: true})

			const shared = "All its paths are one and the same list, so the answer also has pairs from other paths."
			add(shared, modelSearch{memory: memory, answer: allAdded})
			add(shared, modelSearch{memory: memory, answer: allRemoved})
			add("When it finds a person again, it replaces the first way to them with the later one.",
				modelSearch{memory: memory, answer: latestParents})
		}
	}
	return models
}

// forgetfulModels are the searches with no explored set.
func forgetfulModels() (models []castModel) {
	const says = "It does not remember whom it has explored, so it can go round the same people for ever."
	for _, memory := range []memory{marksNobody, marksOnlyFrontier} {
		for _, testsEarly := range []bool{false, true} {
			for _, skipsSelf := range []bool{false, true} {
				m := modelSearch{memory: memory, testsEarly: testsEarly, skipsSelf: skipsSelf}
				models = append(models, castModel{says, m.reproduces})
			}
		}
	}
	return models
}

// writes is the model of code that finds a shortest path, and then writes it wrongly.
func writes(write func(pairs [][]string) [][]string) func(castRun) bool {
	return func(r castRun) bool { return r.anyShortest(write) }
}

func backwards(pairs [][]string) [][]string {
	pairs = slices.Clone(pairs)
	slices.Reverse(pairs)
	return pairs
}

func swapped(pairs [][]string) (others [][]string) {
	for _, pair := range pairs {
		other := slices.Clone(pair)
		slices.Reverse(other)
		others = append(others, other)
	}
	return others
}

func includesSource(r castRun) bool {
	startsWithSource := len(r.Items) > 0 && slices.Contains(r.Items[0], quoted(PersonID(r.Source)))
	return startsWithSource && r.anyShortest(func(pairs [][]string) [][]string {
		return slices.Concat(r.Items[:1], pairs)
	})
}

// anyShortest reports whether some shortest path, as pairs, would be written as the run's answer.
func (r castRun) anyShortest(write func(pairs [][]string) [][]string) bool {
	paths := r.shortestPaths()
	var extend func(at int, path []Link) bool
	extend = func(at int, path []Link) bool {
		if at == r.Target {
			return slices.EqualFunc(write(pairsOf(path)), r.Items, slices.Equal)
		}
		return slices.ContainsFunc(r.neighbors(at), func(link Link) bool {
			return len(paths[link.Person]) == len(path)+1 && extend(link.Person, append(slices.Clip(path), link))
		})
	}
	return r.Items != nil && extend(r.Source, nil)
}

func lacksLastPair(r castRun) bool {
	return r.anyShortest(func(pairs [][]string) [][]string { return pairs[:len(pairs)-1] })
}

func lacksFirstPair(r castRun) bool {
	return r.anyShortest(func(pairs [][]string) [][]string { return pairs[1:] })
}

func pairsWithPrevious(r castRun) bool {
	return r.anyShortest(func(pairs [][]string) [][]string {
		previous := quoted(PersonID(r.Source))
		for _, pair := range pairs {
			pair[1], previous = previous, pair[1]
		}
		return pairs
	})
}

func listsOnlyPeople(r castRun) bool {
	if len(r.Items) > 0 && slices.Equal(r.Items[0], []string{quoted(PersonID(r.Source))}) {
		r.Items = r.Items[1:]
	}
	return r.anyShortest(func(pairs [][]string) (people [][]string) {
		for _, pair := range pairs {
			people = append(people, pair[1:])
		}
		return people
	})
}

func givesUpAtOnce(r castRun) bool {
	if len(r.shortest()) == 1 {
		return !r.isFaulty()
	}
	return r.returnedNone() && r.Count == 1
}
