package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"searchlab/game/class"
	"searchlab/game/homework"
	"searchlab/game/homework/grader"
	"searchlab/scenes/internal/terminal"
)

// gradeFlags are the flags that only grade has.
type gradeFlags struct {
	with   string
	points string
	csv    bool
	output string

	assignment string
	feedback   string
}

func (s *session) grade() *cobra.Command {
	var flags gradeFlags
	cmd := &cobra.Command{
		Use:   "grade FILE|FOLDER|ZIP",
		Short: "Test a student's Python, or mark a whole class",
		Long: "Test one file, and find the smallest case where it is wrong, or mark a class as its course site sends it.\n" +
			"The files that can be marked are " + strings.Join(grader.FileNames(), ", ") + ".",
		Example: "  searchlab grade search.py\n  searchlab grade submissions.zip --course cs188 --with starter -o marks.csv",
		Args:    takes(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if flags.assignment != "" {
				return s.gradeAnswers(args[0], flags)
			}
			marker, err := s.newMarker(flags)
			if err != nil {
				return err
			}
			if class.Is(args[0]) {
				return s.gradeClass(args[0], marker, flags)
			}
			if flags.feedback != "" {
				s.note("--feedback has no effect on one file")
			}
			return s.gradeFile(args[0], marker, flags)
		},
	}

	s.pythonFlag(cmd)
	s.courseFlag(cmd)
	f := cmd.Flags()
	f.Float64Var(&s.spec.Seconds, "seconds", 0, "the processor time for each check (default 300)")
	f.StringVar(&flags.with, "with", "", "a folder of the course's files, used when a student did not hand in a file of that name")
	f.StringVar(&flags.points, "points", "", "what the checks are worth, as in dfs=3,ucs=2 (default 1 each)")
	f.StringVar(&flags.assignment, "assignment", "", "mark answers files against this assignment, in place of code")
	f.StringVar(&flags.feedback, "feedback", "", "write a page of feedback for each student into this folder")
	f.BoolVar(&flags.csv, "csv", false, "print CSV, with a row for each student")
	f.StringVarP(&flags.output, "output", "o", "", "write the marks to a .csv, or Gradescope's .json for one file")
	return cmd
}

// newMarker checks the flags before any code is run. The marker has no Python yet.
func (s *session) newMarker(flags gradeFlags) (marker class.Marker, err error) {
	marker.Options = homework.Options{Course: s.spec.Course, Seconds: s.spec.Seconds}
	if err := marker.Options.Validate(); err != nil {
		return marker, err
	}
	if marker.Points, err = class.ParsePoints(flags.points); err != nil {
		return marker, fmt.Errorf("--points: %w", err)
	}
	if flags.with == "" {
		return marker, nil
	}

	if info, err := os.Stat(flags.with); err != nil || !info.IsDir() {
		return marker, fmt.Errorf("--with needs a folder, and %s is not one", flags.with)
	}
	if marker.With, err = class.ReadCourseFiles(os.DirFS(flags.with)); err != nil {
		return marker, fmt.Errorf("--with %s: %w", flags.with, err)
	}

	var paths []string
	for name := range marker.With {
		paths = append(paths, filepath.Join(flags.with, filepath.FromSlash(name)))
	}
	return marker, spareInputs(flags.output, paths...)
}

func (f gradeFlags) writesTable() bool { return strings.EqualFold(filepath.Ext(f.output), ".csv") }

// showGrading returns a function that draws progress, from 0 to 1, as a bar.
func showGrading(m *terminal.Meter) func(done float64) {
	const width = 25
	return func(done float64) {
		m.Tick(func() string {
			bar := strings.Repeat("#", int(width*done))
			return fmt.Sprintf("grading [%-*s] %d%%", width, bar, int(100*done))
		})
	}
}
