package faultview

import (
	"slices"

	"searchlab/game/homework/degreescheck"
	"searchlab/scenes/internal/canvas"
)

// costarsPicture shows each person joined to their movies, with the student's path and a shortest one.
func costarsPicture(costars degreescheck.Costars) Picture {
	const legendHeight = 36
	return Picture{
		Draw: func(c *canvas.Canvas, r canvas.Rect, step int) {
			placeCostars(costars, r).draw(c, step)
		},
		Below:       func(c *canvas.Canvas, r canvas.Rect, _ int) { c.Legend(r, costarsKeys(c, costars)) },
		BelowHeight: legendHeight,
	}
}

func costarsKeys(c *canvas.Canvas, costars degreescheck.Costars) (keys []canvas.Key) {
	if costars.Theirs != nil {
		keys = append(keys, canvas.Key{Mark: canvas.Solid, Color: c.Pruned, Label: "your path", Vital: true})
	}
	if costars.Shortest != nil {
		keys = append(keys, canvas.Key{Mark: canvas.Solid, Color: c.Goal, Label: "a shortest path", Vital: true})
	}
	return append(keys,
		canvas.Key{Mark: canvas.Dot, Color: c.Dim, Label: "person"},
		canvas.Key{Mark: canvas.Outlined, Color: c.Dim, Label: "movie"},
	)
}

// A costarsDrawing has a place for each person and each movie.
type costarsDrawing struct {
	degreescheck.Costars
	radius         float64 // of a person
	movieSize      canvas.Point
	people, movies []canvas.Point
}

const roleLabelWidth = 46 // of the words "source" and "target"

// placeCostars stretches the cast's graph over a rectangle, and puts each movie among its stars.
func placeCostars(costars degreescheck.Costars, r canvas.Rect) costarsDrawing {
	const smallestRadius, largestRadius = 10, 26
	const largestWidth, largestHeight = 680, 360
	r = r.Centre().Around(min(r.W, largestWidth), min(r.H, largestHeight))
	d := costarsDrawing{Costars: costars}
	widthOfEach := (r.W - 2*roleLabelWidth) / float64(max(costars.People, 4))
	d.radius = max(smallestRadius, min(largestRadius, r.H/9, widthOfEach/4))
	d.movieSize = canvas.Pt(max(1.8*d.radius, 28), max(d.radius, 16))

	states := costars.Graph().States
	var reach canvas.Point
	for _, state := range states {
		reach.X = max(reach.X, state.X, -state.X, 1)
		reach.Y = max(reach.Y, state.Y, -state.Y, 1)
	}
	area := r.Inset(d.radius+roleLabelWidth, d.radius+canvas.Gap)
	for _, state := range states {
		offset := canvas.Pt(state.X/reach.X*area.W/2, state.Y/reach.Y*area.H/2)
		d.people = append(d.people, area.Centre().Add(offset))
	}

	for _, stars := range costars.Movies {
		d.movies = append(d.movies, d.freePlace(stars, r))
	}
	return d
}

// freePlace returns the middle of some stars, or else the nearest place above or below it that is free.
func (d costarsDrawing) freePlace(stars []int, within canvas.Rect) canvas.Point {
	var middle canvas.Point
	for _, star := range stars {
		middle = middle.Add(d.people[star].Mul(1 / float64(len(stars))))
	}

	for _, rows := range []float64{0, -1, 1, -2, 2, -3, 3} {
		at := middle.Add(canvas.Pt(0, rows*(d.movieSize.Y+canvas.WideGap)))
		box := at.Around(d.movieSize.X, d.movieSize.Y)
		hidesPerson := func(p canvas.Point) bool { return p.Sub(at).Len() < d.radius+d.movieSize.X/2 }
		hidesMovie := func(p canvas.Point) bool { return box.Overlaps(p.Around(d.movieSize.X, d.movieSize.Y)) }
		fits := box.Y >= within.Y && box.Bottom() <= within.Bottom()
		if fits && !slices.ContainsFunc(d.people, hidesPerson) && !slices.ContainsFunc(d.movies, hidesMovie) {
			return at
		}
	}
	return middle
}

func (d costarsDrawing) draw(c *canvas.Canvas, step int) {
	const plainWidth, shortestWidth, theirWidth = 1.5, 6, 3.5
	for movie, stars := range d.Movies {
		for _, star := range stars {
			c.Segment(d.movies[movie], d.people[star], plainWidth, c.Dim)
		}
	}
	d.drawPath(c, d.Shortest, shortestWidth, c.Goal)
	d.drawPath(c, d.Theirs, theirWidth, c.Pruned)

	for movie, at := range d.movies {
		box := at.Around(d.movieSize.X, d.movieSize.Y)
		c.Fill(box, canvas.TagCorner, c.Background)
		c.Outline(box, canvas.TagCorner, plainWidth, c.Dim)
		c.Squeeze(box, canvas.Centre, canvas.Font(0.65*box.H, c.Text), degreescheck.MovieID(movie))
	}
	for person := range d.people {
		d.drawPerson(c, person, step)
	}
}

func (d costarsDrawing) drawPath(c *canvas.Canvas, path []degreescheck.Link, width float64, color canvas.Color) {
	from := d.Source
	for _, link := range path {
		c.Segment(d.people[from], d.movies[link.Movie], width, color)
		c.Segment(d.movies[link.Movie], d.people[link.Person], width, color)
		from = link.Person
	}
}

// drawPerson lights the person whose neighbors are asked for at a step, and tints those from earlier steps.
func (d costarsDrawing) drawPerson(c *canvas.Canvas, person, step int) {
	const exploredTint = 0.4
	at := d.people[person]
	fill := c.Chip
	ink := c.Text
	if step < len(d.Asked) && d.Asked[step] == person {
		fill = c.Agent
		ink = c.Ink
	} else if slices.Contains(d.Asked[:min(step, len(d.Asked))], person) {
		fill = c.Tint(c.Explored, exploredTint)
	}

	c.Disc(at, d.radius, fill)
	c.Ring(at, d.radius, 1.5, c.Dim)
	style := canvas.Font(max(0.75*d.radius, canvas.TinyText), ink).In(canvas.Bold)
	c.Label(at, style, degreescheck.PersonID(person))

	aside := canvas.Pt(d.radius+roleLabelWidth/2, 0)
	switch person {
	case d.Source:
		c.Label(at.Sub(aside), canvas.Font(canvas.SmallText, c.Accent), "source")
	case d.Target:
		c.Label(at.Add(aside), canvas.Font(canvas.SmallText, c.Goal), "target")
	}
}
