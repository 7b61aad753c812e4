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
	choiceFlag(cmd, &s.spec.Course, "course", "whose conventions: %s; add single ones as in cs188,reopen=yes",
		words.Names(config.Courses()))
}

func (s *session) searchFlags(cmd *cobra.Command) {
	f := cmd.Flags()
	choiceFlag(cmd, &s.spec.Algo, "algo", "the search: %s", words.Names(s.lab.Algorithms))
	choiceFlag(cmd, &s.spec.Heuristic, "heuristic", "%s, an expression such as 2*manhattan, or a file of a graph's h; see searchlab list",
		words.Names(s.lab.Heuristics))
	choiceFlag(cmd, &s.spec.Repeats, "repeats", "how repeated states are noticed: %s", words.Names(algo.RepeatChecks()))
	s.courseFlag(cmd)
	f.BoolVar(&s.tree, "tree", false, "tree search: the same as --repeats none")
	f.BoolVar(&s.spec.Diagonal, "diagonal", false, "allow diagonal moves in a maze")
	s.graphFlags(cmd)
	f.StringVar(&s.spec.Answers.Floor, "floor", "", "the digit that is the floor in a maze of 0 and 1")
	f.IntVar(&s.spec.MaxNodes, "max-nodes", 0, "the most nodes that a search may generate before it gives up")
	f.IntVar(&s.spec.Depth, "depth", 0, "the depth limit: the most steps that a path may have")
	f.Float64Var(&s.spec.Seconds, "seconds", 0, "stop searching after this many seconds")
	f.Uint64Var(&s.spec.Seed, "seed", 0, "the seed for random choices; the same seed gives the same result")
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

// graphFlags adds the flags that say what a graph's file leaves open.
func (s *session) graphFlags(cmd *cobra.Command) {
	f := cmd.Flags()
	f.BoolVar(&s.oneWay, "one-way", false, "the arcs in a list are one-way")
	f.BoolVar(&s.twoWay, "two-way", false, "the arcs in a list are two-way")
	cmd.MarkFlagsMutuallyExclusive("one-way", "two-way")
	f.StringVar(&s.spec.Answers.Cost, "cost", "", "the column or attribute that holds a graph's costs, or none")
	f.Func("from", "the start: a cell x,y or a node's name (`string`)", s.setStart)
	f.Func("to", "the goal: a cell x,y, a node's name or a puzzle's tiles (`string`); repeat it for more goals", s.addGoal)
}

func (s *session) setStart(start string) error {
	if s.spec.From != "" && s.spec.From != start {
		return errors.New("a search has one start, and this is a second")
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
	choiceFlag(cmd, &s.spec.Agent, "agent", "who plays: %s", words.Names(s.lab.Agents))
	cmd.Flags().IntVar(&s.ghosts, "ghosts", 0, "keep only the board's first N ghosts (default all)")
	choiceFlag(cmd, &s.spec.GhostKind, "ghost-kind", "how ghosts move: %s", words.Names(play.GhostKinds()))
	choiceFlag(cmd, &s.spec.GhostAlgo, "ghost-algo", "a hunting ghost's search: %s", words.Names(s.lab.General()))
	cmd.Flags().StringVar(&s.agentCommand, "agent-command", "",
		"a program that plays over JSON lines, such as \"python3 agent.py\"")
	cmd.Flags().BoolVar(&s.spec.KeepScared, "keep-scared", false,
		"plan-once eats a capsule first, and never lets the scare run out")
}

func (s *session) pictureFlags(cmd *cobra.Command) {
	cmd.Flags().StringVarP(&s.picture, "output", "o", "", "draw it to a .png, .svg or animated .gif file")
	choiceFlag(cmd, &s.theme, "theme", "the picture's colours: %s", []string{"dark", "light"})
}
