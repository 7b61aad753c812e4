// Package process starts other programs so that they end when we do.
package process

// Options say what the system should do for a program, where it can.
type Options struct {
	Memory  uint64 // on Windows, the bytes that it and its children may use together; 0 for no limit
	Scratch string // on Unix, a folder to remove if we end without having called kill
}
