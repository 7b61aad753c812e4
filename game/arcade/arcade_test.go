package arcade

import (
	"math/rand/v2"
	"slices"
	"testing"

	"searchlab/ai/search"
	"searchlab/game/grid"
	"searchlab/game/mazefile"
	"searchlab/game/textfile"
)

func game(t testing.TB, layout string) State {
	t.Helper()
	m, err := mazefile.Parse(textfile.File{Name: "test.lay", Text: layout})
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(m, -1)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func randomGame(rng *rand.Rand) State {
	m := grid.New(3+rng.IntN(4), 2+rng.IntN(4))
	for c := range m.Terrain {
		m.Terrain[c] = []grid.Terrain{0, 0, 0, 0, grid.Shallow, grid.Deep, grid.Wall, grid.Wall}[rng.IntN(8)]
	}
	m.Terrain[0], m.Start = grid.Floor, 0
	for range 6 {
		m.Put(grid.Cell(rng.IntN(len(m.Terrain))), grid.Pellet)
	}
	s, _ := New(m, 0)
	return s
}

func TestSpanningTreeIsConsistent(t *testing.T) {
	t.Parallel()
	for seed := range uint64(200) {
		s := randomGame(rand.New(rand.NewPCG(seed, 0)))
		p := NewEatAll(s.Board, grid.NewRoute(s.Board, grid.Order(false)).Between(s.Agent), s.Reachable())
		seen := map[EatState]bool{}
		for todo := []EatState{p.Start()}; len(todo) > 0; todo = todo[1:] {
			from := todo[0]
			if p.IsGoal(from) && p.SpanningTree(from) != 0 {
				t.Fatalf("seed %d: h is not 0 at a goal", seed)
			}
			for _, e := range p.AppendEdges(nil, from) {
				if p.SpanningTree(from) > e.Cost+p.SpanningTree(e.To) {
					t.Fatalf("seed %d: h falls from %v to %v at a cost of %v",
						seed, p.SpanningTree(from), p.SpanningTree(e.To), e.Cost)
				}
				if !seen[e.To] {
					seen[e.To], todo = true, append(todo, e.To)
				}
			}
		}
	}
}

func TestSpanningTreeByHand(t *testing.T) {
	t.Parallel()
	// The nearest pellet is 2 away, and the tree has edges of 5 and 6.
	s := game(t, "%%%%%%%%%%%%%%\n%.  P .     .%\n%%%%%%%%%%%%%%")
	p := NewEatAll(s.Board, grid.NewRoute(s.Board, grid.Order(false)).Between(s.Agent), s.Reachable())
	if h := p.SpanningTree(p.Start()); h != 13 {
		t.Errorf("h = %v, want 13", h)
	}
}

func TestNearestManhattanMatchesBruteForce(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 0))
	m := grid.New(40, 30)
	m.Start = 0
	for range 5 {
		m.Put(grid.Cell(rng.IntN(1200)), grid.Pellet)
	}
	s, _ := New(m, 0)
	for c := range grid.Cell(1200) {
		_, want := s.NearestPellet(c)
		if got := NewNearest(s, grid.NewRoute(m, nil)).Manhattan(c); got != float64(want) {
			t.Fatalf("cell %d: %v, want %d", c, got, want)
		}
	}
}

func TestRules(t *testing.T) {
	t.Parallel()
	s := game(t, "%%%%%%%%\n%Po G..%\n%%%%%%%%")
	s = s.Move(grid.East).MoveGhost(0, grid.West)
	if g := s.Ghosts[0]; g.Scared != ScareMoves || s.Score != -1 {
		t.Fatalf("after a capsule: %+v, score %d", g, s.Score)
	}
	s = s.Move(grid.East)
	if g := s.Ghosts[0]; g.At != g.Home || g.Scared != 0 || s.Score != 198 {
		t.Fatalf("after eating the ghost: %+v, score %d", g, s.Score)
	}
	if lost := s.MoveGhost(0, grid.West); !lost.Caught || lost.Score != -302 || s.Ghosts[0].At != s.Ghosts[0].Home {
		t.Errorf("after being caught: %+v", lost)
	}
	s = s.MoveGhost(0, grid.East)
	if moves := s.GhostMoves(0); !slices.Equal(moves, []grid.Dir{grid.East}) {
		t.Errorf("in a corridor a ghost may move %v", moves)
	}
	if moves := s.MoveGhost(0, grid.East).GhostMoves(0); !slices.Equal(moves, []grid.Dir{grid.West}) {
		t.Errorf("in a dead end a ghost may move %v", moves)
	}
}

