// Package confine runs a program that can reach only the files it is given.
// It opens no socket, starts no process and signals no other.
//
// Linux uses Landlock and seccomp, and macOS uses sandbox-exec. Other systems have no confinement.
// None should be trusted unseen: try it first with a program that attempts to get out.
package confine

// A Policy lists what a program may reach, besides the system's libraries and the null device.
// Each path is absolute, and a folder includes all that is below it.
type Policy struct {
	Read  []string // those that do not exist are passed over
	Write []string // folders, which may also be read
}
