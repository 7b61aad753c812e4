package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"searchlab/game/assignment"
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
		Use:     "worksheet [ASSIGNMENT --student ID]",
		Short:   "Write exercises to print, and their answers",
		Example: "  searchlab worksheet --course cs188 -o week2.html",
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("student") {
				return s.writeStudentSheet(args, student, path)
			}
			if err := takes(0)(cmd, args); err != nil {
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
	f.StringVarP(&path, "output", "o", "",
		"save the sheet as this file, with its answer key in the same folder (default worksheet.html, or the next free name)")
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

func (s *session) writeWorksheet(path string, options worksheet.Options) error {
	files, err := worksheet.ChooseFiles(path)
	if err != nil {
		return err
	}
	sheet, err := worksheet.New(s.lab, options)
	if err != nil {
		return err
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