func TestTheLastPelletWinsAtOnce(t *testing.T) {
	t.Parallel()
	s := game(t, "%%%%%\n%P.G%\n%%%%%").MoveGhost(0, grid.West).Move(grid.East)
	if !s.Won() || s.Caught || s.Score != 509 {
		t.Errorf("%+v", s)
	}
}

func TestScaredGhostsMoveAtHalfSpeed(t *testing.T) {
	t.Parallel()
	s := game(t, "%%%%%%%\n%Po%G %\n%%%%%.%\n%%%%%%%").Move(grid.East)
	turns, moves := 0, 0
	for ; s.Ghosts[0].Scared > 0; s = s.Move(grid.Stay) {
		turns++
		if s.GhostMoves(0)[0] != grid.Stay {
			moves++
		}
	}
	if turns != 40 || moves != 20 {
		t.Errorf("%d moves in %d scared turns", moves, turns)
	}
}

func TestKeepScaredFetchesTheCapsuleFirst(t *testing.T) {
	t.Parallel()
	s := game(t, "%%%%%%%%\n%..P  o%\n%%%%%%%%")
	p := NewKeepScared(s.Board, grid.NewRoute(s.Board, grid.Order(false)).Between(s.Agent),
		s.Reachable(), slices.Collect(s.Capsules.All()))
	run := search.New(p, search.AStar(search.Conventions{}), search.Options[EatState]{Heuristic: p.SpanningTree})
	run.Run()
	if _, cost := run.Solution(); cost != 8 {
		t.Errorf("cost %v, want 8", cost)
	}
}

func TestLectureStateSpace(t *testing.T) {
	t.Parallel()
	world := LectureSpaces()[2]
	if world.Formula != "120 × 2^30 × 12^2 × 4" || world.Size.Int64() != 120*(1<<30)*144*4 {
		t.Errorf("%s = %v", world.Formula, world.Size)
	}
}

func TestGhostsMoveByNumberThenFromTheLeftThenFromTheBottom(t *testing.T) {
	t.Parallel()
	s := game(t, "%%%%%%\n%2 G.%\n%PG1 %\n%%%%%%\n")
	var homes []string
	for _, g := range s.Ghosts {
		homes = append(homes, s.Board.Name(g.Home))
	}
	if want := []string{"2,2", "3,2", "3,1", "1,1"}; !slices.Equal(homes, want) {
		t.Error(homes)
	}
}

func TestAScaredGhostOnTheLastPelletScores(t *testing.T) {
	t.Parallel()
	s := game(t, "%%%%%%\n%Po.G%\n%%%%%%\n").Move(grid.East).MoveGhost(0, grid.West).Move(grid.East)
	if s.Score != -2+10+500+200 {
		t.Error(s.Score)
	}
}

func TestAPelletStaysEatenUnderAWallThatIsUndone(t *testing.T) {
	t.Parallel()
	s := game(t, "%%%%%%\n%P...%\n%%%%%%\n").Move(grid.East).Move(grid.East)
	board, walled := s.Board, s.Board.Clone()
	walled.Paint(board.At(2, 1), grid.Wall)
	s, _ = s.Edited(walled, -1, nil)
	if undone, _ := s.Edited(board, -1, nil); undone.Pellets.Len() != 1 {
		t.Error("after an undo:", undone.Pellets.Len())
	}
	if painted, _ := s.Edited(board, -1, []grid.Cell{board.At(2, 1)}); painted.Pellets.Len() != 2 {
		t.Error("after painting it again:", painted.Pellets.Len())
	}
}
