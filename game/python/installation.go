//go:build !js

package python

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"searchlab/game/internal/process"
)

//go:embed startup/describe.py
var describeScript string

// startPatience is how long Python may take to start, however busy the machine is.
const startPatience = time.Minute

// An installation is what a Python says of itself.
type installation struct {
	Executable string   `json:"executable"` // the real one, and not a shim such as pyenv's
	Own        []string `json:"own"`        // its files and folders
	UserBase   string   `json:"user_base"`  // of `pip install --user`, if it looks there
	Libraries  []string `json:"libraries"`  // the shared ones that it loaded

	// Bridge has the bridge's compiled files, by their paths. Compiling takes as long as all the rest of
	// a start, so it is done once, by a Python that runs no user's code. Each later one gets its own copy.
	Bridge map[string][]byte `json:"bridge"`
}

// findInstallation asks the Python that is named, or else the first that works.
func findInstallation(ctx context.Context, named string) (installation, error) {
	names := []string{"python3", "python", "py"}
	if named != "" {
		names = []string{named}
	}

	for _, name := range names {
		found, err := describe(ctx, name)
		if ctx.Err() != nil {
			return installation{}, ctx.Err()
		}
		if err == nil {
			return found, nil
		}
	}

	if named != "" {
		return installation{}, fmt.Errorf("%s did not work: %w", named, ErrNoPython)
	}
	return installation{}, ErrNoPython
}

// describe fails for a Python that is too old.
func describe(ctx context.Context, name string) (installation, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return installation{}, err
	}
	if path, err = filepath.Abs(path); err != nil {
		return installation{}, err
	}

	ctx, cancel := context.WithTimeout(ctx, startPatience)
	defer cancel()
	cmd := exec.Command(path, "-I", "-S", "-B", "-c", describeScript)
	cmd.Dir = filepath.Dir(path) // a shim obeys files in the current folder, which may be a student's
	cmd.Stdin = bytes.NewReader(bridgeAsJSON())
	said, err := outputOf(ctx, cmd)
	if err != nil {
		return installation{}, err
	}

	var found installation
	if err := json.Unmarshal(said, &found); err != nil {
		return installation{}, err
	}
	if !filepath.IsAbs(found.Executable) {
		return installation{}, ErrNoPython
	}
	return found, nil
}

// bridgeAsJSON gives the text of each of the bridge's files, by its path.
func bridgeAsJSON() []byte {
	texts := map[string]string{}
	for name, source := range bridgeFiles() {
		texts[name] = string(source)
	}
	encoded, _ := json.Marshal(texts) // which cannot fail for strings
	return encoded
}

// outputOf is cmd.Output for a program that must end with ctx, and with us.
func outputOf(ctx context.Context, cmd *exec.Cmd) ([]byte, error) {
	output, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	kill, err := process.Start(cmd, process.Options{})
	if err != nil {
		return nil, err
	}

	stop := sync.OnceFunc(func() {
		kill()
		_ = cmd.Wait() // what it said is all that counts
	})
	defer stop()
	defer context.AfterFunc(ctx, stop)()
	return io.ReadAll(output)
}

// environment is all that confined code is told: nothing of the user's but where Python's files are.
func (in installation) environment(home string) []string {
	variables := []string{"HOME=" + home, "TMPDIR=" + home, "PYTHONUTF8=1"}
	if in.UserBase != "" {
		variables = append(variables, "PYTHONUSERBASE="+in.UserBase)
	}

	// A cluster's Python often finds its own library in this way.
	const libraryPath = "LD_LIBRARY_PATH"
	unused := func(folder string) bool {
		return !slices.ContainsFunc(in.Libraries, func(library string) bool {
			return sameFile(library, filepath.Join(folder, filepath.Base(library)))
		})
	}
	if folders := slices.DeleteFunc(filepath.SplitList(os.Getenv(libraryPath)), unused); len(folders) > 0 {
		variables = append(variables, libraryPath+"="+strings.Join(folders, ":"))
	}
	return variables
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
