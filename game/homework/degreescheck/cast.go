package degreescheck

import (
	"fmt"
	"slices"
	"strconv"
)

// A Cast is a few people, the movies that they starred in, and the two people to connect.
// People and movies are numbered from 0.
type Cast struct {
	People         int
	Movies         [][]int // the stars of each, in rising order
	Source, Target int
}

// A Link is one step of a path: a movie, and the person whom it leads to.
type Link struct{ Movie, Person int }

// PersonID returns what the student's code knows a person by. As in the course, it is a string of digits.
func PersonID(person int) string { return strconv.Itoa(11 + person) }

// MovieID returns what the student's code knows a movie by. No person has the same ID.
func MovieID(movie int) string { return strconv.Itoa(901 + movie) }

// quoted writes an ID as Python does.
func quoted(id string) string { return "'" + id + "'" }

// pair writes the two parts of a link as Python does.
func (l Link) pair() []string { return []string{quoted(MovieID(l.Movie)), quoted(PersonID(l.Person))} }

func pairsOf(path []Link) [][]string {
	pairs := [][]string{}
	for _, link := range path {
		pairs = append(pairs, link.pair())
	}
	return pairs
}

// personCalled returns the person with an ID as Python writes it, or -1.
func (c Cast) personCalled(text string) int {
	for person := range c.People {
		if quoted(PersonID(person)) == text {
			return person
		}
	}
	return -1
}

// neighbors lists what neighbors_for_person gives, in the order in which the student's code gets it.
// As in the course, a person is their own neighbor.
func (c Cast) neighbors(person int) (links []Link) {
	for movie, stars := range c.Movies {
		if slices.Contains(stars, person) {
			for _, star := range stars {
				links = append(links, Link{movie, star})
			}
		}
	}
	return links
}

// shortestPaths holds a shortest path to each person who is connected to the source.
func (c Cast) shortestPaths() map[int][]Link {
	paths := map[int][]Link{c.Source: {}}
	for frontier := []int{c.Source}; len(frontier) > 0; frontier = frontier[1:] {
		for _, link := range c.neighbors(frontier[0]) {
			if _, reached := paths[link.Person]; !reached {
				paths[link.Person] = append(slices.Clone(paths[frontier[0]]), link)
				frontier = append(frontier, link.Person)
			}
		}
	}
	return paths
}

// shortest returns a shortest path to the target, or nil if there is none.
func (c Cast) shortest() []Link { return c.shortestPaths()[c.Target] }

func (c Cast) isConnected() bool { return c.shortest() != nil }

// follow reads an answer as a path from the source to the target.
// If it is none, fault is a sentence that says why.
func (c Cast) follow(pairs [][]string) (path []Link, fault string) {
	at := c.Source
	for i, pair := range pairs {
		links := c.neighbors(at)
		taken := slices.IndexFunc(links, func(link Link) bool { return slices.Equal(link.pair(), pair) })
		if taken < 0 {
			return nil, c.whyNoLink(at, i, pair)
		}
		path = append(path, links[taken])
		at = links[taken].Person
	}

	if at != c.Target {
		return nil, fmt.Sprintf("That path ends at person %s, who is not the target.", PersonID(at))
	}
	return path, ""
}

func (c Cast) whyNoLink(from, index int, pair []string) string {
	isMovie := false
	for movie := range c.Movies {
		isMovie = isMovie || (len(pair) == 2 && pair[0] == quoted(MovieID(movie)))
	}
	if !isMovie || c.personCalled(pair[1]) < 0 {
		return fmt.Sprintf("Item %d of that list is not a (movie_id, person_id) pair.", index+1)
	}

	to := c.personCalled(pair[1])
	return fmt.Sprintf("Pair %d goes from person %s to person %s, but they are not both in that movie.",
		index+1, PersonID(from), PersonID(to))
}
