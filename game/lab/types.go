package lab

import (
	"searchlab/game/algo"
	"searchlab/game/domain"
	"searchlab/game/play"
	"searchlab/game/run"
	"searchlab/game/words"
)

// These are the types that docs/extending.md shows, and so they keep these names in every release.
// They cannot be defined here, since [New] imports the built-in searches and problems, which use them.
// Searchlab's own code uses the names on the right.

// Info names something that can be chosen. It has a Name, in lower case, for flags and files.
// It may have a Title for buttons, and a sentence About it.
type Info = words.Info

// A Domain is a family of problems. It has an Info, and a function Open that makes one problem from
// what follows the colon in its name. Parameters says what goes there, and Example gives one.
type Domain = domain.Domain

// A Problem is something to search: a maze, a graph, a puzzle, or what [Rules] describe.
type Problem = run.Problem

// Rules describe a problem whose states are of type S: its Start, a goal test IsGoal, and the Actions
// from a state. They may also have a Name for a state, a Picture of one, and Heuristics.
// Their method Problem gives the problem.
type Rules[S comparable] = domain.Rules[S]

// An Action has a Name, the state that it leads To, and a Cost.
type Action[S comparable] = domain.Action[S]

// An Algorithm is a search. It has an Info, and a function Strategy that gives a search.Strategy.
type Algorithm = algo.Algorithm

// A Heuristic is one for grids. It has an Info, and a function Estimate of a [Situation].
type Heuristic = domain.Heuristic

// A Situation is what a [Heuristic] may look at: the Maze, the cell that it is At,
// its Targets and the Pellets left.
type Situation = domain.Situation

// An Agent plays the Arcade. It has an Info, and a function New that gives a [Player] for each game.
type Agent = play.Agent

// A Play is one game of the Arcade.
type Play = play.Play

// A Player chooses the moves of one game. It is an agent.Agent for the Arcade's states and moves.
type Player = play.Player
