package arcadetab

import (
	"slices"

	"searchlab/game/arcade"
	"searchlab/game/classic"
	"searchlab/game/grid"
	"searchlab/scenes/internal/canvas"
	"searchlab/scenes/internal/edit"
	"searchlab/scenes/internal/gamekit"
	"searchlab/scenes/internal/ui"
	"searchlab/scenes/internal/view/mazeview"
)

// Tools returns the tools that draw, and the menus that change the whole board.
func (s *arcadeTab) Tools() (left, right []ui.Item) {
	pellet := edit.Tool{Label: "Pellet", Item: grid.Pellet}
	common := s.ToolChips(edit.WallTool(), edit.EraseTool(), pellet, edit.StartTool())
	left = append(common, s.moreTools())
	if !s.inLesson {
		left = slices.Insert(left, 0, s.levelsButton())
	}

	generators := classic.Generators()
	slices.Reverse(generators)
	remake := s.RemakeMenu(generators, arcade.MaxSide, arcade.Stocked)
	right = append(s.FileChips(s, "Board", edit.Builtins("boards"), s.levelMenu()), remake)
	return left, right
}

func (s *arcadeTab) levelsButton() ui.Item {
	return ui.Item{
		Label: "Play levels",
		Tip:   "Go to the game's map, and earn stars in its six worlds.",
		Do:    func() { s.Shell.Report(s.Shell.Show(gamekit.MapSpec())) },
	}
}

// moreTools is a menu of the tools that are used less. It takes the name of the one in hand.
func (s *arcadeTab) moreTools() ui.Item {
	capsule := edit.Tool{Label: "Capsule", Tip: "A capsule scares every ghost for 40 moves.", Item: grid.Capsule}
	ghost := edit.Tool{Label: "Ghost", Tip: "Click to add one. Any tool can drag it.", Item: grid.Ghost}
	tools := append(edit.WaterTools(), capsule, ghost)

	menu := ui.Dropdown("", s.ToolChips(tools...))
	menu.On = slices.Contains(tools, s.Tool)
	if !menu.On {
		menu.Label = "Ghosts, water"
	}
	return menu
}

// Stage draws the board, and lets the pointer edit it.
func (s *arcadeTab) Stage(r canvas.Rect) {
	defer s.Shell.UI().Clip(r)()
	switch {
	case len(s.matches) == 0:
		s.stageStill(r, s.Maze.Find(grid.Pellet), grid.Nowhere)
	case s.inspected != nil:
		s.stageStill(r, s.inspected.pellets, s.inspected.at)
	default:
		s.stageGames(r)
	}
}

func (s *arcadeTab) stageStill(r canvas.Rect, pellets []grid.Cell, agent grid.Cell) {
	board := mazeview.Still(s.Shell.UI().Canvas, r, s.Maze, s.Camera, pellets, agent)
	s.Pointer([]mazeview.Board{board})
}

func (s *arcadeTab) stageGames(r canvas.Rect) {
	u := s.Shell.UI()
	turn := s.transport.At
	glide := s.transport.Shown(u)
	boards := mazeview.Matches(u.Canvas, r, s.matches, s.Camera, turn, glide)

	if m := s.onlyMatch(); m != nil && !u.Still {
		if moving := s.flourish.Draw(u.Canvas, boards[0], m, turn, glide, u.Now); moving {
			u.Wake()
		}
	}
	if s.userIsGhost() {
		s.markGhost(u, boards[0])
	}

	pointerSteers := s.steered() && u.Steer(r)
	if !pointerSteers {
		s.Pointer(boards)
	}
}

// standingIn returns the home of the agent or ghost that is in a cell now, or Nowhere.
func (s *arcadeTab) standingIn(board int, c grid.Cell) grid.Cell {
	if board >= len(s.matches) {
		return grid.Nowhere
	}

	now := s.turnOf(s.matches[board])
	if now.Agent == c {
		return s.Maze.Start
	}
	for _, ghost := range now.Ghosts {
		if ghost.At == c {
			return ghost.Home
		}
	}
	return grid.Nowhere
}

// Film returns the games as far as they have been played, to be saved as a picture.
func (s *arcadeTab) Film(t canvas.Theme) canvas.Film {
	if len(s.matches) == 0 {
		return mazeview.StillFilm(s.Maze)
	}
	return mazeview.MatchFilm(t, s.matches)
}
