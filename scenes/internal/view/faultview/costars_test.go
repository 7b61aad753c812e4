package faultview

import (
	"testing"

	"searchlab/game/homework/degreescheck"
	"searchlab/scenes/internal/canvas"
)

func TestEachMovieHasAPlaceOfItsOwn(t *testing.T) {
	casts := []degreescheck.Cast{
		{People: 2, Movies: [][]int{{0}, {1}}, Target: 1},
		{People: 2, Movies: [][]int{{0, 1}, {0, 1}}, Target: 1},
		{People: 5, Movies: [][]int{{0, 1}, {0, 2}, {1, 4}, {2, 3}, {3, 4}}, Target: 4},
	}
	for _, r := range []canvas.Rect{{W: 250, H: 150}, {W: 700, H: 400}} {
		for _, cast := range casts {
			d := placeCostars(degreescheck.Costars{Cast: cast}, r)
			for movie, at := range d.movies {
				for _, other := range append(d.movies[:movie:movie], d.people...) {
					if !r.Has(at) || at.Around(d.movieSize.X, d.movieSize.Y).Has(other) {
						t.Errorf("movie %d of %+v has no room in %v", movie, cast, r)
					}
				}
			}
		}
	}
}
