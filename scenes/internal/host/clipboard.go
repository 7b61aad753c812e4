package host

import "sync/atomic"

// A Clipboard holds text. Both functions may be slow.
type Clipboard struct {
	Read  func() (string, error)
	Write func(string) error
}

// NoClipboard is the error of a Linux computer that has no program to copy and paste with.
type NoClipboard struct{}

func (NoClipboard) Error() string {
	return "this computer has no clipboard program. Install xclip, xsel or wl-clipboard, and start Searchlab again"
}

// PrivateClipboard returns one that no other program sees.
func PrivateClipboard() Clipboard {
	var held atomic.Pointer[string]
	held.Store(new(""))
	return Clipboard{
		Read: func() (string, error) { return *held.Load(), nil },
		Write: func(text string) error {
			held.Store(&text)
			return nil
		},
	}
}
