package homeworktab

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/domain"
	"searchlab/game/gametree"
	"searchlab/game/textfile"
	"searchlab/game/words"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/worksheet"
)

// setter is the screen on which homework is set.
type setter struct {
	shell   tab.Shell
	history *tab.History
	draft

	previewID string
	questions []assignment.Question // of that ID
	page      int                   // the one on show, from 0
	picture   picture
}

// A draft is a plan, and what has come of it. Its slices are never changed in place, so Undo can keep it.
type draft struct {
	plan     assignment.Plan
	homework *assignment.Assignment // of the last plan that had no fault
	notes    []string
	fault    error
	isBegun  bool // the teacher has changed it or handed it out
}

// SetterKind describes the teacher's screen to the window.
func SetterKind() tab.Kind {
	return tab.Kind{
		Info: words.Info{Name: "set-homework", Title: "Set homework"},
		Help: tab.Help{
			Purpose: "Here you set homework. Each student's ID gives them their own questions.",
			Try: []string{
				"Choose the skills, and look at the questions that one student gets.",
				"Drop a graph or a game tree of your own on the window.",
				"Copy the link for your students, and save the file for yourself.",
			},
		},
		Keys:      []tab.KeyHelp{{Keys: "Ctrl+Z, Ctrl+Y", Does: "undo, redo"}},
		Files:     tab.Files{Owns: assignment.Is}, // the student's screen is listed first, so files open there
		NewScreen: newSetter,
	}
}

func newSetter(shell tab.Shell) tab.Scene {
	s := &setter{shell: shell, previewID: "student1"}
	s.history = tab.NewHistory(s, func() (restore func()) {
		old := s.draft
		return func() { s.show(old) }
	})
	return s
}

func (s *setter) History() *tab.History { return s.history }

// Open takes an assignment. With no file, it begins a new one.
func (s *setter) Open(spec config.Spec) error {
	if spec.Problem == "" && spec.Text == "" {
		s.startAfresh()
		return nil
	}

	homework, err := assignment.Parse(tab.FileOf(spec))
	if err != nil {
		return err
	}
	s.history.Record()
	s.show(draft{plan: homework.Plan(), homework: homework, isBegun: true})
	return nil
}

// Save holds the last plan that had no fault.
func (s *setter) Save() config.Spec {
	if !s.isBegun {
		return config.Spec{}
	}
	return config.Spec{Source: s.homework.Spec().Source}
}

func (s *setter) Update() { s.history.Keys(s.shell.UI()) }

// startAfresh keeps the course, which is the same from week to week.
func (s *setter) startAfresh() {
	skills := []assignment.Skill{assignment.DFS, assignment.BFS, assignment.UCS, assignment.AStar}
	plan := assignment.Plan{
		Course: cmp.Or(s.plan.Course, assignment.DefaultCourse),
		Seed:   assignment.RandomSeed(),
		Skills: skills,
		Count:  len(skills),
	}

	fresh := s.draftOf(plan)
	fresh.isBegun = s.isBegun
	s.history.Record()
	s.show(fresh)
}

func (s *setter) draftOf(plan assignment.Plan) draft {
	homework, notes, err := assignment.New(plan)
	return draft{plan: plan, homework: cmp.Or(homework, s.homework), notes: notes, fault: err, isBegun: true}
}

// change edits a copy of the plan, as one step for Undo.
func (s *setter) change(edit func(*assignment.Plan)) {
	plan := s.plan
	plan.Skills = slices.Clone(plan.Skills)
	plan.Own = slices.Clone(plan.Own)
	edit(&plan)

	s.history.Record()
	s.show(s.draftOf(plan))
}

func (s *setter) show(d draft) {
	s.draft = d
	s.preview(s.previewID, s.page)
}

// preview shows one question of one student. If the ID is no ID, there is none to show.
func (s *setter) preview(id string, page int) {
	s.previewID = id
	s.page = min(page, s.homework.Len()-1)
	s.questions, _ = s.homework.Questions(id)
	if s.questions != nil {
		s.picture = newPicture(s.questions[s.page])
	}
}

// toggle keeps the skills in the order of a course. A count of one for each skill stays so.
func toggle(plan *assignment.Plan, toggled assignment.Skill) {
	var skills []assignment.Skill
	for _, skill := range assignment.Skills() {
		if slices.Contains(plan.Skills, skill) != (skill == toggled) {
			skills = append(skills, skill)
		}
	}

	if plan.Count == len(plan.Skills) {
		plan.Count = len(skills)
	}
	plan.Skills = skills
}

