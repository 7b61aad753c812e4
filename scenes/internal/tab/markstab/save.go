package markstab

import (
	"context"

	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/worksheet"
)

// AskSave offers the table of marks.
func (s *screen) AskSave() {
	m := s.marking
	if m == nil || m.running() {
		s.shell.Say("There are no finished marks to save yet.")
		return
	}

	table := tab.Format{
		Name:  "Marks",
		Ext:   ".csv",
		Note:  "The table has a row for every student, and opens in a spreadsheet.",
		Write: func(context.Context, func(float64)) ([]byte, error) { return m.sheet.csv(), nil },
		Saved: func() { m.saved = true },
	}
	s.shell.AskSave(m.sheet.fileName+"-marks", []tab.Format{table}, 0)
}

// Unsaved warns of the marks, which no autosave holds.
func (s *screen) Unsaved() string {
	if s.marking == nil || !s.marking.isUnsaved() {
		return ""
	}
	return "You have not saved the marks for “" + s.marking.sheet.title + "”. If you go on, they are lost."
}

func (s *screen) askSaveFeedback() {
	pages := s.marking.sheet.feedback
	archive := tab.Format{
		Name: "Feedback",
		Ext:  ".zip",
		Note: "The zip has a page for each student, which holds only their own work. Give each student only their page.",
		Write: func(ctx context.Context, progress func(float64)) ([]byte, error) {
			return worksheet.ZipFeedback(ctx, pages(), progress)
		},
	}
	s.shell.AskSave(s.marking.sheet.fileName+"-feedback", []tab.Format{archive}, 0)
}
