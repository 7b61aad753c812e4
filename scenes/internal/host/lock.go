//go:build !js

package host

import (
	"os"
	"path/filepath"
	"time"
)

// lock keeps other windows from saving a file, until unlock is called or this program ends.
// It gives up on a window that has been stopped while it held the lock.
func lock(path string) (unlock func()) {
	const patience, betweenTries = 10 * time.Second, 2 * time.Millisecond
	folder := filepath.Dir(path)
	_ = os.MkdirAll(folder, 0o755) // the save will meet the error again

	for began := time.Now(); time.Since(began) < patience; time.Sleep(betweenTries) {
		if unlock, isHeld := tryLock(folder); !isHeld {
			return unlock
		}
	}
	return func() {}
}
