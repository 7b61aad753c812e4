package course

// A Cell is x and y, with y upwards as the course counts it.
type Cell = [2]int

// A Heading is one of the course's actions.
type Heading struct {
	Name   string
	dx, dy int
}

// Compass lists the actions in the course's order.
func Compass() []Heading {
	return []Heading{{"North", 0, 1}, {"South", 0, -1}, {"East", 1, 0}, {"West", -1, 0}}
}

// From returns the cell that a move leads to.
func (h Heading) From(c Cell) Cell { return Cell{c[0] + h.dx, c[1] + h.dy} }
