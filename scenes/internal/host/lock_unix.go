//go:build unix

package host

import (
	"errors"
	"os"
	"syscall"
)

// tryLock locks a folder, unless another window holds it. On a disk that has no locks it does nothing.
func tryLock(folder string) (unlock func(), isHeld bool) {
	file, err := os.Open(folder)
	if err != nil {
		return func() {}, false
	}

	descriptor := int(file.Fd())
	if err := syscall.Flock(descriptor, syscall.LOCK_EX|syscall.LOCK_NB); errors.Is(err, syscall.EWOULDBLOCK) {
		file.Close()
		return nil, true
	}
	return func() {
		_ = syscall.Flock(descriptor, syscall.LOCK_UN) // a process that is just starting may share the file
		file.Close()
	}, false
}
