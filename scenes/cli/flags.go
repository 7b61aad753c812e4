package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/play"
	"searchlab/game/words"
)

// choiceFlag adds a flag whose help and completion list its values.
func choiceFlag(cmd *cobra.Command, value *string, name, usage string, names []string) {
	cmd.Flags().StringVar(value, name, "", fmt.Sprintf(usage, strings.Join(names, ", ")))
	complete(cmd, name, names)
}

func complete(cmd *cobra.Command, flag string, names []string) {
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
}

func (s *session) courseFlag(cmd *cobra.Command) {
	choiceFlag(cmd, &s.spec.Course, "course", "follow the conventions of this course: %s. To change one convention, add it, as in cs188,reopen=yes",
		words.Names(config.Courses()))
}

func (s *session) searchFlags(cmd *cobra.Command) {
	f := cmd.Flags()
	choiceFlag(cmd, &s.spec.Algo, "algo", "use this search: %s", words.Names(s.lab.Algorithms))
	choiceFlag(cmd, &s.spec.Heuristic, "heuristic", "use this heuristic: %s, a formula such as 2*manhattan, or a file with h for each state of a graph. searchlab list names them all",
		words.Names(s.lab.Heuristics))
	choiceFlag(cmd, &s.spec.Repeats, "repeats", "check for repeated states in this way: %s", words.Names(algo.RepeatChecks()))
	s.courseFlag(cmd)
	f.BoolVar(&s.tree, "tree", false, "use tree search, which is the same as --repeats none")
	s.graphFlags(cmd)
	s.mazeFlags(cmd)
	f.IntVar(&s.spec.MaxNodes, "max-nodes", 0, "give up after the search has generated this many nodes")
	f.IntVar(&s.spec.Depth, "depth", 0, "set a depth limit, so that a path has at most this many steps")
	f.Float64Var(&s.spec.Seconds, "seconds", 0, "stop searching after this many seconds")
	f.Uint64Var(&s.spec.Seed, "seed", 0, "use this seed for random choices. The same seed gives the same result")
	for _, a := range s.lab.Algorithms {
		if p := a.Parameter; p != nil && f.Lookup(p.Flag) == nil {
			f.Func(p.Flag, fmt.Sprintf("with --algo %s: %s (`int`, default %d)", a.Name, p.About, p.Default), func(text string) error {
				n, err := strconv.Atoi(text)
				if err != nil {
					return errors.New("it must be a whole number")
				}
				p.Set(&s.spec, n)
				return nil
			})
		}
	}
}

// mazeFlags adds the flags that say what a maze's file leaves open.
func (s *session) mazeFlags(cmd *cobra.Command) {
	f := cmd.Flags()
	f.BoolVar(&s.spec.Diagonal, "diagonal", false, "allow diagonal moves in a maze")
	f.StringVar(&s.spec.Answers.Floor, "floor", "", "read this digit as the floor in a maze of 0 and 1")
}

// graphFlags adds the flags that say what a graph's file leaves open.
func (s *session) graphFlags(cmd *cobra.Command) {
	f := cmd.Flags()
	f.BoolVar(&s.oneWay, "one-way", false, "read each arc in a list as one-way")
	f.BoolVar(&s.twoWay, "two-way", false, "read each arc in a list as two-way")
	cmd.MarkFlagsMutuallyExclusive("one-way", "two-way")
	f.StringVar(&s.spec.Answers.Cost, "cost", "", "read a graph's costs from this column or attribute. With none, each arc costs 1")
	f.Func("from", "start at this cell x,y, or at the node with this name (`string`)", s.setStart)
	f.Func("to", "make this the goal: a cell x,y, a node's name or a puzzle's tiles (`string`). Repeat the flag for more goals", s.addGoal)
}

func (s *session) setStart(start string) error {
	if s.spec.From != "" && s.spec.From != start {
		return errors.New("a search has only one start, so give this flag only once")
	}
	s.spec.From = start
	return nil
}

func (s *session) addGoal(goal string) error {
	if s.spec.To != "" {
		s.spec.To += "\n"
	}
	s.spec.To += goal
	return nil
}

func (s *session) agentFlags(cmd *cobra.Command) {
	choiceFlag(cmd, &s.spec.Agent, "agent", "let this agent play: %s", words.Names(s.lab.Agents))
	cmd.Flags().IntVar(&s.ghosts, "ghosts", 0, "keep only the board's first N ghosts (default all)")
	choiceFlag(cmd, &s.spec.GhostKind, "ghost-kind", "choose how the ghosts move: %s", words.Names(play.GhostKinds()))
	choiceFlag(cmd, &s.spec.GhostAlgo, "ghost-algo", "give each hunting ghost this search: %s", words.Names(s.lab.General()))
	cmd.Flags().StringVar(&s.agentCommand, "agent-command", "",
		"let your own program play, as in \"python3 agent.py\". It reads and prints lines of JSON")
	cmd.Flags().BoolVar(&s.spec.KeepScared, "keep-scared", false,
		"make plan-once eat a capsule first, and keep the ghosts scared until the end")
}