// Receive takes the teacher's own problems, which would otherwise open in a tab.
func (s *setter) Receive(brought tab.Delivery) (taken bool) {
	s.shell.OpenInto(brought, s.collect)
	return true
}

func (s *setter) TakesFolders() bool { return false }

// collect adds a graph or a game tree, which every student gets.
func (s *setter) collect(spec config.Spec) error {
	problem, err := s.problemOf(spec)
	if err != nil {
		return err
	}

	isTree := problem.Tree != nil
	suits := func(skill assignment.Skill) bool { return skill.OnTree() == isTree }
	s.change(func(plan *assignment.Plan) {
		plan.Own = append(plan.Own, problem)
		switch {
		case slices.ContainsFunc(plan.Skills, suits):
		case isTree:
			toggle(plan, assignment.Values)
		default:
			toggle(plan, assignment.BFS)
		}
	})

	isOnIt := func(q assignment.Question) bool { return q.Graph == problem.Graph && q.Tree == problem.Tree }
	s.preview(s.previewID, max(slices.IndexFunc(s.questions, isOnIt), 0))
	return nil
}

func (s *setter) problemOf(spec config.Spec) (assignment.Problem, error) {
	if spec.Scene == tab.TreeScene {
		root, err := treeOf(spec)
		if err != nil {
			return assignment.Problem{}, err
		}
		return assignment.OwnTree(cmp.Or(spec.Problem, "my tree"), root)
	}

	notGraph := errors.New("homework takes only a graph or a game tree, and this is neither")
	if spec.Scene != tab.GraphScene {
		return assignment.Problem{}, notGraph
	}
	p, err := s.shell.Problem(spec)
	switch {
	case err != nil:
		return assignment.Problem{}, err
	case p.Graph == nil:
		return assignment.Problem{}, notGraph
	case len(p.Graph.Heuristics) > 0:
		s.shell.Say("This graph has several heuristics. The questions use only the h that you see here.")
	}

	g, err := domain.WithOneHeuristic(p.Graph, spec)
	if err != nil {
		return assignment.Problem{}, err
	}
	return assignment.OwnGraph(cmp.Or(spec.Problem, "my graph"), g)
}

// handOut runs an action that lets the homework leave this screen. It first keeps a copy for marking.
func (s *setter) handOut(action func()) {
	if s.fault != nil {
		s.shell.Report(s.fault)
		return
	}

	s.keepCopy()
	action()
}

func (s *setter) keepCopy() {
	s.isBegun = true
	s.shell.Settings().KeepAssignment(s.homework.File())
	s.shell.Changed()
}

// Copy gives the students' file, which is one more way for the homework to leave this screen.
func (s *setter) Copy() string {
	s.keepCopy()
	return s.homework.File()
}

func (s *setter) askCopyLink() {
	s.handOut(func() {
		s.shell.AskCopyLinkTo(s.homework.Spec(), "Give this link to your students. It holds the homework, and no answers.")
	})
}

// AskSave offers the assignment's file.
func (s *setter) AskSave() {
	const note = "Keep this file, because marking needs it. Students can also open it in place of the link."
	s.handOut(func() {
		format := tab.TextFormat("Homework", ".lesson", note, s.homework.File())
		s.shell.AskSave(textfile.SafeName(s.homework.Title())+format.Ext, []tab.Format{format}, 0)
	})
}

// askSaveSheet offers the questions of the student in the preview, or their key.
func (s *setter) askSaveSheet(isKey bool) {
	sheet := worksheet.Homework{Assignment: s.homework, Student: s.previewID, Questions: s.questions}
	name := textfile.SafeName(s.homework.Title() + "-" + s.previewID)
	note := "It holds this student's questions, to print."
	if isKey {
		name += "-key"
		note = "It holds the answers to this student's questions."
	}

	writePDF := func(context.Context, func(float64)) ([]byte, error) { return sheet.PDF(isKey) }
	writeHTML := func(context.Context, func(float64)) ([]byte, error) { return sheet.HTML(isKey) }
	formats := []tab.Format{
		{Name: "PDF", Ext: ".pdf", Note: note, Write: writePDF},
		{Name: "Web page", Ext: ".html", Note: note, Write: writeHTML},
	}
	s.handOut(func() { s.shell.AskSave(name, formats, 0) })
}

// treeOf reads the problem of the Game tree tab, and writes into it who moves first.
func treeOf(spec config.Spec) (*gametree.Node, error) {
	spec.Problem = cmp.Or(spec.Problem, "the game tree")
	root, err := gametree.ParseFile(tab.FileOf(spec))
	if err == nil && spec.MinFirst {
		root = root.WithMinFirst()
	}
	return root, err
}
