package shell

import (
	"context"
	"errors"
	"fmt"

	"searchlab/game/class"
	"searchlab/game/python"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// AskToRun asks whether to run some Python that is in no file.
func (a *App) AskToRun(file textfile.File) { a.askToRun(codeOf(file)) }

// openCode asks whether to run some files that the user has chosen or dropped.
func (a *App) openCode(paths ...string) {
	if len(paths) == 1 && class.IsZip(paths[0]) {
		a.openZip(paths[0])
	} else {
		a.offerToRun(code{paths: paths})
	}
}

// openZip offers to run one student's code. Any other zip goes to the scene that marks, and loads no Python.
func (a *App) openZip(path string) {
	brought := code{paths: []string{path}}
	mark := func() { a.HandTo(a.nameOfKind(func(k tab.Kind) bool { return k.Marks }), brought.paths) }

	a.Wait("Opening "+brought.title(), func(ctx context.Context, _ func(float64)) func() {
		read, err := brought.inMemory()
		switch {
		case errors.Is(err, errTooLarge):
			return mark
		case err != nil:
			return func() { a.complain("That was not opened", err) }
		case !class.IsOwnCode(ctx, read.uploads):
			return mark
		}
		return func() { a.offerToRun(brought) }
	})
}

// offerToRun is askToRun for files, which a browser must read first.
func (a *App) offerToRun(brought code) {
	if a.page == nil {
		a.askToRun(brought)
		return
	}

	a.waitAlone("Opening "+brought.title(), func() func() {
		read, err := brought.inMemory()
		if err != nil {
			return func() { a.complain("That was not opened", err) }
		}
		return func() { a.askToRun(read) }
	})
}

// askToRun finds Python first, so that its question can say whether the code will be confined.
// It does not ask a user who is looking at the checks of confined code, and brings more.
func (a *App) askToRun(brought code) {
	if runtime := a.yours.runtime; a.Current.ShowsPython && runtime != nil && runtime.Confined() {
		a.replaceYours(brought)
		return
	}
	a.WithPython(func(runtime *python.Runtime) { a.askToRunIn(runtime, brought) })
}

// WithPython finds Python, which a browser must download first, and then calls use. It reports any failure.
func (a *App) WithPython(use func(*python.Runtime)) {
	title := "Looking for Python"
	if a.page != nil {
		title = "Loading Python"
	}
	options := a.Python
	a.Wait(title, func(ctx context.Context, progress func(float64)) func() {
		const downloadShare = 0.8 // the rest of the bar stands for Python's start
		options.Progress = func(done float64) { progress(done * downloadShare) }
		runtime, err := python.Find(ctx, options)
		if err != nil {
			return func() { a.complain("That was not run", a.withWaysForward(err)) }
		}
		return func() { use(runtime) }
	})
}

func (a *App) askToRunIn(runtime *python.Runtime, brought code) {
	if why := runtime.NoConfinement(); why != nil && brought.hasZip() {
		const refusal = "Searchlab runs a zip only where it can confine the code. Here it cannot, because %w. " +
			"If you trust the code, unpack the zip and choose its Python file."
		//lint:ignore ST1005 The dialog shows these sentences as they are.
		a.complain("That was not run", fmt.Errorf(refusal, why))
		return
	}

	run := ui.Item{Label: "Run it", On: true, Do: func() {
		a.ui.Close()
		a.runYours(brought, func() (*python.Runtime, error) { return runtime, nil })
	}}
	explanation := a.rightsIn(runtime)
	if brought.paths != nil {
		explanation += " It runs again whenever it is saved."
	}
	body := func(c *ui.Column) { c.Remark(explanation) }
	a.ui.OpenDialog("Run "+brought.title()+"?", 480, body, buttons(a.ui.Dismiss("Cancel"), run))
}

// rightsIn tells the user what code will be able to do.
func (a *App) rightsIn(runtime *python.Runtime) string {
	const warning = "It will have all your rights, as it would in a terminal, so run only code that you trust."
	switch {
	case runtime.Confined() && a.page != nil:
		return "It will run in this browser, and it is sent to no server. It cannot read your files or use the network."
	case a.page != nil && runtime.NoConfinement() != nil:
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
func (a *App) withWaysForward(err error) error {
	var advice string
	switch {
	case errors.Is(err, python.ErrNoPython):
		advice = "Searchlab did not find Python 3.8 or later on this computer. You can get it from python.org. " +
			"You can also check your code on Searchlab's web page, with nothing to install. " + a.wayToWebPage()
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

func (a *App) wayToWebPage() string {
	if site := a.settings.Site; site != "" {
		return "Open " + site + " in a browser."
	}
	return "Ask your teacher for its address. The manual's page “In a browser” tells how to set one up."
}
