package endless

import "searchlab/game/grid"

// An Event is something that has happened, for a screen to show and sound.
type Event struct {
	Kind  EventKind
	At    grid.Cell
	Ghost int // which one, if a ghost took part
}

// An EventKind says what an Event was.
type EventKind int

const (
	PelletEaten EventKind = iota
	CapsuleEaten
	GhostEaten
	WallDropped
	PlanCut // the ghost has searched again, and holds its new plan
	PlayerCaught
	WaveCleared
)

// TakeEvents returns what has happened since it was last called, in order.
func (g *Game) TakeEvents() []Event {
	events := g.events
	g.events = nil
	return events
}

func (g *Game) report(event Event) { g.events = append(g.events, event) }
