//go:build darwin

package confine

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

const sandboxExec = "/usr/bin/sandbox-exec"

// baseProfile denies all that it does not name, such as sockets, forks and the system's services.
// The values of sysctl are listed, since others give the arguments and environment of any process.
const baseProfile = `(version 1)
(deny default)
(deny process-info*)
(allow process-info* (target self))
(allow process-exec)
(allow signal (target self))
(allow sysctl-read
	(sysctl-name-prefix "hw." "machdep.cpu." "kern.os")
	(sysctl-name "kern.version" "kern.hostname" "kern.argmax" "kern.maxfilesperproc" "kern.usrstack64"))
(allow file-read-metadata)
(allow file-read* (literal "/" "/dev/null" "/dev/random" "/dev/urandom"))
(allow file-write-data (literal "/dev/null"))
`

// systemFiles are the libraries of the system, of Homebrew and of MacPorts, and the time zones.
func systemFiles() []string {
	return []string{
		"/usr/lib", "/System/Library", "/System/Volumes/Preboot/Cryptexes", "/private/var/db/dyld",
		"/opt/homebrew/Cellar", "/opt/homebrew/lib", "/usr/local/Cellar", "/usr/local/lib", "/opt/local/lib",
		"/usr/share/locale", "/usr/share/zoneinfo", "/private/var/db/timezone",
	}
}

// Available returns nil if this system can confine a program, and otherwise says why not.
func Available() error {
	if _, err := os.Stat(sandboxExec); err != nil {
		return fmt.Errorf("this Mac has no sandbox-exec: %w", err)
	}
	return nil
}

// Command prepares a program, given by its absolute path, to run under a policy.
// The program keeps the process's ID, and gets whatever environment the caller sets.
func Command(policy Policy, program string, args ...string) (*exec.Cmd, error) {
	profile := baseProfile
	var words []string
	// A path is passed as a parameter, so that nothing in its name is read as a rule.
	allow := func(operations string, paths []string) {
		for _, path := range paths {
			if resolved, err := filepath.EvalSymlinks(path); err == nil {
				name := fmt.Sprintf("PATH%d", len(words))
				words = append(words, "-D", name+"="+resolved)
				profile += fmt.Sprintf("(allow %s (subpath (param %q)))\n", operations, name)
			}
		}
	}
	allow("file-read* file-map-executable", slices.Concat(systemFiles(), policy.Read))
	allow("file-read* file-write-create file-write-data file-write-unlink", policy.Write)

	words = append(words, "-p", profile, program)
	return exec.Command(sandboxExec, append(words, args...)...), nil
}
