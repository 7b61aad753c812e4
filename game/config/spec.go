// Package config is what to run, as plain data: a Spec, the demo that holds one,
// and the conventions of the courses.
package config

import (
	"strings"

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
	Estimates string `json:"estimates,omitempty"` // the text of a file of h; Heuristic is then its name
	Diagonal  bool   `json:"diagonal,omitempty"`
	MinFirst  bool   `json:"min_first,omitempty"` // in a written tree, or tic-tac-toe
	Game      string `json:"game,omitempty"`      // in Beat the computer: tictactoe or connect4

	Answers textfile.Answers `json:"answers,omitzero"` // to the questions that Text leaves open
}

// Search says how to search, and how far.
type Search struct {
	Algo       string         `json:"algo,omitempty"`
	Heuristic  string         `json:"heuristic,omitempty"`  // a name or an expression
	Course     string         `json:"course,omitempty"`     // see ParseCourse
	Repeats    string         `json:"repeats,omitempty"`    // explored, path or none
	Parameters map[string]int `json:"parameters,omitempty"` // the numbers that algorithms take, by flag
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
	Varied     bool   `json:"varied,omitempty"` // in a board game, Seed varies the computer's play

	You Role `json:"you,omitempty"`
}

// A View says what the window shows.
type View struct {
	Watch  bool   `json:"watch,omitempty"` // in the puzzle: the search, and not its solution
	Hints  bool   `json:"hints,omitempty"`
	Pane   string `json:"pane,omitempty"`    // of a graph: graph, tree or both
	ByLine bool   `json:"by_line,omitempty"` // step through the pseudocode
	Audit  bool   `json:"audit,omitempty"`   // test the heuristic
}

// Goals returns each goal that To names. It has one to a line.
func (s Spec) Goals() []string {
	return strings.FieldsFunc(s.To, func(r rune) bool { return r == '\n' })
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

// WithParameter returns the Spec with a value for one parameter. Other copies of the Spec do not change.
func (s Spec) WithParameter(flag string, value int) Spec {
	s.Parameters = mergeParameters(map[string]int{flag: value}, s.Parameters)
	return s
}

// WithoutProgress returns the problem and the settings, as they were before anything was done.
func (s Spec) WithoutProgress() Spec {
	s.Progress = Progress{}
	return s
}

// WithoutProblem returns only the settings. Those that mean something for one problem alone go with it.
func (s Spec) WithoutProblem() Spec {
	if s.Estimates != "" {
		s.Heuristic = "" // it was the name of their file
	}
	s.Source = Source{}
	return s.WithoutProgress()
}
