package world

import "testing"

func starsFor(stops []Stop) Progress {
	p := Progress{Stars: map[string]int{}}
	for _, stop := range stops {
		p.Stars[stop.Name] = 1
	}
	return p
}

func TestWhichWorldsAreOpen(t *testing.T) {
	atlas := load(t)
	for _, c := range []struct {
		name     string
		progress Progress
		open     [6]bool
	}{
		{"a newcomer", Progress{}, [6]bool{true}},
		{"three levels", starsFor(atlas[0].Stops[:3]), [6]bool{true}},
		{"any four levels", starsFor(atlas[0].Stops[2:]), [6]bool{true, true}},
		{"a star far ahead", starsFor(atlas[4].Stops[:1]), [6]bool{0: true, 4: true}},
		{"the option", Progress{AllOpen: true}, [6]bool{true, true, true, true, true, true}},
	} {
		for w, want := range c.open {
			if atlas.IsOpen(w, c.progress) != want {
				t.Errorf("%s: that world %d is open should be %v", c.name, w, want)
			}
		}
	}
}

func TestEveryReleasedStarIsKept(t *testing.T) {
	p := Progress{Stars: map[string]int{"2026-12-30": 3, "my own": 3}}
	for _, kind := range []string{"tour-", "guide-", "saboteur-", "chase-"} {
		for _, n := range "123456" {
			p.Stars[kind+string(n)] = 3
		}
	}
	if earned, of := load(t).Stars(p); earned != 72 || of != 108 {
		t.Errorf("%d of %d", earned, of)
	}
}

func TestAReplacementHasTheBetterOfTwoResults(t *testing.T) {
	for _, stars := range [][2]int{{3, 1}, {1, 3}, {0, 99}} {
		p := Progress{Stars: map[string]int{"saboteur-1": stars[0], "saboteur-7": stars[1]}}
		if got := p.Earned("saboteur-7"); got != 3 {
			t.Errorf("%v gives %d", stars, got)
		}
	}
}

func TestTheSuggestedLevel(t *testing.T) {
	atlas := load(t)
	for _, c := range []struct {
		progress Progress
		want     Place
	}{
		{Progress{}, Place{}},
		{Progress{AllOpen: true}, Place{}},
		{starsFor(atlas[0].Stops[:3]), Place{Stop: 3}},
		{starsFor(atlas[0].Stops[:4]), Place{World: 1}},
		{starsFor(atlas.stops()[1:]), Place{}},
	} {
		if got, found := atlas.Suggested(c.progress); !found || got != c.want {
			t.Errorf("after %v it is %v, not %v", c.progress, got, c.want)
		}
	}
	if place, found := atlas.Suggested(starsFor(atlas.stops())); found {
		t.Errorf("after every level it is %v", place)
	}
}

func TestAfterVisitsEveryLevelOnce(t *testing.T) {
	atlas := load(t)
	place, found := Place{}, true
	for _, stop := range atlas.stops() {
		if !found || atlas.At(place).Name != stop.Name {
			t.Fatalf("%s is not at %v", stop.Name, place)
		}
		place, found = atlas.After(place)
	}
	if found {
		t.Errorf("%v follows the last level", place)
	}
}
