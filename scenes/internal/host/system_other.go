//go:build !windows

package host

import "io/fs"

// CloseConsole is for Windows.
func CloseConsole() {}

// Alert is for Windows. Elsewhere standard error has to do.
func Alert(string) {}

func drives() []string { return []string{"/"} }

func markedHidden(fs.DirEntry) bool { return false }
