//go:build !window

package scenes

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"searchlab/game/assignment"
	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
)

// weekOf returns homework with a question of each form: a search, yes or no, values and cuts.
func weekOf(t *testing.T, title string) (homework *assignment.Assignment, address string) {
	t.Helper()
	skills := []assignment.Skill{assignment.AStar, assignment.Admissible, assignment.Values, assignment.Cuts}
	homework, _, err := assignment.New(assignment.Plan{Title: title, Seed: 7, Skills: skills, Count: 4})
	if err != nil {
		t.Fatal(err)
	}
	if address, err = homework.Link("https://example.edu/"); err != nil {
		t.Fatal(err)
	}
	return homework, address
}

// displaysToClickOn has a small window in place of large text. It is laid out the same, and needs no scaling.
func displaysToClickOn() (displays []display) {
	for _, d := range smallDisplays() {
		displays = append(displays, display{d.name, d.size.Mul(100 / float64(d.textSize)), 100})
	}
	return displays
}

// reach scrolls to a label, from the top of its column, and clicks it.
func (u *user) reach(label string) {
	u.t.Helper()
	isInView := func(op canvas.Op) bool {
		ink := inkOf(op)
		return op.Text == label && op.Clip.Has(ink.Centre().Add(canvas.Pt(0, -12))) && op.Clip.Has(op.Centre)
	}
	u.press(slices.Repeat([]string{"Ctrl+Up"}, 20)...)
	u.until(label, func() bool {
		u.pass()
		found := slices.ContainsFunc(u.textsInView(), isInView)
		if !found {
			u.press("Ctrl+Down")
		}
		return found
	})
	u.click(label)
}

// bring drops files or a link, and leaves any dialog open.
func (u *user) bring(paths ...string) {
	u.hands.(*scripted).in.Dropped = paths
	u.until("the file to open", func() bool {
		u.pass()
		return !u.app.Busy()
	})
	u.pass()
}

func (u *user) typeText(text string) { u.press(strings.Split(text, "")...) }

func (u *user) beginHomework(address, id string) {
	u.bring(address)
	u.click("Your ID")
	u.enter(id)
	u.see("Your ID is " + id)
}

// finishSaving finishes a dialog that asks where to save, and returns the file.
func (u *user) finishSaving(name string) textfile.File {
	u.t.Helper()
	path := filepath.Join(u.t.TempDir(), name)
	u.saveAs(path)
	u.until("the file", func() bool {
		u.pass()
		_, err := os.Stat(path) // the news of an earlier file may still be on show
		return err == nil && !u.app.Busy()
	})

	data, err := os.ReadFile(path)
	if err != nil {
		u.t.Fatal(err)
	}
	return textfile.File{Name: path, Text: string(data)}
}

func TestHomeworkIsAnsweredAndMarkedRightOnEveryDisplay(t *testing.T) {
	t.Parallel()
	homework, address := weekOf(t, "Week 2")
	questions, _ := homework.Questions("s1024")
	for _, d := range displaysToClickOn() {
		t.Run(d.name, func(t *testing.T) {
			u := userAt(t, d, config.Spec{Scene: assignment.Scene})
			u.expectClearScene("no homework")
			u.bring(address)
			u.expectClearScene("the ID")
			u.beginHomework(address, "S1024")

			u.see(questions[0].Conventions()[0])
			u.expectClearScene("a search")
			u.reach("G")
			u.reach("Erase last")
			for state := range strings.SplitSeq(questions[0].Answer(), ", ") {
				u.reach(state)
			}
			u.click("Next")
			u.expectClearScene("yes or no")
			u.reach(map[string]string{"yes": "Yes", "no": "No"}[questions[1].Answer()])
			u.click("Next")
			u.expectClearScene("values")
			u.reach("Type answer 3 here")
			u.enter(questions[2].Answer())
			u.expectClearScene("cuts")
			u.reach("none")
			for leaf := range strings.SplitSeq(questions[3].Answer(), ", ") {
				u.reach(leaf)
			}

			u.click("Finish")
			u.see("You have answered every question.")
			u.expectClearScene("handing in")
			u.click("Save answers", "Cancel")
			u.see("The file is not saved yet.")
			u.expectClearScene("not saved")
			u.click("Save answers")
			answers, err := assignment.ParseAnswers(u.finishSaving("mine.txt"))
			if err != nil || answers.Student != "S1024" || answers.Assignment != homework.ID() {
				t.Fatalf("the file holds %+v (%v)", answers, err)
			}
			for i, q := range questions {
				if !q.Mark(answers.Typed[i]).Right {
					t.Errorf("answer %d is %q, want %q", q.Number, answers.Typed[i], q.Answer())
				}
			}
		})
	}
}

