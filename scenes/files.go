package scenes

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"searchlab/game/arcade"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/mazefile"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/lesson"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view"
)

func (a *app) fileMenu() []ui.Item {
	return []ui.Item{
		{Label: "Open…", Tip: "A maze, board, graph, lesson or demo. Dropping it on the window works too.", Do: a.askOpen},
		{Label: "Save demo…", Tip: "One file that reopens at this problem, these settings and this step.", Do: a.askSaveDemo},
		a.savePicture(),
	}
}

// readFile reads the problem or demo that a Spec names, and picks its scene.
// A maze stays in the current scene if that can take it.
func readFile(spec lab.Spec, current string) (lab.Spec, error) {
	if _, err := lab.Find(lab.Builtins("lessons"), "", spec.Problem); err == nil && spec.Scene == "lessons" {
		return spec, nil
	}
	spec, err := lab.Load(spec)
	if err != nil {
		return spec, err
	}
	file := textfile.File{Name: spec.Problem, Text: spec.Text}
	if lab.IsDemo(file) {
		return lab.ParseDemo(file)
	}
	if lesson.Is(file) {
		spec.Scene = "lessons"
	}
	if spec.Scene != "" {
		return spec, nil
	}
	p, err := lab.Open(spec)
	if err != nil {
		return spec, err
	}
	switch {
	case p.Graph != nil:
		spec.Scene = "graph"
		return spec, nil
	case p.Puzzle != nil:
		spec.Scene = "puzzle"
		return spec, nil
	}
	edible := slices.Contains(p.Maze.Items, grid.Pellet) && !slices.Contains(p.Maze.Items, grid.Goal)
	spec.Scene = "maze"
	if max(p.Maze.W, p.Maze.H) <= arcade.MaxSide && (current == "arcade" && !slices.Contains(p.Maze.Items, grid.Goal) && file.Ext() != ".map" || current != "maze" && edible) {
		spec.Scene = "arcade"
	}
	return spec, nil
}

// problem opens a Spec for a scene that searches one kind of problem.
func (a *app) problem(spec lab.Spec, kind string, fits func(lab.Problem) bool) (lab.Problem, error) {
	p, err := lab.Open(spec)
	if err == nil && !fits(p) {
		err = fmt.Errorf("%s is not a %s", p.Name, kind)
	}
	return p, cmp.Or(err, a.lab.CheckSettings(spec))
}

func (a *app) openPath(path string) {
	a.wait("Opening "+filepath.Base(path), func(func(float64) bool) func() {
		spec, err := readFile(lab.Spec{Problem: path}, a.current.Name)
		return func() {
			if err == nil {
				err = a.open(a.withSettings(spec, path))
			}
			if err != nil {
				a.complain("That file was not opened", err)
				return
			}
			a.settings.Folder = filepath.Dir(path)
			a.changed()
		}
	})
}

// withSettings keeps a scene's settings for a problem that comes without any.
func (a *app) withSettings(spec lab.Spec, path string) lab.Spec {
	s := a.scenes[spec.Scene]
	if s == nil || spec.Problem != path {
		return spec
	}
	kept := withProblem(s.save(), spec.Problem, spec.Text)
	kept.Scene = spec.Scene
	return kept
}

func withProblem(spec lab.Spec, name, text string) lab.Spec {
	spec.Problem, spec.Text, spec.From, spec.To, spec.Diagonal, spec.Step = name, text, "", "", false, 0
	return spec
}

// A saveFormat is one way to save something. write runs as a task.
type saveFormat struct {
	name, ext string
	note      string
	write     func(progress func(float64) bool) ([]byte, error)
}

func textFormat(name, ext, note, text string) saveFormat {
	return saveFormat{name, ext, note, func(func(float64) bool) ([]byte, error) { return []byte(text), nil }}
}

// askSaveMaze offers every format, with ext first if that loses nothing.
func (a *app) askSaveMaze(p lab.Problem, ext string) {
	a.wait("Getting ready to save", func(func(float64) bool) func() {
		var formats []saveFormat
		first := 0
		for i, f := range mazefile.Formats() {
			text, lost := f.Write(p.Maze)
			note := "This format holds the whole maze."
			if len(lost) > 0 {
				note = "This format cannot hold: " + lab.List(lost) + "."
			} else if f.Ext == ext {
				first = i
			}
			formats = append(formats, textFormat(f.Name, f.Ext, note, text))
		}
		return func() { a.askSave("Save", p.Name, formats, first, nil) }
	})
}

func (a *app) askSaveDemo() {
	spec := a.scene().save()
	spec.Scene = cmp.Or(spec.Scene, a.current.Name)
	note := "It reopens at this problem, these settings and this step."
	a.askSave("Save demo", cmp.Or(spec.Problem, spec.Scene), []saveFormat{textFormat("Demo", ".demo", note, lab.Demo(spec))}, 0, nil)
}

func (a *app) savePicture() ui.Item {
	return ui.Item{Label: "Save picture", Tip: "A PNG or SVG of this step, or an animated GIF of them all.", Do: a.askSavePicture}
}

func (a *app) askSavePicture() {
	s, light := a.scene(), a.settings.Light
	t := s.controls()
	t.pauseAt(t.at)
	var formats []saveFormat
	for i, ext := range view.PictureKinds() {
		note := []string{"This step, at twice the size of a 960-pixel slide.", "This step, as shapes and text.", "Every step to the end, in at most 120 frames."}[i]
		formats = append(formats, saveFormat{strings.ToUpper(ext[1:]), ext, note, func(progress func(float64) bool) ([]byte, error) {
			for ext == ".gif" && !t.complete() && progress(0) && t.extend(rushing) {
			}
			return s.film(a.theme(light)).Export(ext, a.theme(light), t.at, progress)
		}})
	}
	a.askSave("Save picture", cmp.Or(s.save().Problem, a.current.Name), formats, 0, func(c *ui.Column) {
		c.Chips(options(&light, nothing, labelled[bool]{"Dark theme", false}, labelled[bool]{"Light theme", true})...)
	})
}

func (a *app) saveTo(path string, f saveFormat) {
	a.ui.CloseAll()
	a.wait("Saving "+filepath.Base(path), func(progress func(float64) bool) func() {
		data, err := f.write(progress)
		if !progress(1) {
			err = errors.New("stopped")
		} else if err == nil {
			err = textfile.Write(path, data)
		}
		return func() {
			if err != nil {
				a.complain("That was not saved", err)
				return
			}
			a.settings.Folder = filepath.Dir(path)
			a.say("Saved " + path)
		}
	})
}
