package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"searchlab/game/python"
)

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
