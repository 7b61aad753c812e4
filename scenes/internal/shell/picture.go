package shell

import (
	"cmp"
	"context"
	"strings"

	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/tab"
	"searchlab/scenes/internal/ui"
)

// wholeScene stands in place of a kind of figure, for the picture with its legend and its sentence.
const wholeScene canvas.FigureKind = ""

// pictureChoices is what the dialog for saving a picture asks, besides the name and the format.
type pictureChoices struct {
	scene      tab.Tab
	hasFigures bool
	theme      canvas.Theme
	figure     canvas.FigureKind
}

func (a *App) askSavePicture() {
	a.pause()
	p := &pictureChoices{scene: a.Tab(), hasFigures: tab.HasFigures(a.Tab()), theme: theme(a.settings.Light)}

	var formats []tab.Format
	for _, picture := range canvas.PictureFormats() {
		write := func(ctx context.Context, progress func(float64)) ([]byte, error) {
			return p.export(ctx, picture, progress)
		}
		formats = append(formats, tab.Format{Name: picture.Name, Ext: picture.Ending, Write: write})
	}

	name := cmp.Or(p.scene.Save().Problem, a.Current.Name)
	a.askWhereToSave("Save picture", name, saveDialog{formats: formats, options: p.draw})
}

func (p *pictureChoices) draw(c *ui.Column, d *saveDialog) {
	format, _ := canvas.PictureFormatOf(d.format().Ext) // the dialog offers no others
	note := format.Note
	if p.hasFigures && !format.EveryStep {
		c.Chips(p.figureChips(d)...)
		note = cmp.Or(figureNote(p.figure), note)
	}

	c.Remark(note)
	c.Chips(tab.Options(&p.theme, tab.Nothing,
		tab.Labelled[canvas.Theme]{Label: "Dark theme", Value: canvas.Dark()},
		tab.Labelled[canvas.Theme]{Label: "Light theme", Value: canvas.Light()},
		tab.Labelled[canvas.Theme]{Label: "Print theme", Value: canvas.Print()})...)
}

// figureChips also turn to the print theme, since a figure is nearly always for paper.
func (p *pictureChoices) figureChips(d *saveDialog) []ui.Item {
	wasWhole := p.figure == wholeScene
	changed := func() {
		if wasWhole && p.figure != wholeScene {
			p.theme = canvas.Print()
		}
		d.setSuffix(strings.TrimSuffix("-"+string(p.figure), "-"))
	}
	return tab.Options(&p.figure, changed,
		tab.Labelled[canvas.FigureKind]{Label: "This step", Value: wholeScene},
		tab.Labelled[canvas.FigureKind]{Label: "Question", Value: canvas.QuestionFigure},
		tab.Labelled[canvas.FigureKind]{Label: "Answer", Value: canvas.AnswerFigure},
		tab.Labelled[canvas.FigureKind]{Label: "Search tree", Value: canvas.TreeFigure})
}

func figureNote(kind canvas.FigureKind) string {
	return map[canvas.FigureKind]string{
		canvas.QuestionFigure: "This figure for an exam shows only the problem.",
		canvas.AnswerFigure:   "This figure shows the path, or the values and cuts.",
		canvas.TreeFigure:     "This figure shows the tree when the search ends.",
	}[kind]
}

func (p *pictureChoices) export(
	ctx context.Context, format canvas.PictureFormat, progress canvas.Progress,
) ([]byte, error) {
	if format.EveryStep {
		tab.WorkOutEveryStep(ctx, p.scene)
	}
	if format.EveryStep || p.figure == wholeScene {
		return p.scene.Film(p.theme).Export(ctx, format, p.theme, p.scene.Controls().At, progress)
	}

	figure, err := tab.Figure(ctx, p.scene, p.figure)
	if err != nil {
		return nil, err
	}
	return figure.Export(format, p.theme)
}
