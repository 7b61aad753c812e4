package worksheet

import (
	"bytes"
	"context"
	"fmt"
	"html/template"
	"os"
	"path/filepath"

	"searchlab/game/assignment"
	"searchlab/game/class"
	"searchlab/game/config"
	"searchlab/game/gametree"
	"searchlab/game/graph"
	"searchlab/game/match"
	"searchlab/game/textfile"
)

// A Feedback is one student's page, which holds only their own work.
type Feedback struct {
	Name string                 // of its file: safe on every system, and unlike any other in its list
	HTML func() ([]byte, error) // draws the page, as one file that needs no other
}

// FeedbackOnAnswers returns a page for each result that the marking came to.
func FeedbackOnAnswers(marks assignment.Marks) (pages []Feedback) {
	names := fileNames{}
	for _, result := range marks.Results {
		if result.Trouble == assignment.Stopped {
			continue
		}
		content := struct {
			Assignment *assignment.Assignment
			Result     assignment.Result
			WhyNoScore string
		}{marks.Assignment, result, whyNoScore(result.Trouble)}

		owner := result.Who()
		if result.Name != "" && result.Name != owner {
			owner = result.Name + " " + owner // since a student may give a classmate's ID
		}
		pages = append(pages, feedback(names.next(owner), "answers", content))
	}
	return pages
}

// whyNoScore takes the place of the marker's notes, which may name a classmate.
func whyNoScore(trouble assignment.Trouble) string {
	return map[assignment.Trouble]string{
		assignment.NotAnswers:      "It could not be read as an answers file.",
		assignment.Unclear:         "One of its lines is missing, or could be read in two ways.",
		assignment.OtherAssignment: "It answers another assignment.",
		assignment.SharedID:        "More than one file gives this ID.",
	}[trouble]
}

// FeedbackOnCode returns a page for each student that the marking came to.
func FeedbackOnCode(rows []class.Row) (pages []Feedback) {
	names := fileNames{}
	for _, row := range rows {
		if !row.Done {
			continue
		}
		score, outOf := row.Total().Cells()
		content := struct {
			class.Row
			Score, OutOf string
		}{row, score, outOf}
		pages = append(pages, feedback(names.next(row.Student.Name+" "+row.Student.ID), "code", content))
	}
	return pages
}

func feedback[T any](name, layout string, content T) Feedback {
	return Feedback{Name: name, HTML: func() ([]byte, error) {
		page, err := fillIn(layout, content)
		return append([]byte(class.FeedbackMark), page...), err
	}}
}

// counterexample draws a graph or a game tree. It returns "" for any other text.
func (e *easel) counterexample(text string) template.HTML {
	if f := (textfile.File{Text: text}); graph.IsDOT(f) {
		if g, err := graph.ParseDOT(f, textfile.Answers{}); err == nil {
			return e.graph(g)
		}
	}
	if root, err := gametree.Parse(text); err == nil && root.Children != nil {
		if story, _, err := match.SearchTree(root, config.Spec{}); err == nil {
			return e.bareTree(story)
		}
	}
	return ""
}

// fileNames holds the names that are taken, as a system that ignores letter case sees them.
type fileNames map[string]bool

func (taken fileNames) next(owner string) string {
	stem := "feedback-" + textfile.SafeName(owner)
	name := stem + ".html"
	for n := 2; taken[assignment.StudentKey(name)]; n++ {
		name = fmt.Sprintf("%s_%d.html", stem, n) // no safe name has a _
	}
	taken[assignment.StudentKey(name)] = true
	return name
}

// SaveFeedback writes pages into a folder, which it makes if need be.
// It replaces only earlier pages of feedback. If another file is in the way, it writes nothing.
func SaveFeedback(ctx context.Context, folder string, pages []Feedback) error {
	for _, page := range pages {
		path := filepath.Join(folder, page.Name)
		if old, _ := os.ReadFile(path); exists(path) && !bytes.HasPrefix(old, []byte(class.FeedbackMark)) {
			return fmt.Errorf("%s: the feedback would replace this file, which Searchlab did not write", path)
		}
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}

	for _, page := range pages {
		if err := ctx.Err(); err != nil {
			return err
		}
		html, err := page.HTML()
		if err != nil {
			return fmt.Errorf("%s: %w", page.Name, err)
		}
		if err := textfile.Write(filepath.Join(folder, page.Name), html); err != nil {
			return err
		}
	}
	return nil
}
