package play

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"searchlab/game/algo"
	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/words"
)

// The values of Spec.GhostKind. An empty one means RandomGhosts.
const (
	RandomGhosts  = "random"
	ChasingGhosts = "chasing"
	HuntingGhosts = "hunting"
)

// GhostKinds describes the values of Spec.GhostKind.
func GhostKinds() []words.Info {
	return []words.Info{
		{Name: RandomGhosts, Title: "Random", About: "A ghost picks a move at random. Each move is equally likely."},
		{Name: ChasingGhosts, Title: "Chasing", About: "Four times in five, a ghost steps towards the agent. It does not plan a way round walls."},
		{Name: HuntingGhosts, Title: "Hunting", About: "A ghost searches for a route to the agent before every move."},
	}
}

// A ghostMover moves the ghosts of one game.
type ghostMover struct {
	kind    string
	pack    *pack
	steered bool     // a person is the first ghost
	wish    grid.Dir // the turn that they asked for last
}

func newGhostMover(list []algo.Algorithm, spec config.Spec) (*ghostMover, error) {
	kind, err := words.Find(GhostKinds(), "kind of ghost", cmp.Or(spec.GhostKind, RandomGhosts))
	if err != nil {
		return nil, err
	}
	pack, err := newPack(list, spec.GhostAlgo)
	if err != nil {
		return nil, err
	}

	steered := spec.You == config.Ghost && !ByPerson(spec)
	return &ghostMover{kind: kind.Name, pack: pack, steered: steered, wish: grid.Stay}, nil
}

// move gives each ghost its turn, until one of them catches the agent.
func (m *ghostMover) move(t *Turn) {
	dice := rand.New(&t.dice)
	t.Hunts = nil
	for i := 0; i < len(t.Ghosts) && !t.Over(); i++ {
		d, route := m.choose(t.State, i, dice)
		t.State = t.MoveGhost(i, d)
		t.Hunts = append(t.Hunts, route)
	}
}

// choose returns a ghost's move, and its route if it is hunting. A hunter that has no route chases.
func (m *ghostMover) choose(s arcade.State, i int, dice *rand.Rand) (grid.Dir, []grid.Cell) {
	switch {
	case m.steered && i == 0:
		return m.obey(s), nil
	case m.kind == RandomGhosts:
		return s.Wander(i, dice), nil
	case m.kind == HuntingGhosts:
		if route := m.pack.hunt(s, i); route != nil {
			return s.Board.Heading(s.Ghosts[i].At, route[0]), route
		}
	}
	return s.Chase(i, dice), nil
}

// obey holds a person's turn until the ghost may make it, and goes straight on meanwhile.
func (m *ghostMover) obey(s arcade.State) grid.Dir {
	moves := s.GhostMoves(0)
	for _, d := range []grid.Dir{m.wish, s.Ghosts[0].Facing} {
		if slices.Contains(moves, d) {
			return d
		}
	}
	return moves[0]
}
