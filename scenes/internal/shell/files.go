package shell

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"searchlab/game/config"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/transport"
	"searchlab/scenes/internal/ui"
)

func (a *App) fileMenu() []ui.Item {
	_, hasFile := a.Scene().(tab.Saver)
	book, isBook := a.Scene().(tab.Book)
	opens := "A maze, graph, puzzle, game tree, lesson or demo"
	if a.page == nil {
		opens += ", or your search.py"
	}
	return []ui.Item{
		{Label: "Open…", Tip: opens + ". Dropping it on the window works too.", Do: a.AskOpen},
		{Label: "Save…", Tip: "The problem, as a file of its own kind.", Disabled: !hasFile, Do: a.askSave},
		{Label: "Save demo…", Tip: "One file that reopens at this problem, these settings and this step.", Do: a.AskSaveDemo},
		{Label: "Save picture…", Tip: "A PNG or SVG of this step, or an animated GIF of them all.", Disabled: isBook && !book.Slide().HasScene, Do: a.askSavePicture},
		{Label: "Copy link…", Tip: "An address that opens this scene, at this step.", Do: a.AskCopyLink},
		{Label: "Add to deck", Tip: "The scene as it stands becomes a page of your deck, under Lessons (Ctrl+D).", Disabled: isBook, Do: a.addToDeck},
		{Label: "Paste", Tip: "Open the text on the clipboard (Ctrl+V).", Do: a.paste},
		{Label: "Copy", Tip: "Put the problem on the clipboard (Ctrl+C).", Do: a.copyProblem},
	}
}

func (a *App) askSave() {
	if saver, ok := a.Scene().(tab.Saver); ok {
		saver.AskSave()
	} else {
		a.AskSaveDemo()
	}
}

// scene returns all that it takes to show the tab as it stands.
func (a *App) scene() config.Spec {
	spec := tab.AsItStands(a.Scene())
	spec.Scene = a.Current.Name
	return spec
}

func (a *App) addToDeck() {
	if a.onBook() || !a.framed() {
		return
	}
	deck := lesson.ReadDeck(a.settings.Deck).WithScene(a.title(), a.scene())
	if _, err := deck.Lesson(); err != nil {
		a.complain("That was not added", err)
		return
	}
	a.settings.Deck = deck.String()
	a.Changed()
	a.Say(fmt.Sprintf("Added as page %d of your deck, under Lessons", len(deck.Pages)))
}

func (a *App) AskSaveDemo() {
	spec := a.scene()
	note := "It reopens at this problem, these settings and this step."
	a.saveDialog("Save demo", cmp.Or(spec.Problem, spec.Scene),
		[]tab.Format{tab.TextFormat("Demo", ".demo", note, demoOf(spec))}, 0, nil)
}

func (a *App) askSavePicture() {
	s, light := a.Tab(), a.settings.Light
	t := s.Controls()
	t.PauseAt(t.At)
	var formats []tab.Format
	for _, picture := range canvas.PictureFormats() {
		formats = append(formats,
			tab.Format{Name: picture.Name, Ext: picture.Ending, Note: picture.Note, Write: func(ctx context.Context, progress func(float64)) ([]byte, error) {
				if finisher, ok := s.(tab.Finisher); ok && picture.EveryStep {
					finisher.Finish(ctx)
				}
				for picture.EveryStep && !t.Complete() && ctx.Err() == nil && t.Extend(transport.Rushing) {
				}
				return s.Film(a.theme(light)).Export(ctx, picture, a.theme(light), t.At, progress)
			}})
	}
	a.saveDialog("Save picture", cmp.Or(s.Save().Problem, a.Current.Name), formats, 0, func(c *ui.Column) {
		c.Chips(tab.Options(&light, tab.Nothing, tab.Labelled[bool]{Label: "Dark theme", Value: false}, tab.Labelled[bool]{Label: "Light theme", Value: true})...)
	})
}

func (a *App) saveTo(path string, f tab.Format) {
	a.ui.CloseAll()
	a.Wait("Saving "+filepath.Base(path), func(ctx context.Context, progress func(float64)) func() {
		data, err := f.Write(ctx, progress)
		progress(1)
		if ctx.Err() != nil {
			err = errors.New("stopped")
		} else if err == nil && a.page != nil {
			a.page.Download(path, data)
		} else if err == nil {
			err = textfile.Write(path, data)
		}
		return func() {
			if err != nil {
				a.complain("That was not saved", err)
				return
			}
			a.settings.Folder = filepath.Dir(path)
			a.Say("Saved " + path)
		}
	})
}

// onBook reports whether the scene on show has pages.
func (a *App) onBook() bool {
	_, isBook := a.Scene().(tab.Book)
	return isBook
}
