//go:build !window

package scenes

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"searchlab/game/assignment"
	"searchlab/game/config"
)

// A leavingPage tells whether the browser would ask before a reload.
type leavingPage struct {
	fakePage
	mustAsk func() bool
}

func (p *leavingPage) AskBeforeLeaving(mustAsk func() bool) { p.mustAsk = mustAsk }

// quitAndExpectNone closes the app, and checks that its settings hold none of some texts.
func (u *user) quitAndExpectNone(settingsFile string, private ...string) {
	u.t.Helper()
	u.app.Close()
	kept, err := os.ReadFile(settingsFile)
	if err != nil {
		u.t.Fatal(err)
	}
	for _, text := range private {
		if strings.Contains(strings.ToLower(string(kept)), text) {
			u.t.Errorf("%q is in %s", text, kept)
		}
	}
}

func TestClosingAsksAboutMarksUntilTheyAreSaved(t *testing.T) {
	t.Parallel()
	a := weekTwo(t, 1)
	u := instructor(t, "", a)
	u.dropAll(saveZip(t, smallClass(t, a)))
	u.see(smallSummary)

	u.click("← Back")
	u.app.AskToClose()
	u.see("You have not saved the marks for “Week 2”.")
	u.click("Go back")
	u.saveMarks("student")
	if u.app.Closing {
		t.Fatal("the window closed with marks that were not saved")
	}

	if u.app.AskToClose(); !u.app.Closing {
		t.Error("the window stays open, though the marks are saved")
	}
}

func TestTheWindowCanBeClosedWithoutSavingTheMarks(t *testing.T) {
	t.Parallel()
	a := weekTwo(t, 1)
	u := instructor(t, "", a)
	u.dropAll(saveZip(t, smallClass(t, a)))
	u.see(smallSummary)

	u.app.AskToClose()
	u.click("Close anyway")
	if !u.app.Closing {
		t.Error("the window stays open")
	}
}

func TestABrowserAsksBeforeItLosesMarks(t *testing.T) {
	t.Parallel()
	a, page := weekTwo(t, 1), &leavingPage{}
	u := instructor(t, "", a)
	u.app.OnPage(page)
	if page.mustAsk() {
		t.Error("it asks, with nothing to lose")
	}

	u.dropAll(saveZip(t, smallClass(t, a)))
	u.see(smallSummary)
	if !page.mustAsk() {
		t.Error("it does not ask")
	}
}

func TestOneStudentsFileIsMarkedAndNotKeptForWhoeverSetIt(t *testing.T) {
	t.Parallel()
	a, settings := weekTwo(t, 1), filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, config.Spec{Scene: "graph"})
	u.app.Settings().KeepAssignment(a.File())
	u.bring(write(t, "answers-s1027.txt", answersOf(t, a, "s1027", 3)))
	u.see("1 handed in · mean 5.0 of 6")
	u.quitAndExpectNone(settings, "s1027")
}

func TestAStudentRemovesTheirWorkFromASharedComputer(t *testing.T) {
	t.Parallel()
	settings := filepath.Join(t.TempDir(), "settings.json")
	u := userWith(t, settings, config.Spec{Scene: assignment.Scene})
	for _, a := range []*assignment.Assignment{weekTwo(t, 1), weekTwo(t, 2)} {
		u.bring(write(t, "week.lesson", a.File()))
		u.bring(write(t, "other.txt", answersOf(t, a, "s2048")))
		u.bring(write(t, "mine.txt", answersOf(t, a, "S1027")))
		u.see("Your ID is S1027")
	}

	u.click("Remove my work", "Remove")
	u.see("Type the ID that your teacher asked for")
	if left := u.app.Settings().Answers; len(left) != weekTwo(t, 1).Len()*2 {
		t.Errorf("the other student's answers are now %q", left)
	}
	u.quitAndExpectNone(settings, "s1027")
}

func TestTwoHomeworksWithOneTitleHaveADeckEach(t *testing.T) {
	t.Parallel()
	first, second := weekTwo(t, 1), weekTwo(t, 2)
	u := instructor(t, "", first, second)
	for _, a := range []*assignment.Assignment{first, second} {
		u.dropAll(saveZip(t, map[string]string{"a.txt": answersOf(t, a, "s1024", 6)}))
		u.see("1 handed in")
		u.click("Add to deck")
		u.see("Show its page")
		u.saveMarks("student")
	}

	if decks := u.app.Settings().Decks; len(decks) != 2 {
		t.Errorf("the decks are %q", decks)
	}
}

func TestHomeworkThatIsCopiedAsTextIsKeptForMarking(t *testing.T) {
	t.Parallel()
	u := newUser(t, config.Spec{Scene: "set-homework"})
	u.press("Ctrl+C")
	u.see("Copied")

	copied, _ := u.app.Clipboard.Read()
	if kept := u.app.Settings().Assignments; len(kept) != 1 || kept[0] != copied {
		t.Errorf("%q was copied, and %q is kept", copied, kept)
	}
}
