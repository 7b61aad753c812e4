package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestNoCommandWritesOverItsInput(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	const maze = "#####\n#A B#\n#####\n"
	save(t, "maze.png", maze)
	save(t, "h.svg", "Arad 1\n")
	save(t, "a.demo", `{"searchlab_demo": 2, "problem": "maze.png", "text": "#####\n#A B#\n#####\n"}`)
	save(t, "search.py", "import helper\n")
	save(t, "helper.py", "pass\n")

	cases := []string{
		"solve maze.png -o maze.png",
		"solve maze.png -o ./maze.png",
		"solve maze.png -o " + filepath.Join("..", filepath.Base(folder), "maze.png"),
		"compare maze.png -o maze.png",
		"solve a.demo -o maze.png",
		"play maze.png -o maze.png",
		"solve romania --heuristic h.svg -o h.svg",
		"solve romania --code search.py:bfs -o search.py",
	}
	if os.Link("maze.png", "hard.png") == nil && os.Link("helper.py", "helper.gif") == nil {
		cases = append(cases, "solve maze.png -o hard.png", "solve romania --code search.py -o helper.gif")
	}
	if os.Symlink("maze.png", "soft.png") == nil {
		cases = append(cases, "solve maze.png -o soft.png", "solve soft.png -o maze.png")
	}

	for _, line := range cases {
		args := strings.Fields(line)
		target := args[len(args)-1]
		before := contents(t, target)
		out, status := command(t, args...)
		if status != 2 || !strings.Contains(out, "would write over") || contents(t, target) != before {
			t.Errorf("%s: status %d: %s", line, status, out)
		}
	}
}

func TestAnEarlierPictureIsReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "romania.svg", "old")
	out, status := command(t, "solve", "romania", "-o", "romania.svg")
	if status != 0 || !strings.Contains(contents(t, "romania.svg"), "<svg") {
		t.Errorf("status %d: %s", status, out)
	}
}
