package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"searchlab/game/python"
	"searchlab/game/run"
)

// problem opens a file, a demo or a built-in name.
func (s *session) problem(name string) (run.Problem, error) {
	s.spec.Problem = name
	var err error
	if s.spec, err = s.lab.Load(s.spec); err != nil {
		return run.Problem{}, err
	}
	if err := spareInputs(s.picture, s.spec.Problem, s.spec.Heuristic); err != nil { // a demo names its own
		return run.Problem{}, err
	}
	p, err := s.lab.Open(s.spec)
	if err != nil {
		return p, err
	}

	if p.ReadAs != "" {
		s.note(name + ": read as " + p.ReadAs)
	}
	if s.spec.Ways != "" && !p.WaysMatter {
		s.note("--" + s.spec.Ways + "-way has no effect on this problem")
	}
	if p.Graph != nil {
		for _, note := range p.Graph.Notes {
			s.note(name + ": " + note)
		}
	}
	return p, nil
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
