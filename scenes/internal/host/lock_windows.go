package host

import (
	"errors"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// tryLock locks a folder, unless another window holds it. The lock is a file that is opened for nobody else.
// If that cannot be made, it does nothing.
func tryLock(folder string) (unlock func(), isHeld bool) {
	const sharedWithNobody = 0
	name, err := windows.UTF16PtrFromString(filepath.Join(folder, "lock"))
	if err != nil {
		return func() {}, false
	}

	file, err := windows.CreateFile(
		name, windows.GENERIC_WRITE, sharedWithNobody, nil, windows.OPEN_ALWAYS, windows.FILE_ATTRIBUTE_NORMAL, 0)
	if err != nil {
		return func() {}, errors.Is(err, windows.ERROR_SHARING_VIOLATION)
	}
	return func() { _ = windows.CloseHandle(file) }, false
}
