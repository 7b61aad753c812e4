//go:build !js

package host

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/atotto/clipboard"

	"searchlab/game/textfile"
)

// SystemClipboard returns the one that programs share.
func SystemClipboard() Clipboard {
	if clipboard.Unsupported {
		missing := errors.New("copy and paste need xclip, xsel or wl-clipboard: install one, and start Searchlab again")
		return Clipboard{func() (string, error) { return "", missing }, func(string) error { return missing }}
	}
	return Clipboard{clipboard.ReadAll, clipboard.WriteAll}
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
