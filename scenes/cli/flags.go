package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"searchlab/ai/search"
	"searchlab/game/algo"
	"searchlab/game/config"
	"searchlab/game/play"
	"searchlab/game/python"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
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
	f.BoolVar(&s.spec.Diagonal, "diagonal", false, "allow eight-way moves in a maze")
	f.BoolVar(&s.oneWay, "one-way", false, "the arcs in a list are one-way")
	f.BoolVar(&s.twoWay, "two-way", false, "the arcs in a list are two-way")
	cmd.MarkFlagsMutuallyExclusive("one-way", "two-way")
	f.StringVar(&s.spec.Answers.Cost, "cost", "", "the column or attribute that holds a graph's costs, or none")
	f.StringVar(&s.spec.Answers.Floor, "floor", "", "the digit that is the floor in a maze of 0 and 1")
	f.Func("from", "the start: a cell x,y or a node's name (`string`)", s.setStart)
	f.Func("to", "the goal: a cell x,y, a node's name or a puzzle's tiles (`string`); repeat it for more goals", s.addGoal)
	f.IntVar(&s.spec.MaxNodes, "max-nodes", 0, "give up rather than generate more nodes than this")
	f.IntVar(&s.spec.Depth, "depth", 0, "look no deeper than this")
	f.Float64Var(&s.spec.Seconds, "seconds", 0, "think for no longer than this")
	f.Uint64Var(&s.spec.Seed, "seed", 0, "the seed of whatever is random")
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

// howToAnswer names the flags that answer a reader's question, and is "" for any other error.
func howToAnswer(err error) string {
	question, isQuestion := errors.AsType[*textfile.Question](err)
	if !isQuestion {
		return ""
	}

	var flags []string
	for _, choice := range question.Choices {
		switch {
		case question.Topic == textfile.Ways:
			flags = append(flags, "--"+choice.Answer+"-way")
		case strings.ContainsFunc(choice.Answer, needsQuotes):
			quoted := "'" + strings.ReplaceAll(choice.Answer, "'", `'\''`) + "'"
			flags = append(flags, fmt.Sprintf("--%s %s", question.Topic, quoted))
		default:
			flags = append(flags, fmt.Sprintf("--%s %s", question.Topic, choice.Answer))
		}
	}
	return " Answer with " + strings.Join(flags, " or ") + "."
}

func needsQuotes(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }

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

// settle checks the flags that are not simply part of the Spec, before any long work.
func (s *session) settle(cmd *cobra.Command) error {
	if s.tree {
		s.spec.Repeats = "none"
	}
	if s.oneWay {
		s.spec.Ways = "one"
	} else if s.twoWay {
		s.spec.Ways = "two"
	}
	if s.spec.KeepScared && s.spec.Agent == "" {
		s.spec.Agent = play.PlanOnce
	}
	s.noteIdleFlags(cmd)
	if s.agentCommand != "" { // it goes in the Lab and not in the Spec, so no saved file can name a program
		outside := play.Outside(s.agentCommand)
		s.lab.Agents, s.spec.Agent = append(s.lab.Agents, outside), outside.Name
	}
	if cmd.Flags().Changed("ghosts") {
		s.spec.Ghosts = &s.ghosts
		if s.ghosts < 0 {
			return errors.New("--ghosts cannot be negative")
		}
	}
	if cmd.Flags().Changed("depth") && s.spec.Depth < 1 || cmd.Flags().Changed("max-nodes") && s.spec.MaxNodes < 1 {
		return errors.New("--depth and --max-nodes must be at least 1")
	}
	if !(s.spec.Seconds >= 0) { // NaN fails too
		return errors.New("--seconds cannot be negative")
	}
	if s.theme != "" && s.theme != "dark" && s.theme != "light" {
		return fmt.Errorf("there is no theme %q: choose from dark, light", s.theme)
	}
	if s.picture == "" {
		return nil
	}
	if err := spareInputs(s.picture, s.namedFiles(cmd)...); err != nil {
		return err
	}
	_, err := canvas.PictureFormatOf(s.picture)
	return err
}

// noteIdleFlags says which of the flags given will have no effect. They are not
// refused, so that one set of flags can serve several commands.
func (s *session) noteIdleFlags(cmd *cobra.Command) {
	name, game := cmd.Name(), strings.ToLower(cmd.Flags().Arg(0))
	agent, _ := play.Find(s.lab.Agents, s.spec.Agent) // a wrong name is reported when the game begins
	plans := s.agentCommand == "" && agent.Plans()
	type rule struct {
		when       bool
		flags, why string
	}
	rules := []rule{
		{name == "play" && !plans, "algo heuristic repeats tree", "for this agent"},
		{!agent.Offers.KeepScared, "keep-scared", "except for plan-once"},
		{s.agentCommand != "", "agent", "beside --agent-command"},
		{name != "par" && !strings.EqualFold(s.spec.GhostKind, "hunting"), "ghost-algo", "without --ghost-kind hunting"},
		{s.tree, "repeats", "beside --tree"},
		{s.picture == "", "theme", "without -o"},
		{s.json, "csv", "beside --json"},
		{name == "compare" && !s.json, "trace", "without --json"},
		{name == "audit", "algo repeats tree depth", "on an audit"},
		{name == "bench", "from to seed", "on a scenario"},
		{name == "check", "seconds", "on a check"},
		{name == "move" && game != "connect4", "heuristic seconds", "except for connect4"},
		{name == "move" && (game == "tree" || game == "connect4"), "ordering", "for this game"},
		{name == "move" && game != "tree", "min-first", "except for a tree"},
	}
	for _, a := range s.lab.Algorithms {
		if strings.EqualFold(s.spec.Algo, a.Name) && a.Strategy(search.Conventions{}).Routine != nil {
			rules = append(rules, rule{true, "repeats tree", "on " + a.Name + ", which has its own check"})
		}
		if a.Parameter != nil {
			rules = append(rules, rule{!strings.Contains(strings.ToLower(s.spec.Algo), a.Name), a.Parameter.Flag, "without --algo " + a.Name})
		}
	}
	for _, idle := range rules {
		for flag := range strings.FieldsSeq(idle.flags) {
			if idle.when && cmd.Flags().Changed(flag) {
				s.note("--" + flag + " has no effect " + idle.why)
			}
		}
	}
}

// spareInputs refuses an output that is one of the inputs, by any spelling or link.
// A command calls it before its long work. A name that is no file, or is empty, matches nothing.
func spareInputs(output string, inputs ...string) error {
	written, err := os.Stat(output)
	if err != nil {
		return nil // nothing is there to lose, and the save will report any other fault
	}

	for _, input := range inputs {
		read, err := os.Stat(input)
		if err == nil && os.SameFile(read, written) {
			return fmt.Errorf("-o %s would write over %s, which is an input of this command: choose another name",
				output, input)
		}
	}
	return nil
}

// namedFiles lists each word of the command line that may be a file to read.
func (s *session) namedFiles(cmd *cobra.Command) []string {
	code, _ := s.code.split()
	return slices.Concat(cmd.Flags().Args(), []string{s.spec.Heuristic, code}, strings.Fields(s.agentCommand))
}

// programFiles lists the files that a program was read from, given the path of its main one.
func programFiles(path string, program python.Program) []string {
	var paths []string
	for name := range program.Files {
		paths = append(paths, filepath.Join(filepath.Dir(path), filepath.FromSlash(name)))
	}
	slices.Sort(paths)
	return paths
}