func TestHomeworkPointsOutOnlyWhatItCannotRead(t *testing.T) {
	t.Parallel()
	homework, address := weekOf(t, "Week 2")
	questions, _ := homework.Questions("s1024")
	pageAfter := func(typed string) string {
		u := newUser(t, config.Spec{})
		u.beginHomework(address, "s1024")
		u.click("Type answer 1 here")
		u.typeText(typed)
		return strings.Replace(u.page(), typed, "", 1)
	}
	if right, wrong := pageAfter(questions[0].Answer()), pageAfter("S, G"); right != wrong {
		t.Errorf("a right answer shows\n%s\nand a wrong one\n%s", right, wrong)
	}

	u := newUser(t, config.Spec{})
	u.beginHomework(address, "s1024")
	u.click("Type answer 1 here")
	u.enter("S, Zed")
	u.see(questions[0].CheckForm("S, Zed").Error()[1:])
	u.click("1 of 4", "Hand in")
	u.see("You have not answered questions 2, 3 and 4. Searchlab cannot read your answer to question 1.")
	u.click("Back")
	u.press("Ctrl+S")
	u.see("You have not answered questions 2, 3 and 4.")
}

func TestHomeworkOutlastsInterruptionsAndStaysOutOfLinks(t *testing.T) {
	t.Parallel()
	_, address := weekOf(t, "Week 2")
	_, nextWeek := weekOf(t, "Week 3")
	u, settings := keptUser(t, config.Spec{})
	u.beginHomework(address, "s1024")
	u.click("Type answer 1 here")
	u.typeText("S, A, B")

	u.beginHomework(nextWeek, "s1024") // while the answer is still being typed
	u.see("Type answer 1 here")
	u.bring(address)
	u.see("S, A, B")

	u.click("•••", "Change my ID")
	u.enter("9")
	u.see("Your ID is s10249")
	u.see("Type answer 1 here")
	u.click("•••", "Change my ID")
	u.press("Backspace", "Enter")
	u.see("S, A, B")

	_, copied, _ := strings.Cut(u.copyLink(), "#")
	if copied == "" || !strings.HasSuffix(address, "#"+copied) {
		t.Errorf("the student's link holds %s, but the teacher's is %s", copied, address)
	}
	if saved := inJSON(u.standing()); strings.Contains(saved, "s1024") || strings.Contains(saved, "S, A") {
		t.Errorf("the scene holds %s", saved)
	}

	u.click("Next")
	u.look(u.app.Close)
	u = userWith(t, settings, config.Spec{})
	u.see("2 of 4")
	u.click("Back")
	u.see("S, A, B")
}

func TestHomeworkOpensItsAnswersFileAndAsksBeforeReplacing(t *testing.T) {
	t.Parallel()
	homework, address := weekOf(t, "Week 2")
	answers := assignment.Answers{Assignment: homework.ID(), Student: "s1024", Typed: []string{"S, G", "no"}}
	file := write(t, "answers.txt", answers.File())

	u := newUser(t, config.Spec{})
	u.bring(file)
	u.see("open the homework's link or file first")
	u.beginHomework(address, "s1024")
	u.click("Type answer 1 here")
	u.typeText("S, A")

	u.bring(file)
	u.see("different answers to question 1.")
	u.click("This device's")
	u.see("Question 1 S, A Question 2 no")
	u.bring(file)
	u.click("The file's", "Copy as text")
	u.see("Copied your answers")
	if text, _ := u.app.Clipboard.Read(); text != answers.File()+"3:\n4:\n" {
		t.Errorf("the text is %q", text)
	}
}

