package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/spf13/cobra"

	"searchlab/game/homework"
	"searchlab/game/python"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/terminal"
)

// A graded file has no checks if it could not be run.
type graded struct {
	File   string                    `json:"file"`
	Passed bool                      `json:"passed"`
	Error  string                    `json:"error,omitempty"`
	Checks map[string]homework.Check `json:"checks"`

	inOrder []homework.Check
	err     error
}

type classReply struct {
	Graded  int      `json:"graded"`
	Passing int      `json:"passing"`
	Results []graded `json:"results"`
}

func (s *session) grade() *cobra.Command {
	asCSV, results := false, ""
	cmd := &cobra.Command{
		Use: "grade FILE|FOLDER", Short: "Test a search.py or tictactoe.py, and find the smallest case where it is wrong", Args: takes(1),
		Long:    "Test a search.py or tictactoe.py, or each one below a folder. The code runs with your rights: this is not a sandbox.",
		Example: "  searchlab grade search.py\n  searchlab grade submissions --csv",
		RunE: func(_ *cobra.Command, args []string) error {
			paths, folder, err := submissions(args[0])
			switch {
			case err != nil:
				return err
			case folder && results != "":
				return errors.New("-o writes the results of one file, and " + args[0] + " is a folder")
			}
			files := s.gradeAll(paths)
			first := files[0]
			if s.ctx.Err() != nil || errors.Is(first.err, python.ErrNoPython) {
				return cmp.Or(s.ctx.Err(), first.err)
			}
			if results != "" {
				if err := textfile.Write(results, gradescope(first)); err != nil {
					return err
				}
			}
			switch {
			case !folder && first.err != nil:
				return first.err
			case !folder && (!asCSV || s.json):
				return answer(s, first, describeChecks(first), first.Passed)
			}
			return s.printClass(files, asCSV)
		},
	}
	s.pythonFlag(cmd)
	cmd.Flags().Float64Var(&s.spec.Seconds, "seconds", 0, "the time for testing minimax (default 60)")
	cmd.Flags().BoolVar(&asCSV, "csv", false, "print CSV, with a row for each file")
	cmd.Flags().StringVarP(&results, "output", "o", "", "write Gradescope's results.json for one file")
	return cmd
}

func submissions(root string) (paths []string, folder bool, err error) {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return []string{root}, false, nil
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch name := strings.ToLower(filepath.Base(path)); {
		case err != nil:
			paths = append(paths, filepath.Join(root, path)) // it gets a row that says so
		case entry.IsDir() && path != "." && (strings.HasPrefix(name, ".") || name == "site-packages" || name == "__macosx"):
			return fs.SkipDir
		case !entry.IsDir() && (name == "search.py" || name == "tictactoe.py"):
			paths = append(paths, filepath.Join(root, path))
		}
		return nil
	})
	if err == nil && paths == nil {
		err = fmt.Errorf("%s has no search.py or tictactoe.py below it", root)
	}
	return paths, true, err
}

// gradeAll works on as many files at once as there are cores.
func (s *session) gradeAll(paths []string) []graded {
	files, meter := make([]graded, len(paths)), s.meter()
	defer meter.Clear()
	var done atomic.Int64 // in thousandths of a file
	var workers sync.WaitGroup
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, path := range paths {
		cores <- struct{}{}
		if s.ctx.Err() != nil {
			break
		}
		workers.Go(func() {
			defer func() { <-cores }()
			var counted int64
			progress := func(part float64) {
				all := int(done.Add(int64(1000*part)-counted)) / len(paths)
				counted = int64(1000 * part)
				meter.Tick(func() string { return fmt.Sprintf("grading [%-25s] %d%%", strings.Repeat("#", all/40), all/10) })
			}
			files[i] = s.gradeOne(path, progress)
			progress(1)
		})
	}
	workers.Wait()
	return files
}

func (s *session) gradeOne(path string, progress func(float64)) graded {
	g := graded{File: path, Checks: map[string]homework.Check{}}
	g.inOrder, g.err = s.runChecks(path, progress)
	if g.err != nil {
		g.Error = g.err.Error()
		return g
	}
	for _, c := range g.inOrder {
		g.Checks[c.Name] = c
	}
	g.Passed = !slices.ContainsFunc(g.inOrder, func(c homework.Check) bool { return c.Verdict != homework.Right })
	return g
}

func (s *session) runChecks(path string, progress func(float64)) (checks []homework.Check, err error) {
	program, err := python.ReadSubmission(path)
	if err != nil {
		return nil, err
	}
	runtime, err := s.findPython()
	if err != nil {
		return nil, err
	}
	return homework.Grade(s.ctx, runtime, program, homework.Options{Seconds: s.spec.Seconds}, progress)
}

func describeCheck(c homework.Check) string {
	lines := append([]string{c.Reason}, c.Notes...)
	if strings.Contains(c.Counterexample, "\n") {
		lines = append(lines, strings.TrimSpace(c.Counterexample))
	}
	return strings.Join(lines, "\n")
}

func describeChecks(g graded) (text string) {
	for _, c := range g.inOrder {
		text += fmt.Sprintf("%s: %s\n  %s\n", c.Function, c.Verdict, strings.ReplaceAll(describeCheck(c), "\n", "\n  "))
	}
	return text
}

func (s *session) printClass(files []graded, asCSV bool) error {
	reply, names := classReply{Graded: len(files), Results: files}, []string{}
	for _, g := range files {
		for _, c := range g.inOrder {
			if !slices.Contains(names, c.Name) {
				names = append(names, c.Name)
			}
		}
	}
	rows := [][]string{slices.Concat([]string{"file", "passed"}, names, []string{"reason"})}
	for _, g := range files {
		row, reason := []string{g.File, strconv.FormatBool(g.Passed)}, g.Error
		for _, name := range names {
			if c, checked := g.Checks[name]; checked && c.Verdict != homework.Right && reason == "" {
				reason = name + ": " + c.Reason
			}
			row = append(row, string(g.Checks[name].Verdict))
		}
		rows = append(rows, append(row, strings.Join(strings.Fields(reason), " ")))
		if g.Passed {
			reply.Passing++
		}
	}
	text := terminal.Table(rows, 0) + fmt.Sprintf("%d of %d pass\n", reply.Passing, reply.Graded)
	if asCSV {
		for _, row := range rows {
			for i, cell := range row {
				if strings.IndexAny(cell, "=+-@\t\r") == 0 { // or a spreadsheet would take it for a formula
					row[i] = "'" + cell
				}
			}
		}
		text = terminal.CSV(rows)
	}
	return answer(s, reply, text, reply.Passing == reply.Graded)
}

// gradescope gives a point for each function that is right.
func gradescope(g graded) []byte {
	type test struct {
		Name     string `json:"name"`
		Score    int    `json:"score"`
		MaxScore int    `json:"max_score"`
		Status   string `json:"status"`
		Output   string `json:"output"`
	}
	results := struct {
		Score  int    `json:"score"`
		Output string `json:"output,omitempty"`
		Tests  []test `json:"tests"`
	}{Output: g.Error, Tests: []test{}}
	for _, c := range g.inOrder {
		t := test{c.Function, 0, 1, "failed", describeCheck(c)}
		if c.Verdict == homework.Right {
			t.Score, t.Status = 1, "passed"
		}
		results.Score += t.Score
		results.Tests = append(results.Tests, t)
	}
	data, _ := json.MarshalIndent(results, "", "\t") // it is plain data
	return append(data, '\n')
}
