//go:build !js

package host

import (
	"errors"

	"github.com/atotto/clipboard"
)

// SystemClipboard returns the one that programs share.
func SystemClipboard() Clipboard {
	if clipboard.Unsupported {
		missing := errors.New("copy and paste need xclip, xsel or wl-clipboard: install one, and start Searchlab again")
		return Clipboard{func() (string, error) { return "", missing }, func(string) error { return missing }}
	}
	return Clipboard{clipboard.ReadAll, clipboard.WriteAll}
}