func TestHomeworkIsSetWithOwnProblemsAndKeptForMarking(t *testing.T) {
	t.Parallel()
	u, settings := keptUser(t, config.Spec{Scene: "set-homework"})
	u.click("Title, such as Week 2")
	u.typeText("Week 2")
	u.click("DFS", "BFS", "2 questions", "3", "Add my tree")
	u.bring(
		write(t, "hall.lay", hall("P  .")),
		write(t, "mine.dot", "digraph { S -> A [label=1]; A -> G [label=1]; S -> G [label=5] }"),
	)
	u.see("only a graph or a game tree")
	u.click("OK")
	u.see("mine.dot has no question for astar")

	u.click("Copy the link", "Copy")
	u.see("Copied the link")
	address, _ := u.app.Clipboard.Read()
	u.click("Save the file")
	file := u.finishSaving("week2.lesson")
	homework, err := assignment.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	want := []assignment.Skill{"values", "ucs", "ucs", "astar", "values"}
	if homework.Title() != "Week 2" || !slices.Equal(homework.Skills(), want) {
		t.Errorf("%s asks for %v, want %v", homework.Title(), homework.Skills(), want)
	}

	u.click("On paper", "Save its key…")
	questions, _ := homework.Questions("student1")
	if key := u.finishSaving("key.html"); !strings.Contains(key.Text, questions[3].Answer()) {
		t.Errorf("the key lacks %s", questions[3].Answer())
	}

	u.click("•••", "New homework")
	u.look(u.app.Close)
	u = userWith(t, settings, config.Spec{})
	if kept := u.app.Settings().Assignments; !slices.Equal(kept, []string{file.Text}) {
		t.Errorf("the settings keep %q", kept)
	}
	u.click("•••", "Homework that you have set", "Week 2, with 5 questions")
	u.see("mine.dot")
	u.bring(address)
	if u.see("This homework has 5 questions."); u.saved().Text != file.Text {
		t.Errorf("the link holds %s", u.saved().Text)
	}
}

func TestHomeworkSetterLetsALinkOpenItsOwnScene(t *testing.T) {
	t.Parallel()
	address := newUser(t, config.Spec{Scene: "graph"}).copyLink()
	u := newUser(t, config.Spec{Scene: "set-homework"})
	u.bring(address)
	u.expectScene("graph")
}

func TestHomeworkTakesTapsOnAPhonesPictureButNotSwipes(t *testing.T) {
	t.Parallel()
	_, address := weekOf(t, "Week 2")
	u := newPhone(t, config.Spec{Source: config.Source{Problem: address}})
	u.click("Your ID")
	u.enter("s1024")

	picture := canvas.Rc(0, 0, 390, u.find("YOUR ANSWER").Y)
	u.tap(u.findIn(picture, "S"))
	u.click("Erase last")
	u.tap(u.findIn(picture, "S"))
	u.drag(u.findIn(picture, "A"), u.findIn(picture, "B"))
	u.tap(u.findIn(picture, "G"))
	u.click("1 of 4", "Hand in")
	u.see("Question 1 S, G Question 2")
}

func TestHomeworkWithAFaultIsNotHandedOut(t *testing.T) {
	t.Parallel()
	u := newUser(t, config.Spec{Scene: "set-homework"})
	u.click("4 questions", "0", "Copy the link")
	u.see("That did not work")
	if kept := u.app.Settings().Assignments; kept != nil {
		t.Errorf("the settings keep %q", kept)
	}
	u.press("Enter", "Ctrl+Z")
	u.see("It has 4 questions.")
}

func TestHomeworkSetterAndTeachersPageFitEveryDisplay(t *testing.T) {
	t.Parallel()
	homework, _ := weekOf(t, "Week 2")
	for _, d := range displaysToClickOn() {
		u := userAt(t, d, config.Spec{Scene: "set-homework"})
		if err := u.app.Scene().Open(homework.Spec()); err != nil { // its questions are always the same
			t.Fatal(err)
		}
		for range 3 {
			u.expectClearScene(d.name)
		}
		u.click("← Back")
		u.see("Open a deck")
		u.expectTextFits()
	}
}

func TestOneClickCopiesTheHomeworksLinkOnceTheSiteIsKnown(t *testing.T) {
	t.Parallel()
	const site = "https://example.edu/searchlab/"
	u := newUser(t, config.Spec{Scene: "set-homework"})
	u.app.Settings().Site = site
	u.click("Title, such as Week 2")
	u.typeText("Week 2")

	u.click("Copy the link")
	u.see("Copied the link, which leads to " + site)
	if address, _ := u.app.Clipboard.Read(); !strings.HasPrefix(address, site) {
		t.Errorf("the link is %s", address)
	}
}

func TestTheSettersPreviewShowsItsWholeGraphInASmallWindow(t *testing.T) {
	t.Parallel()
	u := userAt(t, display{"", canvas.Pt(800, 600), 100}, config.Spec{Scene: "set-homework"})
	u.pass()
	for _, state := range strings.Split("SABCDEG", "") {
		isInView := func(op canvas.Op) bool { return op.Text == state && op.Clip.Has(op.Centre) }
		if !slices.ContainsFunc(u.textsInView(), isInView) {
			t.Errorf("the state %s is out of view", state)
		}
	}
}
