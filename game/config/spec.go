// Package config is what to run, as plain data: a Spec, the demo that holds one, and the courses' conventions.
package config

import (
	"strings"

	"searchlab/game/grid"
	"searchlab/game/textfile"
)

// A Spec is plain data that says what to run. A chip in the window, a flag, a
// lesson page and a saved demo all set the same Spec. Empty fields mean the default.
//
// Its groups are embedded, so its JSON is one flat object, and spec.Algo is spec.Search.Algo.
type Spec struct {
	Scene string `json:"scene,omitempty"`

	Source // the problem
	Search // these three are the settings
	Players
	View
	Progress // how far the work has come
}

// A Source is a problem, with whatever means something for that problem alone.
type Source struct {
	Problem   string `json:"problem,omitempty"` // a built-in name, or the name of the file in Text
	Text      string `json:"text,omitempty"`
	From      string `json:"from,omitempty"`
	To        string `json:"to,omitempty"`        // see Goals
	Ways      string `json:"ways,omitempty"`      // of a list of arcs: one or two
	Estimates string `json:"estimates,omitempty"` // the text of a file that gives a graph's h; Heuristic is then its name
	Diagonal  bool   `json:"diagonal,omitempty"`
	MinFirst  bool   `json:"min_first,omitempty"` // in a written tree, or tic-tac-toe

	Answers textfile.Answers `json:"answers,omitzero"` // to the questions that Text leaves open
}

// Search says how to search, and how far.
type Search struct {
	Algo       string         `json:"algo,omitempty"`
	Heuristic  string         `json:"heuristic,omitempty"`  // a name or an expression
	Course     string         `json:"course,omitempty"`     // see ParseScheme
	Repeats    string         `json:"repeats,omitempty"`    // explored, path or none
	Hybrid     int            `json:"hybrid,omitempty"`     // the frontier size at which the hybrid goes depth-first
	Parameters map[string]int `json:"parameters,omitempty"` // of other algorithms, by flag
	Ordering   bool           `json:"ordering,omitempty"`   // try promising moves first
	Race       []string       `json:"race,omitempty"`       // algorithms or agents to run side by side

	MaxNodes int     `json:"max_nodes,omitempty"`
	Depth    int     `json:"depth,omitempty"`
	Seconds  float64 `json:"seconds,omitempty"`
}

// Players says who takes part: the agent, the ghosts, the user, and chance.
type Players struct {
	Agent      string `json:"agent,omitempty"`
	Ghosts     *int   `json:"ghosts,omitempty"`     // how many of the board's ghosts play; nil is all
	GhostKind  string `json:"ghost_kind,omitempty"` // random, chasing or hunting
	GhostAlgo  string `json:"ghost_algo,omitempty"` // a hunting ghost's search
	KeepScared bool   `json:"keep_scared,omitempty"`
	Seed       uint64 `json:"seed,omitempty"`

	You string `json:"you,omitempty"` // in a game: first, second, both or neither; in a search: frontier or solver; in the Arcade: ghost
}

// A View says what the window shows.
type View struct {
	Watch  bool   `json:"watch,omitempty"` // in the puzzle: the search, and not its solution
	Hints  bool   `json:"hints,omitempty"`
	Pane   string `json:"pane,omitempty"`    // of a graph: graph, tree or both
	ByLine bool   `json:"by_line,omitempty"` // step through the pseudocode
	Audit  bool   `json:"audit,omitempty"`   // test the heuristic
}

// Progress is what has been done on a problem so far.
type Progress struct {
	Step int `json:"step,omitempty"` // where to pause on the timeline; -1 is its start
	Line int `json:"line,omitempty"` // with ByLine: how many of that step's lines are still to run

	Opened []int `json:"opened,omitempty"` // the moves from the root to the subtree on show
	Picks  []int `json:"picks,omitempty"`  // the nodes that a person has explored, or in a game's tree has unfolded

	Quiz    bool     `json:"quiz,omitempty"`    // a written tree or a search opens as an exercise
	Score   []int    `json:"score,omitempty"`   // in a search's quiz: right and wrong; in games: wins, draws and losses of the first player
	Working *Working `json:"working,omitempty"` // in a game tree's quiz
	Solved  bool     `json:"solved,omitempty"`  // a puzzle's solution has been asked for
	Slides  int      `json:"slides,omitempty"`  // the moves that a person has made in a puzzle
	Help    string   `json:"help,omitempty"`    // on show in a level: hint or best
	Reply   *Reply   `json:"reply,omitempty"`   // to the question on a lesson's page

	// What a person did during a game, so that it can be played again.
	Moves   string   `json:"moves,omitempty"`   // as the agent You: N, S, E, W or - for each turn
	Changes []Change `json:"changes,omitempty"` // the first is how the game began
}

// A Change is the board and the settings of a game from the turn in Step on.
type Change struct {
	Spec
	Refilled []grid.Cell `json:"refilled,omitempty"` // where pellets were painted
}

// WithAnswer returns the Spec with the answer to a question about its Text.
func (s Spec) WithAnswer(topic textfile.Topic, answer string) Spec {
	switch topic {
	case textfile.Ways:
		s.Ways = answer
	case textfile.Cost:
		s.Answers.Cost = answer
	case textfile.Floor:
		s.Answers.Floor = answer
	}
	return s
}

// A Reply is how far a person has come with the question on a page.
type Reply struct {
	Typed    string `json:"typed,omitempty"`
	Ticked   []int  `json:"ticked,omitempty"`
	Feedback string `json:"feedback,omitempty"` // on the last wrong answer
	Tried    bool   `json:"tried,omitempty"`    // so that Practice does not count it again
	Answered bool   `json:"answered,omitempty"` // the answer is on show
	Right    bool   `json:"right,omitempty"`    // and the person found it
}

// Goals returns each goal that To names. It has one to a line.
func (s Spec) Goals() []string {
	return strings.FieldsFunc(s.To, func(r rune) bool { return r == '\n' })
}
