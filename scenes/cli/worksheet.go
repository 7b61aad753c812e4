package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"searchlab/game/assignment"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/worksheet"
)

type worksheetReply struct {
	Files []string `json:"files"`
	worksheet.Sheet
}

func (s *session) worksheet() *cobra.Command {
	var options worksheet.Options
	var path, student string
	cmd := &cobra.Command{
		Use:     "worksheet [FILE... | ASSIGNMENT --student ID]",
		Short:   "Write exercises to print, and their answers",
		Example: "  searchlab worksheet --course cs188 -o week2.html\n  searchlab worksheet exam.dot exam.tree -o exam.pdf",
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("student") {
				return s.writeStudentSheet(args, student, path)
			}
			if err := spareInputs(path, args...); err != nil {
				return err
			}
			if err := s.takeOwnProblems(cmd, args, &options); err != nil {
				return err
			}

			options.Course = s.spec.Course
			if !cmd.Flags().Changed("seed") {
				options.Seed = assignment.RandomSeed()
			}
			return s.writeWorksheet(path, options)
		},
	}

	f := cmd.Flags()
	s.courseFlag(cmd)
	s.graphFlags(cmd)
	s.mazeFlags(cmd)
	f.StringVarP(&path, "output", "o", "",
		"save the sheet as this .html or .pdf file, with its answer key in the same folder (default worksheet.html, or the next free name)")
	f.Uint64Var(&options.Seed, "seed", 0,
		"use this seed, which the answer key shows. The same seed gives the same sheet (default random)")
	f.StringVar(&student, "student", "", "write the questions that an assignment gives to the student with this ID")
	f.IntVar(&options.Graphs, "graphs", 2, "include this many graphs to search")
	f.IntVar(&options.Heuristics, "heuristics", 2, "include this many heuristics to judge")
	f.IntVar(&options.Trees, "trees", 2, "include this many game trees to prune")
	f.IntVar(&options.Chance, "chance", 0, "include this many game trees with chance nodes to solve")
	f.BoolVar(&options.Ties, "ties", false, "allow ties, and searches that explore in the same order")
	return cmd
}

// takeOwnProblems puts the user's files on a sheet. It then has only the new exercises that flags ask for.
func (s *session) takeOwnProblems(cmd *cobra.Command, names []string, options *worksheet.Options) error {
	for _, name := range names {
		spec := s.spec
		spec.Problem = name
		spec, err := s.lab.Load(spec)
		if err != nil {
			return err
		}
		if _, err := assignment.Parse(textfile.File{Name: spec.Problem, Text: spec.Text}); err == nil {
			return fmt.Errorf("%s is an assignment, so give the ID of one student with --student", name)
		}
		options.Problems = append(options.Problems, spec)
	}

	counts := map[string]*int{"graphs": &options.Graphs, "heuristics": &options.Heuristics, "trees": &options.Trees}
	for flag, count := range counts {
		if len(names) > 0 && !cmd.Flags().Changed(flag) {
			*count = 0
		}
	}
	return nil
}

func (s *session) writeWorksheet(path string, options worksheet.Options) error {
	files, err := worksheet.ChooseFiles(path)
	if err != nil {
		return err
	}
	sheet, err := worksheet.New(s.lab, options)
	if err != nil {
		return err
	}

	for _, note := range sheet.Notes {
		s.note(note)
	}

	if err := s.ctx.Err(); err != nil {
		return err
	}
	if err := sheet.Save(files); err != nil {
		return err
	}

	reply := worksheetReply{Files: []string{files.Sheet, files.Key}, Sheet: sheet}
	return answer(s, reply, fmt.Sprintf("Searchlab wrote the sheet %s and its answer key, %s\n", files.Sheet, files.Key), true)
}
