package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/link"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/host"
)

type assignReply struct {
	File      string `json:"file"`
	ID        string `json:"id"`
	Questions int    `json:"questions"`
	Link      string `json:"link"`
}

type assignFlags struct {
	plan   assignment.Plan
	skills string
	site   string
	output string
}

func (s *session) assign() *cobra.Command {
	var flags assignFlags
	cmd := &cobra.Command{
		Use:   "assign [FILE...]",
		Short: "Set homework, in which each student gets their own questions",
		Long: "Set homework, in which each student gets their own questions.\n" +
			"Each FILE is a graph or a game tree of your own, which gets one question for each skill that it suits.",
		Example: "  searchlab assign --skills astar,cuts --count 6 -o week2.lesson",
		RunE: func(cmd *cobra.Command, files []string) (err error) {
			if flags.plan.Skills, err = assignment.ParseSkills(flags.skills); err != nil {
				return err
			}
			if !cmd.Flags().Changed("count") {
				flags.plan.Count = len(flags.plan.Skills)
			}
			if !cmd.Flags().Changed("seed") {
				flags.plan.Seed = assignment.RandomSeed()
			}
			flags.plan.Course = s.spec.Course
			return s.writeAssignment(files, flags)
		},
	}

	var skills []string
	for _, skill := range assignment.Skills() {
		skills = append(skills, string(skill))
	}

	f := cmd.Flags()
	f.StringVar(&flags.skills, "skills", strings.Join(skills, ","), "what the questions ask for")
	f.IntVar(&flags.plan.Count, "count", 0, "how many questions to generate (default one for each skill)")
	f.StringVar(&flags.plan.Title, "title", "", "what the students see at the top (default Homework)")
	f.Uint64Var(&flags.plan.Seed, "seed", 0, "the same seed gives the same assignment (default random)")
	f.StringVar(&flags.site, "site", link.LocalSite, "the address of your web folder, where the link leads")
	f.StringVarP(&flags.output, "output", "o", "", "the file (default homework.lesson, or the next free name)")
	s.courseFlag(cmd)
	f.Lookup("course").Usage += " (default " + assignment.DefaultCourse + ")"
	s.graphFlags(cmd)
	return cmd
}

func (s *session) writeAssignment(files []string, flags assignFlags) error {
	path := cmp.Or(flags.output, freeAssignmentName())
	if !strings.EqualFold(filepath.Ext(path), ".lesson") {
		return fmt.Errorf("%s: an assignment's name must end in .lesson", path)
	}
	if err := cmp.Or(spareInputs(path, files...), checkWritable(path)); err != nil {
		return err
	}

	for _, file := range files {
		problem, err := s.ownProblem(file)
		if err != nil {
			return err
		}
		flags.plan.Own = append(flags.plan.Own, problem)
	}
	a, notes, err := assignment.New(flags.plan)
	if err != nil {
		return err
	}
	address, err := a.Link(flags.site)
	if err != nil {
		return err
	}

	if err := cmp.Or(s.ctx.Err(), s.keepEarlierAssignment(path, a)); err != nil {
		return err
	}
	if err := textfile.Write(path, []byte(a.File())); err != nil {
		return err
	}

	for _, note := range notes {
		s.note(note)
	}
	text := fmt.Sprintf("wrote %s: %s\nid: %s\nlink: %s\n", path, a.Summary(), a.ID(), address)
	if flags.site == link.LocalSite {
		text += "Only this computer can open that link. For a class, give your web folder's address with --site.\n"
	}
	return answer(s, assignReply{File: path, ID: a.ID(), Questions: a.Len(), Link: address}, text, true)
}

func freeAssignmentName() string {
	name := "homework.lesson"
	for n := 2; host.Exists(name); n++ {
		name = fmt.Sprintf("homework-%d.lesson", n)
	}
	return name
}

// keepEarlierAssignment copies an assignment that is about to be replaced. It may have been
// handed out already, and its answers cannot be marked without it.
func (s *session) keepEarlierAssignment(path string, replacement *assignment.Assignment) error {
	f, _ := textfile.Read(path) // if it cannot be read, it is no assignment
	earlier, err := assignment.Parse(f)
	if err != nil || earlier.ID() == replacement.ID() {
		return nil
	}

	extension := filepath.Ext(path)
	kept := strings.TrimSuffix(path, extension) + "-" + earlier.ID() + extension
	if !host.Exists(kept) {
		if err := textfile.Write(kept, []byte(f.Text)); err != nil {
			return err
		}
	}
	s.note(path + " held another assignment, which is now in " + kept)
	return nil
}

// ownProblem opens a graph or a game tree.
func (s *session) ownProblem(name string) (assignment.Problem, error) {
	flags := s.spec
	defer func() { s.spec = flags }() // what one file sets must not reach the next

	loaded, err := s.lab.Load(config.Spec{Source: config.Source{Problem: name}})
	if err != nil {
		return assignment.Problem{}, err
	}
	f := textfile.File{Name: cmp.Or(loaded.Problem, name), Text: loaded.Text}
	root, treeErr := gametree.ParseFile(f)
	if gametree.Is(f) && treeErr != nil {
		return assignment.Problem{}, treeErr
	}
	if treeErr == nil {
		if loaded.MinFirst {
			root = root.WithMinFirst()
		}
		return assignment.OwnTree(f.Name, root)
	}

	p, err := s.problem(name)
	if err != nil {
		return assignment.Problem{}, err
	}
	if p.Graph == nil {
		return assignment.Problem{}, fmt.Errorf("%s suits no skill, because it is not a graph or a game tree", name)
	}
	if len(p.Graph.Heuristics) > 0 {
		s.note(name + " has named heuristics, and the questions use only its default one")
	}
	return assignment.OwnGraph(f.Name, p.Graph)
}

// openAssignment reads an assignment from its file or its link.
func (s *session) openAssignment(name string) (*assignment.Assignment, error) {
	loaded, err := s.lab.Load(config.Spec{Source: config.Source{Problem: name}})
	if err != nil {
		return nil, err
	}
	return assignment.Parse(textfile.File{Name: loaded.Problem, Text: loaded.Text})
}
