package agentscheck

import (
	"fmt"
	"slices"
	"strings"

	"searchlab/game/grid"
	"searchlab/game/homework/internal/course"
	"searchlab/game/mazefile"
	"searchlab/game/textfile"
	"searchlab/game/transcript"
)

// A board is a small maze in the course's format. In each list of them the smallest comes first,
// and the last is the one on which A*'s expansions are counted.
type board []string

// routeBoards have one pellet, which is the goal.
func routeBoards() []board {
	return []board{{
		"%%%%%",
		"%P .%",
		"%%%%%",
	}, {
		"%%%%%%",
		"%P   %",
		"%   .%",
		"%%%%%%",
	}, {
		"%%%%%%%%%%%",
		"%     %   %",
		"% %%% % % %",
		"%   P   %.%",
		"% %%%%% % %",
		"%         %",
		"%%%%%%%%%%%",
	}}
}

// cornerBoards have a pellet in each corner and nowhere else. As in the course, none starts in a corner.
func cornerBoards() []board {
	return []board{{
		"%%%%%",
		"%. .%",
		"% P %",
		"%. .%",
		"%%%%%",
	}, { // the best tour passes one corner twice
		"%%%%%%%%",
		"%. P  .%",
		"% %%%% %",
		"%.%%%%.%",
		"%%%%%%%%",
	}, {
		"%%%%%",
		"%. .%",
		"%% %%",
		"%   %",
		"% % %",
		"%P% %",
		"% % %",
		"%.%.%",
		"%%%%%",
	}, {
		"%%%%%%%%%%",
		"%.      .%",
		"%        %",
		"%  P     %",
		"%.      .%",
		"%%%%%%%%%%",
	}, {
		"%%%%%%%%%%%%%",
		"%.    %    .%",
		"%%% % % %%% %",
		"%   %   %   %",
		"% %%%%% % %%%",
		"% %   P     %",
		"% % %%%%% % %",
		"%.  %     %.%",
		"%%%%%%%%%%%%%",
	}}
}

// foodBoards have from one pellet to seven.
func foodBoards() []board {
	return []board{{
		"%%%%%",
		"%P .%",
		"%%%%%",
	}, { // the nearest pellet is not the one to eat first
		"%%%%%%%%%%%%",
		"%.  P.    .%",
		"%%%%%%%%%%%%",
	}, {
		"%%%%%",
		"%. .%",
		"% P %",
		"%. .%",
		"%%%%%",
	}, {
		"%%%%%%%%",
		"%.  . .%",
		"% %%P% %",
		"%.  % .%",
		"%%%%%%%%",
	}, {
		"%%%%%%%%%",
		"%.     .%",
		"%   .   %",
		"%  P  . %",
		"%.     .%",
		"%%%%%%%%%",
	}, {
		"%%%%%%%%%",
		"%.  % ..%",
		"%% P  %%%",
		"%. %%   %",
		"%. .% %.%",
		"%%%%%%%%%",
	}}
}

func (b board) String() string { return strings.Join(b, "\n") }

func (b board) maze() *grid.Maze {
	m, _ := mazefile.Parse(textfile.File{Name: "board.lay", Text: b.String()}) // a test opens every one
	return m
}

// marked lists the cells that have a mark.
func (b board) marked(mark byte) (cells []course.Cell) {
	for y := range b {
		for x := range b[y] {
			if b.at(course.Cell{x, y}) == mark {
				cells = append(cells, course.Cell{x, y})
			}
		}
	}
	return cells
}

func (b board) at(c course.Cell) byte { return b[len(b)-1-c[1]][c[0]] }

// problem poses the eating of every pellet, as the course does. A state is a cell,
// and if withFood is set it holds the pellets left too.
func (b board) problem(withFood bool) course.Problem {
	t := &transcript.Table{Board: b}
	numbers := map[string]int{}
	var foodLeft [][]course.Cell // for each state

	number := func(at course.Cell, food []course.Cell) int {
		food = slices.DeleteFunc(slices.Clone(food), func(pellet course.Cell) bool { return pellet == at })
		key := fmt.Sprint(at, food)
		if _, known := numbers[key]; !known {
			state := transcript.State{Name: writeCell(at), At: &at, Goal: len(food) == 0}
			if withFood {
				state.Food = food
				state.Name += " with food at " + writeCells(food)
			}
			numbers[key] = len(t.States)
			t.States = append(t.States, state)
			foodLeft = append(foodLeft, food)
		}
		return numbers[key]
	}

	t.List = func(state int) (edges []transcript.Edge) {
		food := foodLeft[state]
		if !withFood { // the goal is a place, so it is still there for one who has left it
			food = b.marked('.')
		}
		for _, way := range course.Compass() {
			if next := way.From(*t.States[state].At); b.at(next) != '%' {
				edges = append(edges, transcript.Edge{To: number(next, food), Action: way.Name, Cost: 1})
			}
		}
		return edges
	}

	number(b.marked('P')[0], b.marked('.'))
	return course.Problem{Table: t}
}

func writeCell(c course.Cell) string { return fmt.Sprintf("(%d, %d)", c[0], c[1]) }

func writeCells(cells []course.Cell) string {
	var texts []string
	for _, c := range cells {
		texts = append(texts, writeCell(c))
	}
	return "[" + strings.Join(texts, ", ") + "]"
}
