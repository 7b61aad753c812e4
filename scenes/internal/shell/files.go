package shell

import (
	"cmp"
	"fmt"

	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

func (a *App) fileMenu() []ui.Item {
	_, hasFile := a.Scene().(tab.Saver)
	book, isBook := a.Scene().(tab.Book)
	const opens = "A maze, graph, puzzle, game tree, lesson or demo, or your search.py"

	items := []ui.Item{
		{Label: "Open…", Tip: opens + ". Dropping it on the window works too.", Do: a.AskOpen},
		{Label: "Save…", Tip: "The problem, as a file of its own kind.", Disabled: !hasFile, Do: a.saveProblem},
		{Label: "Save demo…", Tip: "One file that reopens at this problem, these settings and this step.", Do: a.AskSaveDemo},
		{
			Label:    "Save picture…",
			Tip:      "A picture of this step, an animated GIF of them all, or a figure for an exam.",
			Disabled: isBook && !book.Slide().HasScene,
			Do:       a.askSavePicture,
		},
		{
			Label:    "Save worksheet…",
			Tip:      "Print questions about this graph, maze or game tree, and their answer key.",
			Disabled: isBook || !a.onTab() || !tab.HasFigures(a.Tab()),
			Do:       a.printProblem,
		},
		{Label: "Copy link…", Tip: "An address that opens this scene, at this step.", Do: a.AskCopyLink},
		{
			Label:    "Add to deck",
			Tip:      "The scene as it stands becomes a page of your deck, under Lessons (Ctrl+D).",
			Disabled: isBook,
			Do:       a.addToDeck,
		},
		{Label: "Paste", Tip: "Open the text on the clipboard (Ctrl+V).", Do: a.paste},
		{Label: "Copy", Tip: "Put the problem on the clipboard (Ctrl+C).", Do: a.copyProblem},
	}
	return append(items, a.progressItems()...)
}

// saveProblem offers the scene's own kind of file, or a demo if it has none.
func (a *App) saveProblem() {
	if saver, ok := a.Scene().(tab.Saver); ok {
		saver.AskSave()
	} else {
		a.AskSaveDemo()
	}
}

// printProblem hands the tab on show to the scene that prints.
func (a *App) printProblem() {
	a.pause()
	from := a.Current.Name
	a.Turn(a.nameOfKind(func(k tab.Kind) bool { return k.Prints }))
	if printer, ok := a.Scene().(tab.Printer); ok {
		printer.UseTab(from)
	}
}

func (a *App) addToDeck() {
	if a.onBook() || !a.onTab() {
		return
	}
	key := a.settings.CurrentDeck()
	deck := a.settings.Deck(key).WithScene(a.title(), a.asItStands())
	if _, err := deck.Lesson(); err != nil {
		a.complain("That was not added", err)
		return
	}

	a.settings.PutDeck(key, deck)
	a.Changed()
	a.Say(fmt.Sprintf("Added as page %d of “%s”. You will find it under Lessons.", len(deck.Pages), deck.Title()))
}

// AskSaveDemo asks where to save the scene as it stands.
func (a *App) AskSaveDemo() {
	note := cmp.Or(a.withheld(), "It reopens at this problem, these settings and this step.")
	spec := a.asItStands()
	demo := tab.TextFormat("Demo", ".demo", note, demoOf(spec))
	a.askWhereToSave("Save demo", cmp.Or(spec.Problem, spec.Scene), saveDialog{formats: []tab.Format{demo}})
}

// eitherOr makes two chips, which turn a setting off and on.
func eitherOr(setting *bool, off, on string) []ui.Item {
	return tab.Options(setting, tab.Nothing,
		tab.Labelled[bool]{Label: off, Value: false},
		tab.Labelled[bool]{Label: on, Value: true})
}
