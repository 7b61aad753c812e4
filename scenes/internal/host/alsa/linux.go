//go:build linux

// Package alsa quiets Linux's sound library.
package alsa

import "github.com/ebitengine/purego"

// Hush stops ALSA from printing to standard error, as it does for each device that it cannot open.
func Hush() {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY)
	if err != nil {
		return // with no ALSA there are no complaints
	}
	if setHandler, err := purego.Dlsym(library, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
