package stroll

import "searchlab/game/grid"

// garden returns the board. It has many loops, so one wall seldom closes the only way.
func garden() (maze *grid.Maze, start, pellet grid.Cell) {
	rows := []string{
		"#############",
		"#    #      #",
		"# ## # ### ##",
		"#  #     #  #",
		"## # ### ## #",
		"#      #    #",
		"# #### # ## #",
		"#    #   #  #",
		"# ## ### ## #",
		"#           #",
		"#############",
	}

	maze = grid.New(len(rows[0]), len(rows))
	for y, row := range rows {
		for x, mark := range row {
			if mark == '#' {
				maze.Terrain[maze.At(x, y)] = grid.Wall
			}
		}
	}
	return maze, maze.At(1, 9), maze.At(11, 1)
}
