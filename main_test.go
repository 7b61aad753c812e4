package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func goCommand(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

func TestTheLayout(t *testing.T) {
	t.Parallel()
	// What each package must not depend on, directly or not.
	forbidden := map[string]string{
		`ai/`:                          `^searchlab/(game|scenes|assets)|\.`, // the standard library only
		`game/`:                        `^searchlab/scenes|ebiten`,
		`game/homework$`:               `^searchlab/game/homework/`,
		`game/homework/\w+check$`:      `^searchlab/game/homework/(\w+check|grader)$`,
		`scenes/internal/`:             `^searchlab/scenes$|/ebiten/`,
		`scenes/internal/(ui|canvas)$`: `^searchlab/(ai|game)`,
		`scenes/internal/view/`:        `/ui$`,
		`scenes/internal/tab/`:         `/tab/|/shell$`,
		`scenes/internal/shell$`:       `/tab/`,
	}
	if others := regexp.MustCompile(`(?m)^searchlab/(ai|assets|docs|game|scenes)\b.*\n`).
		ReplaceAllString(goCommand(t, ".", "list", "./..."), ""); others != "searchlab\n" {
		t.Errorf("there are packages outside the layout: %s", others)
	}
	for line := range strings.Lines(goCommand(t, ".", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")) {
		words := strings.Fields(line)
		for packages, pattern := range forbidden {
			bad := regexp.MustCompile(pattern)
			if regexp.MustCompile("^searchlab/" + packages).MatchString(words[0]) {
				for _, imported := range words[1:] {
					if bad.MatchString(imported) {
						t.Errorf("%s imports %s", words[0], imported)
					}
				}
			}
		}
	}
}

// TestTheManualsCommands runs each "$ searchlab" line of the README and docs,
// in an empty folder, and expects the lines shown under it.
func TestTheManualsCommands(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the manual's commands are written for sh")
	}
	folder := t.TempDir()
	goCommand(t, ".", "build", "-o", folder+"/", ".")
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		t.Fatal(err)
	}
	pages, _ := filepath.Glob("docs/*.md")
	ran := 0
	for _, page := range append(pages, "README.md") {
		text, _ := os.ReadFile(page)
		for _, example := range regexp.MustCompile("(?m)^\\$ (searchlab .*)\n((?:[^$`].*\n)*)").FindAllStringSubmatch(string(text), -1) {
			if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") == "" && strings.Contains(example[1], "python3") {
				t.Log("skipped, since Python is not installed:", example[1])
				continue
			}
			cmd := exec.Command("sh", "-c", example[1])
			cmd.Dir, cmd.Env = folder, append(os.Environ(), "PATH="+folder+string(os.PathListSeparator)+os.Getenv("PATH"))
			out, err := cmd.CombinedOutput()
			exit, ok := errors.AsType[*exec.ExitError](err)
			if ok && exit.ExitCode() != 1 || !strings.Contains(string(out), example[2]) {
				t.Errorf("%s: %s: %v\n%s", page, example[1], err, out)
			}
			ran++
		}
	}
	if ran < 10 {
		t.Errorf("only %d commands were found", ran)
	}
}

func TestAProgramInAnotherModule(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	here, _ := os.Getwd()
	sums, _ := os.ReadFile("go.sum")
	module := fmt.Sprintf("module mylab\ngo 1.26.0\nrequire searchlab v0.0.0\nreplace searchlab => %q\n", here)
	if err := errors.Join(os.CopyFS(folder, os.DirFS("docs/examples/mylab")),
		os.WriteFile(folder+"/go.mod", []byte(module), 0o644), os.WriteFile(folder+"/go.sum", sums, 0o644)); err != nil {
		t.Fatal(err)
	}
	goCommand(t, folder, "build", "-mod=mod", "-o", "mylab.exe", ".")
	for args, want := range map[string]string{
		"list":                          "eastward",
		"solve doubling:10 --algo bfs":  "actions: add 1, double, add 1, double",
		"solve romania --algo stubborn": "Arad → Sibiu → Fagaras → Bucharest",
		"solve open-field --algo eager --heuristic chebyshev": "path of 16 steps",
		"play breadcrumbs --agent eastward":                   "moves: EEEEEEEEEEEE\n",
	} {
		out, err := exec.Command(filepath.Join(folder, "mylab.exe"), strings.Fields(args)...).CombinedOutput()
		if !strings.Contains(string(out), want) {
			t.Errorf("%s: %v\n%s", args, err, out)
		}
	}
}
