package faultview

import (
	"searchlab/game/homework/multiagentscheck"
	"searchlab/game/match"
	"searchlab/game/words"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/view/gameview"
)

// gameTreePicture shows their search of the smallest tree beside a right one.
func gameTreePicture(tree multiagentscheck.GameTree) Picture {
	story, _, err := match.SearchTree(tree.Root, tree.Spec())
	if err != nil {
		return Picture{}
	}

	return Picture{Draw: func(c *canvas.Canvas, r canvas.Rect, step int) {
		theirs, ours := tree.At(step)
		drawVisits(c, r.CutLeft(r.W/2), "YOURS", tree, story, theirs)
		drawVisits(c, r, "A RIGHT ONE", tree, story, ours)
	}}
}

func drawVisits(
	c *canvas.Canvas, r canvas.Rect, title string,
	tree multiagentscheck.GameTree, story match.TreeStory, visits multiagentscheck.Visits,
) {
	const titleHeight = 22
	style := canvas.Font(canvas.SmallText, c.Dim).In(canvas.Bold)
	c.Squeeze(r.CutTop(titleHeight), canvas.Centre, style, title)

	gameview.VisitedTree(c, r, story, func(name string) gameview.Visit {
		visit := gameview.Visit{
			Reached: visits.Reached[name],
			Cut:     visits.Cut[name],
			Current: visits.Current == name,
			Chosen:  visits.Chosen == name,
			Action:  tree.ActionTo(name),
		}
		if value, known := visits.Values[name]; known {
			visit.Value = words.Number(value)
		}
		return visit
	})
}
