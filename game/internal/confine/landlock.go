//go:build linux && (amd64 || arm64)

package confine

import (
	"fmt"
	"os"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// These are sets of Landlock's rights.
const (
	mayRead = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_READ_DIR
	mayRun  = mayRead | unix.LANDLOCK_ACCESS_FS_EXECUTE

	// mayWrite makes plain files and folders, and no links, pipes or devices.
	mayWrite = mayRead | unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE |
		unix.LANDLOCK_ACCESS_FS_MAKE_REG | unix.LANDLOCK_ACCESS_FS_REMOVE_FILE |
		unix.LANDLOCK_ACCESS_FS_MAKE_DIR | unix.LANDLOCK_ACCESS_FS_REMOVE_DIR |
		unix.LANDLOCK_ACCESS_FS_REFER

	// fileRights are those that can be given on something other than a folder.
	fileRights = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_EXECUTE |
		unix.LANDLOCK_ACCESS_FS_WRITE_FILE | unix.LANDLOCK_ACCESS_FS_TRUNCATE
)

// systemFiles are the shared libraries, and what the C library reads.
func systemFiles() []string {
	return []string{
		"/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/usr/local/lib64",
		"/etc/ld.so.cache", "/etc/localtime", "/usr/share/zoneinfo", "/dev/urandom",
	}
}

func landlockVersion() (int, error) {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET,
		0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return 0, fmt.Errorf("this system does not offer Landlock, which came with Linux 5.13 (%w)", errno)
	}
	return int(version), nil
}

// knownRights returns the rights that a version of Landlock can deny. Each version added higher bits.
// What the early versions cannot deny, and the rights after these, are left to seccomp.
func knownRights(version int) uint64 {
	switch version {
	case 1:
		return unix.LANDLOCK_ACCESS_FS_REFER - 1
	case 2:
		return unix.LANDLOCK_ACCESS_FS_TRUNCATE - 1
	default:
		return unix.LANDLOCK_ACCESS_FS_IOCTL_DEV - 1
	}
}

// restrictFiles denies this thread every file that the policy does not list.
func restrictFiles(policy Policy) error {
	version, err := landlockVersion()
	if err != nil {
		return err
	}
	known := knownRights(version)
	attributes := unix.LandlockRulesetAttr{Handled_access_fs: known}
	ruleset, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET,
		uintptr(unsafe.Pointer(&attributes)), unsafe.Sizeof(attributes), 0)
	if errno != 0 {
		return errno
	}
	defer unix.Close(int(ruleset))

	for _, path := range slices.Concat(systemFiles(), policy.Read) {
		_ = grant(ruleset, path, mayRun) // a path that cannot be granted stays denied
	}
	for _, path := range append(policy.Write, os.DevNull) {
		if err := grant(ruleset, path, mayWrite&known); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}

	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, ruleset, 0, 0); errno != 0 {
		return errno
	}
	return nil
}

// grant adds a rule that gives some rights on a file, or on all that is below a folder.
func grant(ruleset uintptr, path string, rights uint64) error {
	file, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(file)

	var status unix.Stat_t
	if err := unix.Fstat(file, &status); err != nil {
		return err
	}
	if status.Mode&unix.S_IFMT != unix.S_IFDIR {
		rights &= fileRights
	}

	rule := unix.LandlockPathBeneathAttr{Allowed_access: rights, Parent_fd: int32(file)}
	_, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE,
		ruleset, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
	if errno != 0 {
		return errno
	}
	return nil
}
