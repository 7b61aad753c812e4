package markstab

import (
	"slices"

	"searchlab/game/assignment"
	"searchlab/game/class"
	"searchlab/game/homework"
	"searchlab/game/python"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

// prepare begins to mark answers if it knows their assignment. Anything else waits for the user.
func (s *screen) prepare(d *download) {
	if d != s.waiting {
		s.cancel()
	}
	if d.work == codeWork && s.python == nil {
		s.shell.WithPython(func(runtime *python.Runtime) { s.prepareIn(runtime, d) })
		return
	}

	s.waiting = d
	s.shell.UI().ScrollToTop(questionColumn)
	if d.work != answersWork {
		return
	}
	d.kept = s.keptAssignments(d.claims)
	answeredByMost := func(a *assignment.Assignment) bool { return 2*d.claims.Count(a) > len(d.claims) }
	if i := slices.IndexFunc(d.kept, answeredByMost); i >= 0 {
		s.waiting = nil
		s.begin(d, markAnswers(d.kept[i], d.files))
	}
}

// prepareIn goes on to ask about some code, unless this Python cannot confine it.
func (s *screen) prepareIn(runtime *python.Runtime, d *download) {
	why := runtime.NoConfinement()
	if why == nil {
		s.python = runtime
		s.prepare(d)
		return
	}

	runtime.Close()
	s.cancel()
	s.release(d)
	s.tell("That was not marked", refusal(why, s.shell.InBrowser(), s.shell.Settings().Site)...)
}

// refusal says why a class's code is not run, and gives the ways forward. site may be "".
func refusal(why error, inBrowser bool, site string) []string {
	reason := "Searchlab marks a class only where it can confine the students' code. " +
		"Here it cannot, because " + why.Error() + "."
	if inBrowser {
		return []string{reason, "Try another browser, or the desktop app on a recent Linux or macOS."}
	}

	page := "Searchlab's web page"
	if site != "" {
		page = site
	}
	return []string{
		reason,
		"On Windows, the confined way is to mark the class in a browser. " +
			"Open " + page + ", choose For teachers, and then Mark a class.",
		"You can also mark it on a recent Linux or macOS, or open one file that you trust in Check my code.",
	}
}

// keptAssignments lists those that the user has set here, and that some of the files answer.
func (s *screen) keptAssignments(claims assignment.Claims) (kept []*assignment.Assignment) {
	for _, text := range s.shell.Settings().Assignments {
		a, err := assignment.Parse(textfile.File{Text: text})
		if err == nil && claims.Count(a) > 0 { // for one that cannot be read, the screen asks for the file
			kept = append(kept, a)
		}
	}
	return kept
}

// cancel lets go of the download that is waiting, if there is one.
func (s *screen) cancel() {
	if d := s.waiting; d != nil {
		s.waiting = nil
		s.release(d)
	}
}

// release closes a download, unless it is waiting or its marks are on show.
func (s *screen) release(d *download) {
	isOnShow := s.marking != nil && s.marking.download == d
	if d != s.waiting && !isOnShow {
		d.close()
	}
}

// begin marks a download. It asks first if that would replace marks that are not saved.
func (s *screen) begin(d *download, mark marker) {
	u := s.shell.UI()
	warning := s.Unsaved()
	if warning == "" {
		s.replaceMarks(d, mark)
		return
	}

	keep := ui.Item{Label: "Keep them", On: true, Do: func() {
		u.Close()
		s.marksPutAside = false
		s.cancel()
		s.release(d)
	}}
	replace := ui.Item{Label: "Replace", Do: func() {
		u.Close()
		s.replaceMarks(d, mark)
	}}
	body := func(c *ui.Column) { c.Remark(warning) }
	u.OpenDialog("Replace the marks?", 440, body, func() []ui.Item { return []ui.Item{keep, replace} })
}

func (s *screen) replaceMarks(d *download, mark marker) {
	old := s.marking
	s.marking = beginMarking(d, mark)
	s.cancel()
	if old != nil {
		old.stop()
		s.release(old.download)
	}

	s.marksPutAside = false
	s.pane = tablePane
	s.table = tableView{}
	s.detail = detail{}
	s.shell.UI().ScrollToTop(tableColumn)
	s.shell.UI().ScrollToTop(mistakesColumn)
}

// tell shows some paragraphs in a dialog.
func (s *screen) tell(title string, paragraphs ...string) {
	u := s.shell.UI()
	body := func(c *ui.Column) {
		for _, paragraph := range paragraphs {
			c.Prose(canvas.Font(canvas.LeadText, c.Text), paragraph)
		}
	}
	u.OpenDialog(title, 560, body, func() []ui.Item { return []ui.Item{{Label: "OK", On: true, Do: u.Close}} })
}

const defaultCourse = "default"

// codeRules are what the user has chosen for marking code. They go on from one class to the next.
type codeRules struct {
	course  string // the name of one
	reopens bool
	points  string // as it is typed
}

// marker returns one with no Python yet, or says what is wrong with the points.
func (r codeRules) marker() (class.Marker, error) {
	options := homework.Options{Course: r.course}
	if r.reopens {
		options.Course += ",reopen=yes"
	}
	points, err := class.ParsePoints(r.points)
	return class.Marker{Options: options, Points: points}, err
}
