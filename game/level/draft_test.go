package level

import (
	"slices"
	"strings"
	"testing"

	"searchlab/game/grid"
	"searchlab/game/lab"
	"searchlab/game/textfile"
)

func draftOf(t *testing.T, settings string, rows ...string) Draft {
	t.Helper()
	text := header + "\n" + settings + "\nboard:\n" + strings.Join(rows, "\n") + "\n"
	d, err := ParseDraft(textfile.File{Name: "a.level", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestADraftSaysHowItStandsAndSurvivesItsFile(t *testing.T) {
	corridor := func(row string) []string { return []string{"%%%%%%%", row, "%%%%%%%"} }
	ring := []string{"%%%%%%%", "%P   .%", "% %%% %", "%     %", "%%%%%%%"}
	cases := []struct {
		settings string
		rows     []string
		want     string
		good     bool
	}{
		{"kind: tour", corridor("%P    %"), "needs a pellet", false},
		{"kind: tour", corridor("%    .%"), "needs a start", false},
		{"kind: tour", corridor("%P.% .%"), "One pellet cannot be reached", false},
		{"kind: tour", corridor("%.P  .%"), "It can be done in 5 moves.", true},
		{"kind: chase", corridor("%P  G.%"), "It cannot be won", false},
		{"kind: guide\nwalls: 1", corridor("%P   .%"), "with no help", false},
		{"kind: saboteur\nwalls: 1", corridor("%P   .%"), "No wall can make", false},
		{"kind: saboteur\nwalls: 1", ring, "from 4 to 8 moves.", true},
	}
	for _, c := range cases {
		d := draftOf(t, c.settings, c.rows...)
		got := d.Standing(t.Context(), lab.New())
		if !strings.Contains(got.Sentence, c.want) || got.Good != c.good {
			t.Errorf("%s %q stands as %+v", c.settings, c.rows, got)
		}

		again, err := ParseDraft(textfile.File{Name: "a.level", Text: d.Text()})
		if err != nil || !again.Board.Equal(d.Board) {
			t.Errorf("%q did not come back from its file: %v", c.rows, err)
		}
	}
}

func TestEachGhostKeepsItsSearchAsTheBoardChanges(t *testing.T) {
	d := draftOf(t, "kind: chase\nghost-algo: dfs,ids", "%%%%%%%%", "%P G G.%", "%      %", "%%%%%%%%")
	expect := func(after string, want ...string) {
		t.Helper()
		var got []string
		for _, ghost := range d.Hunters() {
			got = append(got, d.Board.Name(ghost.Home)+" "+ghost.Search)
		}
		if !slices.Equal(got, want) {
			t.Errorf("after %s the ghosts are %q, not %q", after, got, want)
		}
	}

	board := d.Board.Clone()
	board.Put(board.At(5, 1), grid.Empty)
	board.Put(board.At(2, 2), grid.Ghost)
	d = d.WithBoard(board)
	expect("a move", "2,2 ids", "3,1 dfs")

	board = d.Board.Clone()
	board.Put(board.At(1, 2), grid.Ghost)
	d = d.WithBoard(board).WithHunter(0, "bfs").Resized(11, 9)
	expect("a new ghost and a new size", "1,2 bfs", "2,2 ids", "3,1 dfs")

	board = d.Board.Clone()
	board.Put(board.At(2, 2), grid.Empty)
	d = d.WithBoard(board)
	expect("one is erased", "1,2 bfs", "3,1 dfs")
}
