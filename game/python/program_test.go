//go:build !js

package python

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"searchlab/game/python/pythontest"
)

// folderWith writes some files, and returns the path of search.py among them.
func folderWith(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		pythontest.Write(t, filepath.Join(folder, name), text)
	}
	return filepath.Join(folder, "search.py")
}

func wantFiles(t *testing.T, read func(string) (Program, error), path, want string) {
	t.Helper()
	program, err := read(path)
	if got := strings.Join(slices.Sorted(maps.Keys(program.Files)), " "); err != nil || got != want {
		t.Errorf("got %s, want %s: %v", got, want, err)
	}
}

func TestASubmissionBringsCodeAndAProgramAlsoBringsItsData(t *testing.T) {
	t.Parallel()
	path := folderWith(t, map[string]string{
		"search.py": `import os, helper  # as in Documents
sys.path.append("./lib")
open('roads.csv'), open(f"maps/{n}.txt"), open(".secret"), open("student2/search.py")`,
		"helper.py":          "from tools.deep import queue",
		"unnamed.py":         "import Documents",
		"tools/deep/heap.py": "",
		"lib/more.py":        "",
		"layouts/tiny.lay":   "",
		"roads.csv":          "",
		"maps/1.txt":         "",
		"marks.csv":          "",
		".secret":            "",
		"Documents/key.py":   "",
		"student2/search.py": "",
		"student2/notes.py":  "",
	})
	wantFiles(t, ReadSubmission, path,
		"helper.py layouts/tiny.lay lib/more.py search.py tools/deep/heap.py unnamed.py")
	wantFiles(t, ReadProgram, path,
		"helper.py layouts/tiny.lay lib/more.py maps/1.txt roads.csv search.py tools/deep/heap.py unnamed.py")
}

func TestAnImportIsFoundHoweverItIsTyped(t *testing.T) {
	t.Parallel()
	for _, source := range []string{
		"\uFEFFimport tools",
		"import os\r\nimport tools\r\n",
		"import os\rimport tools.heap as h\r",
		"import os, \\\n    tools",
		"import os; from tools import *",
		"try: import tools\nexcept ImportError: pass",
		"def f():\n\tfrom tools.heap import (\n\t\tHeap)",
		`importlib.import_module("tools")`,
	} {
		if !slices.Contains(namesIn([]byte(source)), "tools") {
			t.Errorf("tools was not found in %q", source)
		}
	}
}

func TestOnlyLinksWithinTheFolderAreFollowed(t *testing.T) {
	t.Parallel()
	outside := folderWith(t, map[string]string{"search.py": ""})
	path := folderWith(t, map[string]string{"search.py": "import inner, outer, away, loop", "real.py": ""})
	folder := filepath.Dir(path)
	upwards, _ := filepath.Rel(folder, outside)
	pythontest.Write(t, filepath.Join(filepath.Dir(outside), "tools", "key.py"), "")
	for link, target := range map[string]string{
		"inner.py": "real.py",
		"outer.py": upwards,
		"util.py":  outside,
		"away":     filepath.Join(filepath.Dir(outside), "tools"),
		"loop":     "loop",
	} {
		if err := os.Symlink(target, filepath.Join(folder, link)); err != nil {
			t.Skip("this test needs links: ", err)
		}
	}
	wantFiles(t, ReadProgram, path, "inner.py real.py search.py")
}

func TestInAHugeFolderOnlyWhatIsNamedIsTaken(t *testing.T) {
	t.Parallel()
	files := map[string]string{"search.py": `import helper; print("photos")`, "helper.py": "", "util.py": ""}
	for i := range mostUnnamed + 1 {
		files[fmt.Sprintf("other%d.py", i)] = ""
	}
	for i := range mostInFolder + 1 {
		files[fmt.Sprintf("photos/%d.py", i)] = ""
	}
	wantFiles(t, ReadProgram, folderWith(t, files), "helper.py search.py util.py")
}

func TestANamedFileThatIsTooLargeIsRefusedByName(t *testing.T) {
	t.Parallel()
	path := folderWith(t, map[string]string{"search.py": `open("roads.csv")`, "roads.csv": ""})
	if err := os.Truncate(filepath.Join(filepath.Dir(path), "roads.csv"), mostProgramBytes); err != nil {
		t.Fatal(err)
	}
	_, err := ReadProgram(path)
	if !errors.Is(err, errTooLarge) || !strings.Contains(err.Error(), "roads.csv") {
		t.Error(err)
	}
	wantFiles(t, ReadSubmission, path, "search.py")
}
