package shell

import (
	"fmt"

	"searchlab/game/textfile"
	"searchlab/scenes/internal/host"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

const inProgressFile = "One file holds your stars, lessons, levels, decks and homework."

func (a *App) progressItems() []ui.Item {
	tip := inProgressFile
	if a.page != nil {
		tip += " Safari clears what a site keeps after seven days without a visit."
	}
	return []ui.Item{
		{Label: "Save progress…", Tip: tip, Do: a.askSaveProgress},
		{Label: "Restore progress…", Tip: "It adds that file to what you have here.", Do: a.AskOpen},
	}
}

func (a *App) askSaveProgress() {
	format := tab.TextFormat("Progress", host.ProgressExt, inProgressFile, a.settings.ProgressFile())
	a.askWhereToSave("Save progress", "searchlab", saveDialog{formats: []tab.Format{format}})
}

// A progressFile keeps its own fault, so that a damaged one is not offered to a scene as another kind.
type progressFile struct {
	content *host.Progress
	fault   error
}

func readProgress(f textfile.File) *progressFile {
	content, fault := host.ParseProgress(f)
	return &progressFile{content, fault}
}

func (a *App) restoreProgress(f *progressFile) error {
	if f.fault != nil {
		return f.fault
	}

	news := "Your progress is restored. You still have all that was here."
	if n := a.settings.Restore(f.content); n > 0 {
		news += fmt.Sprintf(" The file differs in %d of your homework answers, and those did not change.", n)
	}
	a.Say(news)
	return nil
}
