package usercode

import (
	"context"
	"errors"
	"fmt"

	"searchlab/game/class"
	"searchlab/game/python"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/ui"
)

// AskToRun asks whether to run some Python that is in no file.
func (r *Runner) AskToRun(file textfile.File) { r.askToRun(codeOf(file)) }

// OpenCode asks whether to run some files that the user has chosen or dropped.
func (r *Runner) OpenCode(paths ...string) {
	if len(paths) == 1 && class.IsZip(paths[0]) {
		r.openZip(paths[0])
	} else {
		r.offerToRun(code{paths: paths})
	}
}

// openZip offers to run one student's code. Any other zip goes to the scene that marks, and loads no Python.
func (r *Runner) openZip(path string) {
	brought := code{paths: []string{path}}
	mark := func() { r.window.MarkClass(brought.paths) }

	r.window.Wait("Opening "+brought.title(), func(ctx context.Context, _ func(float64)) func() {
		read, err := brought.inMemory()
		switch {
		case errors.Is(err, errTooLarge):
			return mark
		case err != nil:
			return func() { r.window.Complain("That was not opened", err) }
		case !class.IsOwnCode(ctx, read.uploads):
			return mark
		}
		return func() { r.offerToRun(brought) }
	})
}

// offerToRun is askToRun for files, which a browser must read first.
func (r *Runner) offerToRun(brought code) {
	if !r.window.InBrowser() {
		r.askToRun(brought)
		return
	}

	r.window.Wait("Opening "+brought.title(), func(context.Context, func(float64)) func() {
		read, err := brought.inMemory()
		if err != nil {
			return func() { r.window.Complain("That was not opened", err) }
		}
		return func() { r.askToRun(read) }
	})
}

// askToRun finds Python first, so that its question can say whether the code will be confined.
// It does not ask a user who is looking at the checks of confined code, and brings more.
func (r *Runner) askToRun(brought code) {
	isConfined := r.yours.runtime != nil && r.yours.runtime.Confined()
	if isConfined && r.window.ShowsPython() {
		r.replaceYours(brought)
		return
	}
	r.WithPython(func(runtime *python.Runtime) { r.askToRunIn(runtime, brought) })
}

// WithPython finds Python, which a browser must download first, and then calls use. It reports any failure.
func (r *Runner) WithPython(use func(*python.Runtime)) {
	title := "Looking for Python"
	if r.window.InBrowser() {
		title = "Loading Python"
	}
	options := r.Python
	r.window.Wait(title, func(ctx context.Context, progress func(float64)) func() {
		const downloadShare = 0.8 // the rest of the bar stands for Python's start
		options.Progress = func(done float64) { progress(done * downloadShare) }
		runtime, err := python.Find(ctx, options)
		if err != nil {
			return func() { r.window.Complain("That was not run", r.withWaysForward(err)) }
		}
		return func() { use(runtime) }
	})
}

func (r *Runner) askToRunIn(runtime *python.Runtime, brought code) {
	if why := runtime.NoConfinement(); why != nil && brought.hasZip() {
		const refusal = "Searchlab runs a zip only where it can confine the code. Here it cannot, because %w. " +
			"If you trust the code, unpack the zip and choose its Python file."
		//lint:ignore ST1005 The dialog shows these sentences as they are.
		r.window.Complain("That was not run", fmt.Errorf(refusal, why))
		return
	}

	u := r.window.UI()
	run := ui.Item{Label: "Run it", On: true, Do: func() {
		u.Close()
		r.runYours(brought, func() (*python.Runtime, error) { return runtime, nil })
	}}
	explanation := r.rightsIn(runtime)
	if brought.paths != nil {
		explanation += " It runs again whenever it is saved."
	}
	body := func(c *ui.Column) { c.Remark(explanation) }
	buttons := func() []ui.Item { return []ui.Item{u.Dismiss("Cancel"), run} }
	u.OpenDialog("Run "+brought.title()+"?", 480, body, buttons)
}

// rightsIn tells the user what code will be able to do.
func (r *Runner) rightsIn(runtime *python.Runtime) string {
	const warning = "It will have all your rights, as it would in a terminal, so run only code that you trust."
	switch {
	case runtime.Confined() && r.window.InBrowser():
		return "It will run in this browser, and it is sent to no server. It cannot read your files or use the network."
	case r.window.InBrowser() && runtime.NoConfinement() != nil:
		return "It cannot be confined, because " + runtime.NoConfinement().Error() + ". Run only code that you trust."
	case runtime.Confined():
		return "It will be confined. It gets a copy of the code beside it and of the data that it names, and it cannot change your files or use the network."
	case runtime.NoConfinement() != nil:
		return "It cannot be confined, because " + runtime.NoConfinement().Error() + ". " + warning
	default:
		return "You have turned confinement off. " + warning
	}
}

// withWaysForward words a failure to find Python for the window. It returns any other error as it is.
func (r *Runner) withWaysForward(err error) error {
	var advice string
	switch {
	case errors.Is(err, python.ErrNoPython):
		advice = "Searchlab did not find Python 3.8 or later on this computer. You can get it from python.org. " +
			"You can also check your code on Searchlab's web page, with nothing to install. " + r.wayToWebPage()
	case errors.Is(err, python.ErrNotOnSite):
		advice = "This site was built without Python, so it cannot run your code. " +
			"Tell the person who gave you its address. Searchlab's desktop app can check your code too."
	case errors.Is(err, python.ErrNotDownloaded):
		advice = "The download of Python did not finish. Check your connection, and then try again."
	default:
		return err
	}
	return errors.New(advice)
}

func (r *Runner) wayToWebPage() string {
	if site := r.window.Settings().Site; site != "" {
		return "Open " + site + " in a browser."
	}
	return "Ask your teacher for its address. The manual's page “In a browser” tells how to set one up."
}
