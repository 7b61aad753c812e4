//go:build !linux

// Package alsa quiets Linux's sound library.
package alsa

// Hush has nothing to do here.
func Hush() {}
