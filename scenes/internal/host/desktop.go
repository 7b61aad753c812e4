//go:build !js

package host

import (
	"context"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/atotto/clipboard"

	"searchlab/game/textfile"
)

// SystemClipboard returns the one that programs share.
func SystemClipboard() Clipboard {
	if runtime.GOOS == "darwin" {
		return macClipboard()
	}
	if clipboard.Unsupported {
		missing := NoClipboard{}
		return Clipboard{func() (string, error) { return "", missing }, func(string) error { return missing }}
	}
	return Clipboard{clipboard.ReadAll, clipboard.WriteAll}
}

// macClipboard tells pbcopy and pbpaste to use UTF-8.
// An app that Finder starts has no locale, and they would use Mac Roman.
func macClipboard() Clipboard {
	command := func(name string) *exec.Cmd {
		cmd := exec.Command(name)
		cmd.Env = append(os.Environ(), "LANG=en_US.UTF-8", "LC_ALL=en_US.UTF-8")
		return cmd
	}
	return Clipboard{
		Read: func() (string, error) {
			text, err := command("pbpaste").Output()
			return string(text), err
		},
		Write: func(text string) error {
			cmd := command("pbcopy")
			cmd.Stdin = strings.NewReader(text)
			return cmd.Run()
		},
	}
}

// ThePage returns nil: this is no web page.
func ThePage() Page { return nil }

// SettingsPath returns "" on a system with no configuration folder.
func SettingsPath() string {
	folder, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "searchlab", "settings.json")
}

// storeRoom is no limit: a disk has room for all the history that is kept.
const storeRoom = math.MaxInt

func load(path string) ([]byte, error) { return os.ReadFile(path) }

func keep(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return textfile.Write(path, data)
}

// A desktop has threads, so a job need not make way for the window.
func polite(ctx context.Context) context.Context { return ctx }

// soon is how long a frame waits for a job, so that a small one is done within it.
func soon() <-chan time.Time { return time.After(time.Millisecond) }
