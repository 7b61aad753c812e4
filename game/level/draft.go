package level

import (
	"cmp"
	"slices"
	"strings"

	"searchlab/game/arcade"
	"searchlab/game/config"
	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/play"
	"searchlab/game/words"
)

// A Draft is a level that is being made. It may not be playable yet, and it keeps what its kind has
// no use for, such as a tour's water, so that trying another kind loses nothing.
type Draft Level

// NewDraft checks only that there is such a kind, and that the maze can be a board. The maze is not changed.
func NewDraft(kindName string, m *grid.Maze, walls int, given config.Spec) (Draft, error) {
	kind, kindErr := words.Find(Kinds(), "kind of level", kindName)
	board, boardErr := arcade.Board(m)
	if err := cmp.Or(kindErr, boardErr); err != nil {
		return Draft{}, err
	}
	return Draft{Kind: kind, Board: board, Walls: walls, Spec: given}, nil
}

// Level checks a draft, and returns it as it would be played.
func (d Draft) Level(l *lab.Lab) (Level, error) { return New(l, d.Kind.Name, d.Board, d.Walls, d.Spec) }

// Text writes a draft as ParseDraft reads it, and as Parse does once it can be played.
func (d Draft) Text() string { return Level(d).Text() }

// HasGhosts reports whether ghosts take part in the draft's kind.
func (d Draft) HasGhosts() bool { return d.Kind.uses("ghost-algo") }

// HasWater reports whether the draft's kind is played with the water left in.
func (d Draft) HasWater() bool { return !d.Kind.Dry }

// BoardAsPlayed returns the board, without its water if the draft's kind has none. It must not be changed.
func (d Draft) BoardAsPlayed() *grid.Maze {
	if d.HasWater() || !d.Board.Wet() {
		return d.Board
	}
	dry := d.Board.Clone()
	drain(dry)
	return dry
}

// HasWalker reports whether the draft's kind lets its maker choose who walks among the walls.
func (d Draft) HasWalker() bool { return d.Kind.uses("algo") }

// WithKind returns the draft as another kind. One in which walls are placed gets some.
func (d Draft) WithKind(kind *Kind) Draft {
	const usualWalls = 2
	d.Kind = kind
	if kind.Input == Builds && d.Walls == 0 {
		d.Walls = usualWalls
	}
	return d
}

// Walker names the search of whoever stands at the start, or returns "" if that is no character's part.
func (d Draft) Walker() string {
	v := Level(d)
	if !d.HasWalker() || chooseVictim(&v, d.Spec) != nil {
		return ""
	}
	return cmp.Or(victimSearches(v)...)
}

// WithWalker returns the draft with a search's character to walk among the walls.
func (d Draft) WithWalker(search string) Draft {
	d.Spec.Agent = play.Replan
	d.Spec.Algo = search
	return d
}

// A Hunter is a ghost of a draft.
type Hunter struct {
	Home   grid.Cell
	Search string
}

// Hunters lists the ghosts in the order that they move.
func (d Draft) Hunters() (hunters []Hunter) {
	searches := ghostSearches(Level(d))
	for i, home := range arcade.GhostOrder(d.Board) {
		hunters = append(hunters, Hunter{home, searches[i]})
	}
	return hunters
}

// NextHunter names the search that one more ghost would have.
func (d Draft) NextHunter() string { return play.GhostSearch(d.Spec, len(d.Board.Find(grid.Ghost))) }

// WithHunter returns the draft with another search for a ghost, by its place among the Hunters.
// On a board with no ghost, it is the search of the first to come.
func (d Draft) WithHunter(ghost int, search string) Draft {
	searches := ghostSearches(Level(d))
	if len(searches) == 0 {
		searches = []string{search}
	}
	searches[ghost] = search
	d.Spec.GhostAlgo = strings.Join(searches, ",")
	return d
}

// WithBoard returns the draft on a changed board. Each ghost keeps its search, even if it has moved.
// For that the list of searches is written again, since its order depends on where the ghosts stand.
func (d Draft) WithBoard(board *grid.Maze) Draft {
	before, next := d.Hunters(), d.NextHunter()
	homes := arcade.GhostOrder(board)
	unchanged := board.W == d.Board.W && slices.Equal(homes, arcade.GhostOrder(d.Board))

	searchAt := map[grid.Cell]string{}
	var moved []string
	for _, ghost := range before {
		if home := board.At(d.Board.XY(ghost.Home)); slices.Contains(homes, home) {
			searchAt[home] = ghost.Search
		} else {
			moved = append(moved, ghost.Search)
		}
	}

	d.Board = board
	if unchanged || len(homes) == 0 {
		return d
	}
	var searches []string
	for _, home := range homes {
		searches = append(searches, cmp.Or(searchAt[home], cmp.Or(moved...), next))
	}
	d.Spec.GhostAlgo = strings.Join(searches, ",")
	return d
}

// Resized returns the draft on a board that is cut or extended at its right and bottom.
func (d Draft) Resized(w, h int) Draft { return d.WithBoard(d.Board.Resized(w, h)) }
