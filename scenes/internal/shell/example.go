package shell

import (
	"fmt"
	"os"
	"path/filepath"

	"searchlab/game/textfile"
)

// AskToRun asks whether to run some Python of our own. Python needs a file, so this writes a temporary one.
func (a *App) AskToRun(example textfile.File) {
	path, err := a.writeExample(example)
	if err != nil {
		a.complain("That was not run", fmt.Errorf("the example could not be written: %w", err))
		return
	}
	a.askToRun(path)
}

func (a *App) writeExample(example textfile.File) (path string, err error) {
	if a.examples == "" {
		if a.examples, err = os.MkdirTemp("", "searchlab-example-"); err != nil {
			return "", err
		}
	}
	path = filepath.Join(a.examples, example.Name)
	return path, textfile.Write(path, []byte(example.Text))
}

// removeExamples is for a window that is closing, so there is nowhere to report a failure.
func (a *App) removeExamples() {
	if a.examples != "" {
		_ = os.RemoveAll(a.examples)
	}
}
