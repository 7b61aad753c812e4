package config

import "searchlab/game/grid"

// PausedAtStart is the Step of a scene that waits at its start. A Step of 0 leaves the scene free to play.
const PausedAtStart = -1

// Progress is what has been done on a problem so far.
type Progress struct {
	Step int `json:"step,omitempty"` // where to pause on the timeline, or PausedAtStart
	Line int `json:"line,omitempty"` // with ByLine: how many of that step's lines are still to run

	Opened []int `json:"opened,omitempty"` // the moves from the root to the subtree on show
	Picks  []int `json:"picks,omitempty"`  // the nodes that a person has explored, or in a game has unfolded

	Quiz bool `json:"quiz,omitempty"` // a written tree or a search opens as an exercise
	// In a search's quiz, Score counts right and wrong answers.
	// In a game, it counts the first player's wins, draws and losses.
	Score   []int    `json:"score,omitempty"`
	Working *Working `json:"working,omitempty"` // in a game tree's quiz
	Solved  bool     `json:"solved,omitempty"`  // a puzzle's solution has been asked for
	Slides  int      `json:"slides,omitempty"`  // the moves that a person has made in a puzzle
	Help    string   `json:"help,omitempty"`    // on show in a level: hint or best
	Reply   *Reply   `json:"reply,omitempty"`   // to the question on a lesson's page
	Run     *Run     `json:"run,omitempty"`     // in Endless

	Thought bool   `json:"thought,omitempty"` // the tab was opened from a game, and leads back to it
	Aside   []Spec `json:"aside,omitempty"`   // in Beat the computer: the games that are not on show

	// These are what a person did during a game, so that it can be played again.
	Moves   string   `json:"moves,omitempty"`   // as the agent You: N, S, E, W or - for each turn
	Changes []Change `json:"changes,omitempty"` // the first is how the game began
}

// A Change is the board and the settings of a game from the turn in Step on.
type Change struct {
	Spec
	Refilled []grid.Cell `json:"refilled,omitempty"` // where pellets were painted
}

// A Working is a game tree's quiz, as far as it has been answered.
type Working struct {
	Answers []Answer `json:"answers,omitempty"`
	Windows bool     `json:"windows,omitempty"` // α and β are asked for too
}

// An Answer is what a person has said of one node. Its numbers are text, since they may be infinite.
type Answer struct {
	Moves []int  `json:"moves,omitempty"` // from the root to the node
	Value string `json:"value,omitempty"` // such as 7 or ≥7
	Alpha string `json:"alpha,omitempty"`
	Beta  string `json:"beta,omitempty"`
	Cut   bool   `json:"cut,omitempty"` // the branch to it
}

// A Reply is how far a person has come with the question on a page.
type Reply struct {
	Typed    string `json:"typed,omitempty"`
	Ticked   []int  `json:"ticked,omitempty"`
	Feedback string `json:"feedback,omitempty"` // on the last wrong answer, or on a task that is done
	Tried    bool   `json:"tried,omitempty"`    // so that Practice does not count it again
	Answered bool   `json:"answered,omitempty"` // the answer is on show
	Right    bool   `json:"right,omitempty"`    // and the person found it
}

// A Run is how far a game of Endless has come. Its mazes come from the Spec's Seed.
type Run struct {
	Wave  int `json:"wave"`
	Lives int `json:"lives"`
	Score int `json:"score"`

	Tall   bool        `json:"tall,omitempty"`   // the cells below are those of an upright maze
	Left   []grid.Cell `json:"left,omitempty"`   // what is still to eat; none stands for all
	Places []grid.Cell `json:"places,omitempty"` // the player's and then each ghost's; none if all are at home
	Scared []int       `json:"scared,omitempty"` // with Places: the ticks for which each ghost stays scared
}
