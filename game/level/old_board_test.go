package level

import (
	"testing"

	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/textfile"
)

// Today's reader of mazes refuses a 2 among 0s and 1s. In a level of version 1 it is a wall.
func TestAHandWrittenBoardKeepsItsMeaning(t *testing.T) {
	const text = "searchlab level 1\nkind: saboteur\nwalls: 1\nboard:\n1111111\n1A000B1\n1002001\n1111111\n"
	v, err := Parse(lab.New(), textfile.File{Name: "old.level", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	if m := v.Board; m.Terrain[m.At(3, 2)] != grid.Wall || !m.Open(m.At(2, 2)) {
		t.Error(v.Text())
	}
}
