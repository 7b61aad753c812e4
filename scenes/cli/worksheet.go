package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"searchlab/game/textfile"
	"searchlab/scenes/internal/worksheet"
)

func (s *session) worksheet() *cobra.Command {
	var options worksheet.Options
	var path string
	cmd := &cobra.Command{
		Use: "worksheet", Short: "Write printable exercises, and their key", Args: takes(0),
		Example: "  searchlab worksheet --seed 7 --course cs188 -o week2.html",
		RunE: func(*cobra.Command, []string) error {
			path = cmp.Or(path, fmt.Sprintf("worksheet-%d.html", options.Seed))
			ext := filepath.Ext(path)
			if !strings.EqualFold(ext, ".html") && !strings.EqualFold(ext, ".htm") {
				return fmt.Errorf("%s: a worksheet's name must end in .html", path)
			}
			options.Course = s.spec.Course
			sheet, err := worksheet.New(s.lab, options)
			if err != nil {
				return err
			}
			files := []string{path, strings.TrimSuffix(path, ext) + "-key" + ext}
			for i, file := range files {
				page, err := sheet.HTML(i == 1)
				if err == nil {
					err = textfile.Write(file, page)
				}
				if err != nil {
					return err
				}
			}
			return answer(s, struct {
				Files []string `json:"files"`
				worksheet.Sheet
			}{files, sheet}, fmt.Sprintf("wrote %s and its key, %s\n", files[0], files[1]), true)
		},
	}
	f := cmd.Flags()
	s.courseFlag(cmd)
	f.StringVarP(&path, "output", "o", "", "the sheet; its key goes beside it (default worksheet-SEED.html)")
	f.Uint64Var(&options.Seed, "seed", 1, "the same seed gives the same sheet")
	f.IntVar(&options.Graphs, "graphs", 2, "how many graphs to search")
	f.IntVar(&options.Heuristics, "heuristics", 2, "how many heuristics to judge")
	f.IntVar(&options.Trees, "trees", 2, "how many game trees to prune")
	f.IntVar(&options.Chance, "chance", 0, "how many game trees with chance nodes to value")
	f.BoolVar(&options.Ties, "ties", false, "allow ties, and searches that explore in the same order")
	return cmd
}
