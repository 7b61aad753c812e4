package scenes

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"searchlab/game/lab"
	"searchlab/game/textfile"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/ui"
)

func (a *app) fileMenu() []ui.Item {
	return []ui.Item{
		{Label: "Open…", Tip: "A maze, board, graph, lesson or demo. Dropping it on the window works too.", Do: a.askOpen},
		{Label: "Save demo…", Tip: "One file that reopens at this problem, these settings and this step.", Do: a.askSaveDemo},
		a.savePicture(),
	}
}

func (a *app) askSaveDemo() {
	spec := a.scene().save()
	if replayer, ok := a.scene().(Replayer); ok {
		spec = replayer.WithScript(spec)
	}
	spec.Scene = cmp.Or(spec.Scene, a.current.Name)
	spec.Step = cmp.Or(spec.Step, -1)
	note := "It reopens at this problem, these settings and this step."
	a.saveDialog("Save demo", cmp.Or(spec.Problem, spec.Scene),
		[]saveFormat{textFormat("Demo", ".demo", note, lab.Demo(spec))}, 0, nil)
}

func (a *app) savePicture() ui.Item {
	return ui.Item{Label: "Save picture", Tip: "A PNG or SVG of this step, or an animated GIF of them all.", Do: a.askSavePicture}
}

func (a *app) askSavePicture() {
	s, light := a.scene(), a.settings.Light
	t := s.controls()
	t.pauseAt(t.at)
	var formats []saveFormat
	for i, ext := range canvas.PictureKinds() {
		note := []string{"This step, at twice the size of a 960-pixel slide.",
			"This step, as shapes and text.", "Every step to the end, in at most 120 frames."}[i]
		formats = append(formats,
			saveFormat{strings.ToUpper(ext[1:]), ext, note, func(progress func(float64) bool) ([]byte, error) {
				if finisher, ok := s.(Finisher); ok && ext == ".gif" {
					finisher.Finish(progress)
				}
				for ext == ".gif" && !t.complete() && progress(0) && t.extend(rushing) {
				}
				return s.film(a.theme(light)).Export(ext, a.theme(light), t.at, progress)
			}})
	}
	a.saveDialog("Save picture", cmp.Or(s.save().Problem, a.current.Name), formats, 0, func(c *ui.Column) {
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
