package textfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

// Write replaces a file in one move, so that a failure leaves the old one whole.
// The file keeps its permissions, and a read-only one is refused.
func Write(path string, data []byte) error {
	target := followLinks(path)
	err := replace(target, data)
	if errors.Is(err, fs.ErrNotExist) { // another save of this file swept ours away
		err = replace(target, data)
	}
	if err != nil {
		return notSaved(path, err)
	}
	sweep(target)
	return nil
}

func notSaved(path string, err error) error {
	return fmt.Errorf("%s: not saved: %w", path, cause(err))
}

// followLinks returns the file that a path leads to, or the path itself if it leads to none.
func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func replace(path string, data []byte) error {
	temporary, err := stage(path, data)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	return moveInto(temporary, path)
}

// stage writes data to a temporary file, which is then ready to take the place of path.
func stage(path string, data []byte) (temporary string, err error) {
	old, err := os.Stat(path)
	switch {
	case err != nil:
	case !IsFile(old.Mode()):
		return "", errors.New("it is a folder or a device")
	case old.Mode()&0o200 == 0:
		return "", errors.New("it is read-only")
	}

	temporary = filepath.Join(filepath.Dir(path), temporaryPrefix(path)+rand.Text())
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666) // less the umask
	if err != nil {
		return "", err
	}
	if old != nil {
		_ = f.Chmod(old.Mode()) // some file systems have no permissions
	}

	_, err = f.Write(data)
	if err := cmp.Or(err, f.Sync(), f.Close()); err != nil {
		_ = os.Remove(temporary) // or a later save sweeps it away
		return "", err
	}
	return temporary, nil
}

func moveInto(temporary, path string) error {
	return persist(func() error { return atomic.ReplaceFile(temporary, path) })
}

// persist tries a rename for about half a second, since on Windows
// it fails while a virus scanner has either file open.
func persist(rename func() error) error {
	for pause := 10 * time.Millisecond; ; pause *= 2 {
		err := rename()
		if err == nil || errors.Is(err, fs.ErrNotExist) || pause > time.Second/2 {
			return err
		}
		time.Sleep(pause)
	}
}

const anyTemporary = ".searchlab-saving-"

func temporaryPrefix(path string) string {
	return fmt.Sprintf("%s%08x-", anyTemporary, crc32.ChecksumIEEE([]byte(filepath.Base(path))))
}

// sweep removes what killed saves have left in a file's folder. A recent
// temporary file for some other name may belong to a save that is under way.
func sweep(path string) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // the file itself is saved
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), anyTemporary) {
			continue
		}
		info, err := entry.Info()
		if err != nil {
			continue
		}

		isForThisFile := strings.HasPrefix(entry.Name(), temporaryPrefix(path))
		if isForThisFile || time.Since(info.ModTime()) > time.Minute {
			_ = os.Remove(filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
}
