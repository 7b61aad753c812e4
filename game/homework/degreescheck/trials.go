package degreescheck

import (
	"math/rand/v2"
	"slices"

	"searchlab/game/python"
)

const (
	mostPeopleIfTiny = 3
	mostRandomPeople = 9
	castsOfEachSize  = 60
	longChainPeople  = 12 // more than six degrees
	secondCallEvery  = 8  // trials
)

// A castTrial is a question for shortest_path, in a file that has just been loaded.
type castTrial struct {
	Cast
	earlier earlierCall
}

// An earlierCall is what shortest_path is asked before a trial's own question, if anything.
type earlierCall int

const (
	noEarlierCall earlierCall = iota
	sameQuestion
	oppositeQuestion // from the target to the source
)

// castTrials is the fixed list, in batches. The smallest come first, and those with an earlier call last.
func castTrials() (batches [][]castTrial) {
	casts := [][]Cast{tinyCasts(), {
		{People: 5, Movies: [][]int{{0, 1}, {0, 2}, {1, 4}, {2, 3}, {3, 4}}, Target: 4},
		{People: 5, Movies: [][]int{{0, 1}, {0, 3}, {1, 2}, {2, 4}, {3, 4}}, Target: 4},
	}}
	rng := rand.New(rand.NewPCG(50, 6))
	for people := mostPeopleIfTiny + 1; people <= mostRandomPeople; people++ {
		var ofOneSize []Cast
		for range castsOfEachSize {
			ofOneSize = append(ofOneSize, randomCast(people, rng))
		}
		casts = append(casts, ofOneSize)
	}
	casts = append(casts, []Cast{chain(longChainPeople)})

	var secondCalls []castTrial
	for _, group := range casts {
		var batch []castTrial
		for i, c := range group {
			batch = append(batch, castTrial{Cast: c})
			if c.People <= mostPeopleIfTiny || i%secondCallEvery == 0 {
				secondCalls = append(secondCalls, castTrial{c, sameQuestion}, castTrial{c, oppositeQuestion})
			}
		}
		batches = append(batches, batch)
	}
	return append(batches, secondCalls)
}

func tinyCasts() []Cast {
	return []Cast{
		chain(2),
		{People: 2, Movies: [][]int{{0}, {1}}, Target: 1},
		{People: 2, Movies: [][]int{{1}}, Target: 1},
		{People: 2, Movies: [][]int{{0, 1}, {0, 1}}, Source: 1},
		chain(3),
		{People: 3, Movies: [][]int{{0, 1}}, Target: 2},
		{People: 3, Movies: [][]int{{0, 1, 2}}, Target: 1},
		{People: 3, Movies: [][]int{{0, 1}, {0, 2}, {1, 2}}, Target: 2},
	}
}

// chain is some people in a row, from the source to the target.
func chain(people int) Cast {
	c := Cast{People: people, Target: people - 1}
	for person := range people - 1 {
		c.Movies = append(c.Movies, []int{person, person + 1})
	}
	return c
}

// randomCast has about as many movies as people, so that it has both long paths and a choice of paths.
func randomCast(people int, rng *rand.Rand) Cast {
	c := Cast{People: people, Source: rng.IntN(people)}
	castSizes := []int{1, 2, 2, 2, 2, 2, 2, 3, 3}
	for range people - 1 + rng.IntN(4) {
		stars := rng.Perm(people)[:castSizes[rng.IntN(len(castSizes))]]
		slices.Sort(stars)
		c.Movies = append(c.Movies, stars)
	}

	// Most people are near the source, and few faults show there. So the further of two is the target.
	anotherPerson := func() int { return (c.Source + 1 + rng.IntN(people-1)) % people }
	paths := c.shortestPaths()
	c.Target = anotherPerson()
	if other := anotherPerson(); len(paths[other]) > len(paths[c.Target]) {
		c.Target = other
	}
	return c
}

// simpler lists the trials that are one change plainer, with the greatest changes first.
func (t castTrial) simpler() (trials []castTrial) {
	add := func(c Cast) { trials = append(trials, castTrial{c, t.earlier}) }
	for person := range t.People {
		if person != t.Source && person != t.Target {
			add(t.replacing(person, -1))
			for _, link := range t.neighbors(person) {
				if link.Person != person {
					add(t.replacing(person, link.Person))
				}
			}
		}
	}

	for movie, stars := range t.Movies {
		c := t.Cast
		c.Movies = slices.Delete(slices.Clone(t.Movies), movie, movie+1)
		add(c)
		for i := 0; i < len(stars) && len(stars) > 1; i++ {
			c.Movies = slices.Clone(t.Movies)
			c.Movies[movie] = slices.Delete(slices.Clone(stars), i, i+1)
			add(c)
		}
	}
	return trials
}

// replacing returns the cast without a person, whose movies go to an heir. The heir may be -1, for nobody.
func (c Cast) replacing(gone, heir int) Cast {
	renumber := func(person int) int {
		if person == gone {
			person = heir
		}
		if person > gone {
			return person - 1
		}
		return person
	}

	smaller := Cast{People: c.People - 1, Source: renumber(c.Source), Target: renumber(c.Target)}
	for _, stars := range c.Movies {
		var left []int
		for _, star := range stars {
			if renumber(star) >= 0 {
				left = append(left, renumber(star))
			}
		}
		if len(left) > 0 {
			slices.Sort(left)
			smaller.Movies = append(smaller.Movies, slices.Compact(left))
		}
	}
	return smaller
}

// posed writes a trial for the student's code.
func (t castTrial) posed() python.PathTrial {
	posed := python.PathTrial{
		Movies: map[string][]string{},
		Source: PersonID(t.Source),
		Target: PersonID(t.Target),
	}
	for person := range t.People {
		posed.People = append(posed.People, PersonID(person))
	}
	for movie, stars := range t.Movies {
		for _, star := range stars {
			posed.Movies[MovieID(movie)] = append(posed.Movies[MovieID(movie)], PersonID(star))
		}
	}

	switch t.earlier {
	case sameQuestion:
		posed.Earlier = []string{posed.Source, posed.Target}
	case oppositeQuestion:
		posed.Earlier = []string{posed.Target, posed.Source}
	}
	return posed
}
